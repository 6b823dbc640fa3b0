/* The trees that a command works on: typed, or random. */
#pragma once

#include "cli/command.h"

typedef struct {
  char *root;
  char *branching;
  char *ties;
  char *levels;
  char *cuts;
} TaTreeArguments;

extern TaTreeArguments ta_tree_arguments;

/* FILENAME keeps the bytes as they are. */
#define TA_TREE_OPTION(name, description, value)                                                   \
  {                                                                                                \
#name, 0, 0, G_OPTION_ARG_FILENAME, &ta_tree_arguments.name, description, value                \
  }

#define TA_TREE_OPTIONS                                                                            \
  TA_TREE_OPTION (root, N_ ("Who starts, where the tree does not say (default max)"), "max|min"),  \
      TA_TREE_OPTION (branching,                                                                   \
                      N_ ("Branches of each node, for a row of leaves or a random tree"), "B"),    \
      TA_TREE_OPTION (ties, N_ ("Whether α = β prunes (default prune)"), "prune|keep"),            \
      TA_TREE_OPTION (levels, N_ ("Levels of choices in a random tree (default 3)"), "L"),         \
      TA_TREE_OPTION (cuts, N_ ("The least number of cuts in a random tree (default 1)"), "C")

/* With a `count` of 0, just the tree of the argument. Otherwise that many with random leaves, in
 * the shape of the argument if there is one. */
GPtrArray *ta_get_trees (const TaInvocation *invocation, guint count, GError **error);

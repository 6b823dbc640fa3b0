/* The trees that a command works on: typed, or random. */
#pragma once

#include "cli/command.h"

extern const GOptionEntry ta_tree_options[];

/* With a `count` of 0, just the tree of the argument. Otherwise that many with random leaves, in
 * the shape of the argument if there is one. */
GPtrArray *ta_get_trees (const TaInvocation *invocation, guint count, GError **error);

/* Trees that people type, such as max(min(3,5),avg(1,9)). One is a GBytes of its nodes in the
 * order written, so a node's first child follows it, and its next sibling is `size` further on. */
#pragma once

#include "search/search.h"

#define TA_TYPED_MAX_LEVELS 64
#define TA_TYPED_MAX_NODES 100000
#define TA_TYPED_MAX_TEXT (4 << 20)
#define TA_TYPED_MAX_VALUE 1e15

typedef struct {
  TaNodeKind kind;
  guint n_children;
  guint size;   /* Of its whole subtree. */
  guint number; /* Level by level from the left, which gives it its letter. */
  double value; /* Of a leaf. */
} TaTypedNode;

/* On a mistake, the error gives the place and the cause, and `offset` the place in characters. */
GBytes *ta_typed_tree_parse (const char *text, int *offset, GError **error);

const TaTypedNode *ta_typed_tree_nodes (GBytes *tree);
char *ta_typed_tree_print (const TaTypedNode *node);

/* The text of the tree with another value in a leaf, or with a node after its next sibling. */
char *ta_typed_tree_print_edited (GBytes *tree, guint leaf, double value);
char *ta_typed_tree_print_swapped (GBytes *tree, guint node);

/* The text of a tree of max and min levels, small enough to work through by hand. */
char *ta_typed_tree_print_random (TaRng *rng);

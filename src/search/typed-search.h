/* A typed tree as a game, so that the search code of the agents works on it unchanged. */
#pragma once

#include "search/tree.h"
#include "search/typed-tree.h"

/* Searches it from left to right. A pruned node gets its children too, all pruned, since a typed
 * tree is there whether it is searched or not. Fails if it has to read an unknown leaf, or an
 * average of infinities has no value. */
TaTree *ta_typed_search (GBytes *typed, gboolean pruning, GError **error);

/* How often the search stops early at this node and below it, however much each cut prunes. */
guint ta_typed_search_count_cuts (const TaTreeNode *node);

/* The typed node that a node of that search stands for, and its place in the typed tree. */
const TaTypedNode *ta_typed_search_node (const TaTreeNode *node);
guint ta_typed_search_index (const TaTreeNode *node);

/* The values of the leaves that were read, in order, and how many were not. */
GArray *ta_typed_search_leaves (const TaTree *tree, guint *n_pruned);

/* The leaves that were not read, each as `name` puts it, with commas between them. */
char *ta_typed_search_name_pruned (const TaTree *tree,
                                   char *(*name) (const TaTree *tree, const TaTreeNode *leaf));

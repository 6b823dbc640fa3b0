/* The nodes of a Monte Carlo search as a TaTree, for the tree view and the command line. */
#pragma once

#include "search/mcts-nodes.h"
#include "search/tree.h"

/* Borrows the search, and opens this many levels. Fails past TA_TREE_MAX_NODES. */
TaTree *ta_mcts_tree_new (const TaQuestion *question, const TaMcts *search, int plies,
                          GError **error);

/* After the search has grown, or gone back. Nodes that it no longer has are freed. */
void ta_mcts_tree_update (TaTree *tree);

/* Opens the way to a node of the search. A tree ends at TA_MAX_PLIES, so for a deeper node this is
 * its last ancestor. */
TaTreeNode *ta_mcts_tree_find (TaTree *tree, guint32 node);

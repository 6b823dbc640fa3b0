/* The nodes of a tree in words, the same for the window and the command line. */
#pragma once

#include "search/tree.h"

const char *ta_node_kind_name (TaNodeKind kind);

/* The move that leads to it, in the user's language. */
char *ta_tree_name_node (const TaTree *tree, const TaTreeNode *node);

/* Any number that belongs to this node, such as its α. */
char *ta_tree_format_number (const TaTreeNode *node, double number);

/* "120", "≤ 95", "≥ 130" or "pruned". */
char *ta_tree_format_value (const TaTreeNode *node);

/* "412 visits". */
char *ta_tree_format_visits (const TaTreeNode *node);

/* Why this node was pruned, or else why its last children were, in the numbers of the search. */
char *ta_tree_explain_cut (const TaTree *tree, const TaTreeNode *node);

/* "62 left out", and why, for a node that has branches beside its children. */
char *ta_tree_name_left_out (const TaTreeNode *node);
char *ta_tree_explain_left_out (const TaTreeNode *node);

/* A sentence or two on what the node is and where its value comes from. */
char *ta_tree_explain_node (const TaTree *tree, const TaTreeNode *node);

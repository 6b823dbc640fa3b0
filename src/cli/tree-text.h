#pragma once

#include "search/tree.h"

/* Prints the opened part of a tree, a node to a line. */
void ta_print_tree (const TaTree *tree);

void ta_print_tree_levels (const TaTree *tree);

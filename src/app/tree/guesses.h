/* A student's guess at what will be pruned: a set of the leaves of a typed tree. */
#pragma once

#include "search/tree.h"

/* Marks all the leaves below a node, or unmarks them if all were marked. */
void ta_guesses_toggle (GHashTable *guesses, const TaTreeNode *node);

/* A sentence on how the guess compares with the search. */
char *ta_guesses_grade (GHashTable *guesses, const TaTree *tree, gboolean *right);

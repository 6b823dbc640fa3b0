/* The work behind a tree view, on a GLib thread. Each call has its own copy of what it needs. */
#pragma once

#include "search/tree.h"

/* The terms of a node's exact value. */
typedef struct {
  guint n_terms;
  TaTerm terms[TA_MAX_TERMS];
  TaShare shares[TA_MAX_TERMS];
} TaNodeTerms;

void ta_tree_new_async (const TaQuestion *question, int depth, int plies, guint64 max_searched,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* With every level kept, at the greatest depth up to `depth` at which that fits. */
void ta_tree_new_whole_async (const TaQuestion *question, int depth, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
/* For both. */
TaTree *ta_tree_new_finish (GAsyncResult *result, GError **error);

/* Gives the node its children. Cancel before freeing its tree; the result is then NULL. */
void ta_tree_open_async (const TaTree *tree, TaTreeNode *node, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);
TaTreeNode *ta_tree_open_finish (GAsyncResult *result);

/* The result is NULL if cancelled; free it with g_free (). */
void ta_tree_terms_async (const TaTree *tree, const TaTreeNode *node, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
TaNodeTerms *ta_tree_terms_finish (GAsyncResult *result);

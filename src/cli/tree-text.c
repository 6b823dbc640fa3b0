#include "cli/tree-text.h"

#include <glib/gi18n.h>

#include "cli/streams.h"
#include "search/tree-words.h"
#include "util/format.h"

static void
print_line (const TaTree *tree, const TaTreeNode *node, gboolean on_best_line)
{
  g_autofree char *name = ta_tree_name_node (tree, node);
  g_autofree char *value = ta_tree_format_value (node);
  g_autofree char *odds = ta_format_percent (node->branch.probability);
  g_autofree char *visits = ta_tree_format_visits (node);
  g_autofree char *reason = NULL;

  printf ("%s", name);
  if (node->parent != NULL && node->parent->kind == TA_NODE_CHANCE && !node->pruned)
    printf (" (%s)", odds);
  if (tree->counts_visits) {
    printf (": %s %s, %s%s\n", ta_node_kind_name (node->kind), value, visits,
            on_best_line ? " *" : "");
  } else if (!node->pruned) {
    printf (": %s %s%s\n", ta_node_kind_name (node->kind), value, on_best_line ? " *" : "");
  } else if (node->index > 0 && !ta_tree_node_child (node->parent, node->index - 1)->pruned) {
    reason = ta_tree_explain_cut (tree, node);
    printf (_ (": pruned. %s\n"), reason);
  } else {
    printf (_ (": pruned\n"));
  }
}

static void
print_children (const TaTree *tree, const TaTreeNode *node, const char *indent,
                gboolean on_best_line)
{
  const TaTreeNode *best = ta_tree_node_best (node);

  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    const TaTreeNode *child = ta_tree_node_child (node, i);
    gboolean last = i + 1 == ta_tree_node_count (node) && node->left_out == 0;
    g_autofree char *deeper = g_strconcat (indent, last ? "   " : "│  ", NULL);
    gboolean is_best = on_best_line && best != NULL && best->index == i;

    printf ("%s%s", indent, last ? "└─ " : "├─ ");
    print_line (tree, child, is_best);
    print_children (tree, child, deeper, is_best || (on_best_line && node->kind == TA_NODE_CHANCE));
  }
  if (node->children != NULL && node->left_out > 0) {
    g_autofree char *left_out = ta_tree_name_left_out (node);

    printf ("%s└─ %s\n", indent, left_out);
  }
}

void
ta_print_tree (const TaTree *tree)
{
  print_line (tree, tree->root, FALSE);
  print_children (tree, tree->root, "", TRUE);
  if (tree->method != TA_METHOD_ALPHABETA)
    printf ("%s\n", _ ("* marks the best line."));
  else
    printf ("%s\n", tree->keeps_ties ? _ ("* marks the best line. A tie does not prune.")
                                     : _ ("* marks the best line. A tie prunes."));
}

void
ta_print_tree_levels (const TaTree *tree)
{
  ta_print_padded (_ ("Level"), 5);
  ta_print_padded (_ ("Searched"), 13);
  ta_print_padded (_ ("Pruned"), 13);
  ta_print_padded (_ ("From cache"), 13);
  if (tree->total.left_out > 0)
    ta_print_padded (_ ("Left out"), 13);
  for (int ply = 1; ply < TA_MAX_PLIES && tree->levels[ply].nodes > 0; ply++) {
    printf ("\n%5d", ply);
    ta_print_number ((double) tree->levels[ply].nodes, 13);
    ta_print_number ((double) tree->levels[ply].pruned, 13);
    ta_print_number ((double) tree->levels[ply].cache_hits, 13);
    if (tree->total.left_out > 0)
      ta_print_number ((double) tree->levels[ply].left_out, 13);
  }
  printf ("\n");
}

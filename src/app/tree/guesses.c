#include "app/tree/guesses.h"

#include <glib/gi18n.h>

void
ta_guesses_toggle (GHashTable *guesses, const TaTreeNode *node)
{
  g_autoptr (GPtrArray) leaves = ta_tree_node_list_leaves (node);
  gboolean added = FALSE;

  for (guint i = 0; i < leaves->len; i++)
    added |= g_hash_table_add (guesses, g_ptr_array_index (leaves, i));
  for (guint i = 0; i < leaves->len && !added; i++)
    g_hash_table_remove (guesses, g_ptr_array_index (leaves, i));
}

char *
ta_guesses_grade (GHashTable *guesses, const TaTree *tree, gboolean *right)
{
  g_autoptr (GPtrArray) leaves = ta_tree_node_list_leaves (tree->root);
  g_autofree char *score = NULL;
  g_autofree char *excess = NULL;
  guint pruned = 0;
  guint found = 0;
  guint wrong;

  for (guint i = 0; i < leaves->len; i++) {
    const TaTreeNode *leaf = g_ptr_array_index (leaves, i);

    pruned += leaf->pruned != FALSE;
    found += leaf->pruned && g_hash_table_contains (guesses, leaf);
  }
  wrong = g_hash_table_size (guesses) - found;
  *right = found == pruned && wrong == 0;

  if (*right)
    return g_strdup (pruned == 0 ? _ ("Right: nothing is pruned in this tree.")
                                 : _ ("Right: you marked exactly what is pruned."));
  score = pruned == 0 ? g_strdup (_ ("Nothing is pruned in this tree."))
                      : g_strdup_printf (ngettext ("You found %u of %u pruned leaf.",
                                                   "You found %u of %u pruned leaves.", pruned),
                                         found, pruned);
  excess = g_strdup_printf (ngettext ("%u leaf that you marked has to be read.",
                                      "%u leaves that you marked have to be read.", wrong),
                            wrong);
  return g_strjoin (" ", score, wrong > 0 ? excess : NULL, NULL);
}

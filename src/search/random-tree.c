#include "search/random-tree.h"

#include <glib/gi18n.h>

#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "util/error.h"

#define HIGHEST_LEAF 20
/* How long to look for one tree, in nodes drawn. */
#define MOST_EFFORT 400000
#define MOST_REPEATS 200

GBytes *
ta_random_tree_shape (guint levels, guint branching, gboolean min_starts, gboolean keeps_ties,
                      GError **error)
{
  TaTypedReading reading = { { min_starts ? TA_TYPED_ROOT_MIN : TA_TYPED_ROOT_MAX, branching,
                               keeps_ties } };
  g_autoptr (GString) row = g_string_new (NULL);
  double n_leaves = pow (branching, levels);

  if (n_leaves > TA_RANDOM_MAX_LEAVES)
    return ta_fail_null (error, _ ("A random tree has at most %d leaves"), TA_RANDOM_MAX_LEAVES);
  for (guint i = 0; i < n_leaves; i++)
    g_string_append (row, "0 ");
  return ta_typed_tree_parse (row->str, &reading, error);
}

static void
draw_leaf (TaTypedNode *node, TaRng *rng)
{
  if (node->kind != TA_NODE_LEAF)
    return;
  node->value = 1 + ta_rng_below (rng, HIGHEST_LEAF);
  node->value_text = NULL;
  node->unknown = FALSE;
}

static guint
count_cuts (const TaTypedNode *nodes)
{
  g_autoptr (GBytes) typed = g_bytes_new_static (nodes, nodes->size * sizeof *nodes);
  g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE, NULL);

  return ta_typed_search_count_cuts (tree->root);
}

/* Many cuts are too rare to wait for. So this draws a few leaves again, and keeps them unless that
 * costs a cut. Returns the cuts that it reached. */
static guint
draw_leaves (TaTypedNode *nodes, guint least_cuts, TaRng *rng)
{
  g_autofree TaTypedNode *trial = g_new0 (TaTypedNode, nodes->size);
  guint size = nodes->size;
  guint cuts;

  g_assert (size > 0);
  for (guint i = 0; i < size; i++)
    draw_leaf (&nodes[i], rng);
  cuts = count_cuts (nodes);
  for (guint effort = 0; cuts < least_cuts && effort < MOST_EFFORT; effort += size + 30) {
    guint trial_cuts;

    memcpy (trial, nodes, size * sizeof *nodes);
    for (guint changes = 1 + ta_rng_below (rng, 6); changes > 0; changes--)
      draw_leaf (&trial[ta_rng_below (rng, size)], rng);
    trial_cuts = count_cuts (trial);
    if (trial_cuts >= cuts) {
      memcpy (nodes, trial, size * sizeof *nodes);
      cuts = trial_cuts;
    }
  }
  return cuts;
}

static guint
count_leaves (const TaTypedNode *nodes)
{
  guint count = 0;

  for (guint i = 0; i < nodes->size; i++)
    count += nodes[i].kind == TA_NODE_LEAF;
  return count;
}

GPtrArray *
ta_random_trees (GBytes *model, guint count, guint least_cuts, guint64 seed, GError **error)
{
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree TaTypedNode *nodes = g_memdup2 (ta_typed_tree_nodes (model), g_bytes_get_size (model));

  if (count_leaves (nodes) > TA_RANDOM_MAX_LEAVES)
    return ta_fail_null (error, _ ("A random tree has at most %d leaves"), TA_RANDOM_MAX_LEAVES);
  for (guint draws = 0; trees->len < count; draws++) {
    TaRng rng = ta_rng_for (seed, TA_STREAM_SETUP, draws);
    guint cuts = draw_leaves (nodes, least_cuts, &rng);
    char *text;

    if (cuts < least_cuts)
      return ta_fail_null (
          error,
          _ ("No tree of this shape was found with so many cuts: ask for at most %u, or for a "
             "larger tree"),
          cuts);
    if (draws - trees->len == MOST_REPEATS)
      return ta_fail_null (error, _ ("A tree this small does not have %u variants"), count);
    text = ta_typed_tree_print (nodes);
    if (g_hash_table_add (seen, text))
      g_ptr_array_add (trees, ta_typed_tree_parse (text, NULL, NULL));
  }
  return g_steal_pointer (&trees);
}

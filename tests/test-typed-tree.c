/* The notation of typed trees, and random ones. */
#include "search/random-tree.h"
#include "search/steps.h"
#include "search/tree-json.h"
#include "search/tree-words.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "support.h"
#include "util/format.h"
#include "util/json-writer.h"

static TaTree *
search_text (const char *text, GError **error)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse (text, NULL, error);

  return typed != NULL ? ta_typed_search (typed, TRUE, error) : NULL;
}

static char *
list_read (const TaTree *tree)
{
  g_autoptr (GArray) read = ta_typed_search_leaves (tree, &(guint){ 0 });
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < read->len; i++) {
    g_autofree char *value = ta_format_exact (g_array_index (read, double, i));

    g_string_append_printf (list, "%s%s", i > 0 ? "," : "", value);
  }
  return g_string_free (list, FALSE);
}

static void
test_reads_trees_as_they_are_written (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("trees-as-written.tsv");

  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autofree char *text = g_strjoin (" ", row[0], row[1], NULL);
    GError *error = NULL;
    g_autoptr (TaTree) tree = search_text (text, &error);
    g_autofree char *read = NULL;

    g_test_message ("%s", text);
    if (g_str_has_prefix (row[2], "refused: ")) {
      assert_error_says (&error, row[2] + strlen ("refused: "));
      continue;
    }
    g_assert_no_error (error);
    read = list_read (tree);
    g_assert_cmpfloat (tree->root->value, ==, g_ascii_strtod (row[2], NULL));
    g_assert_cmpstr (read, ==, row[3]);
  }
}

/* The twin: a tree in whole numbers, searched as CS188's slides do it, with no α ≥ β. A value of
 * UNIT is 1, which six levels of odds in halves, thirds and tenths still divide exactly. */
#define UNIT (G_GINT64_CONSTANT (729000000) * 2)
#define ENDLESS G_MAXINT64
#define MOST_CHILDREN 3

typedef struct Twin Twin;

struct Twin {
  TaNodeKind kind;
  gint64 value;
  int count;
  int parts; /* Of odds: each child has its `share` of this many. */
  int share;
  Twin *children[MOST_CHILDREN];
};

static int
below (int limit)
{
  return g_test_rand_int_range (0, limit);
}

static void
grow_leaf (Twin *twin, gboolean under_chance, GString *text)
{
  int halves = below (9) - 4;

  twin->value = halves * (UNIT / 2);
  if (!under_chance && below (25) == 0) {
    twin->value = halves < 0 ? -ENDLESS : ENDLESS;
    g_string_append (text, halves < 0 ? "-inf" : "∞");
  } else if (below (2) == 0) {
    g_string_append_printf (text, "%d/2", halves);
  } else {
    g_string_append_printf (text, "%s%d.%d", halves < 0 ? "-" : "", ABS (halves) / 2,
                            ABS (halves) % 2 * 5);
  }
}

static void
append_odds (GString *text, int share, int parts)
{
  if (parts == 3)
    g_string_append_printf (text, "%d/3: ", share);
  else if (below (2) == 0)
    g_string_append_printf (text, "%d%%: ", 10 * share);
  else
    g_string_append_printf (text, "%d.%d: ", share / 10, share % 10);
}

static Twin *
grow (int levels, gboolean under_chance, GString *text, GPtrArray *all)
{
  static const char *const openings[][2] = { { "max(", "(max " },
                                             { "min(", "(min " },
                                             { "avg(", "chance(" } };
  Twin *twin = g_new0 (Twin, 1);
  gboolean has_odds = below (3) > 0;

  g_ptr_array_add (all, twin);
  if (below (4) == 0)
    g_string_append_printf (text, below (2) ? "n%u=" : "\"n %u\" = ", all->len);
  twin->kind = levels == 0 || below (8) == 0 ? TA_NODE_LEAF : (TaNodeKind) (below (5) / 2);
  if (twin->kind == TA_NODE_LEAF) {
    grow_leaf (twin, under_chance, text);
    return twin;
  }
  twin->count = 1 + below (MOST_CHILDREN);
  twin->parts = !has_odds ? twin->count : below (2) ? 3 : 10;
  g_string_append (text, openings[twin->kind][below (2)]);
  for (int i = 0, left = twin->parts; i < twin->count; i++) {
    int later = twin->count - 1 - i;
    int share = later == 0 ? left : 1 + below (left - later);

    g_string_append (text, i > 0 ? ", " : "");
    if (twin->kind == TA_NODE_CHANCE && has_odds)
      append_odds (text, share, twin->parts);
    twin->children[i] = grow (levels - 1, under_chance || twin->kind == TA_NODE_CHANCE, text, all);
    twin->children[i]->share = share;
    left -= share;
  }
  g_string_append_c (text, ')');
  return twin;
}

static double
to_double (gint64 value)
{
  return ABS (value) == ENDLESS ? (value > 0 ? INFINITY : -INFINITY) : (double) value / UNIT;
}

static gint64
search_twin (const Twin *twin, gint64 alpha, gint64 beta, gboolean keep, GArray *read)
{
  gint64 value = twin->kind == TA_NODE_MAX ? -ENDLESS : twin->kind == TA_NODE_MIN ? ENDLESS : 0;

  if (twin->kind == TA_NODE_LEAF) {
    g_array_append_vals (read, &(double){ to_double (twin->value) }, 1);
    return twin->value;
  }
  for (int i = 0; i < twin->count; i++) {
    const Twin *child = twin->children[i];
    gint64 found = twin->kind == TA_NODE_CHANCE ? search_twin (child, -ENDLESS, ENDLESS, keep, read)
                                                : search_twin (child, alpha, beta, keep, read);

    if (twin->kind == TA_NODE_CHANCE) {
      value += found / twin->parts * child->share;
    } else if (twin->kind == TA_NODE_MAX) {
      value = MAX (value, found);
      if (keep ? value > beta : value >= beta)
        break;
      alpha = MAX (alpha, value);
    } else {
      value = MIN (value, found);
      if (keep ? value < alpha : value <= alpha)
        break;
      beta = MIN (beta, value);
    }
  }
  return value;
}

/* What a bound claims must hold for the value that plain minimax finds. */
static void
assert_bounds_hold (const TaTreeNode *node, const TaTreeNode *whole)
{
  if (node->pruned)
    return;
  g_assert_true (node->bound == TA_BOUND_UPPER || whole->value >= node->value);
  g_assert_true (node->bound == TA_BOUND_LOWER || whole->value <= node->value);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    assert_bounds_hold (ta_tree_node_child (node, i), ta_tree_node_child (whole, i));
}

static guint
compare_with_twin (const Twin *twin, const char *written, gboolean keep)
{
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (double));
  gint64 value = search_twin (twin, -ENDLESS, ENDLESS, keep, expected);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) first =
      ta_typed_tree_parse (written, &(TaTypedReading){ .options.keeps_ties = keep }, &error);
  g_autofree char *printed =
      first != NULL ? ta_typed_tree_print (ta_typed_tree_nodes (first)) : NULL;
  g_autoptr (TaTree) tree = NULL;
  g_autoptr (TaTree) whole = NULL;
  g_autoptr (GArray) read = NULL;

  g_assert_no_error (error);
  tree = search_text (printed, NULL);
  whole = ta_typed_search (first, FALSE, NULL);
  read = ta_typed_search_leaves (tree, &(guint){ 0 });
  if (tree->root->value != to_double (value) || read->len != expected->len)
    g_test_message ("%s", printed);
  g_assert_cmpfloat (tree->root->value, ==, to_double (value));
  g_assert_cmpmem (read->data, read->len * sizeof (double), expected->data,
                   expected->len * sizeof (double));
  assert_bounds_hold (tree->root, whole->root);
  return read->len;
}

static void
test_agrees_with_a_twin_in_whole_numbers (void)
{
  guint differ = 0;

  for (int trial = 0; trial < 4000; trial++) {
    g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (GString) text = g_string_new (NULL);
    const Twin *twin = grow (2 + trial % 4, FALSE, text, all);

    differ +=
        compare_with_twin (twin, text->str, FALSE) < compare_with_twin (twin, text->str, TRUE);
  }
  g_test_message ("The rule for ties mattered in %u trees", differ);
  g_assert_cmpuint (differ, >, 200);
}

static char *
narrate_all (const char *text)
{
  g_autoptr (TaTree) tree = search_text (text, NULL);
  g_autoptr (GArray) steps = ta_steps_new (tree);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++) {
    g_autofree char *line = ta_step_narrate (tree, &g_array_index (steps, TaSearchStep, i));

    g_string_append_printf (all, "%s\n", line);
  }
  return g_string_free (all, FALSE);
}

static void
test_narrates_names_odds_ties_and_infinities (void)
{
  static const char *const cases[][2] = {
    { "Top=max(B=min(3,12), C=min(2,4))", "Top: MAX looks" },
    { "max(B=min(3,12), C=min(2,4))", "already sure of 3, from B;" },
    { "max(C=min(3,12), D=min(2,4))", "E: a leaf, rated 3." },
    { "avg(0.9: 2, 0.1: 4)", "B gives 4, with odds of 10%. The sum so far is 2.2." },
    { "max(3, min(3,1)) --ties keep", "β falls to 3. Now α = β, but a tie does not prune." },
    { "max(inf, 3)", "nothing is higher. So 1 branch is pruned.\nDone. The value is ∞," },
    { "max(min(-inf, 3), 1)", "A is done, and hands back −∞." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *narration = narrate_all (cases[i][0]);

    g_test_message ("%s", narration);
    g_assert_nonnull (strstr (narration, cases[i][1]));
  }
}

static void
test_a_stored_tree_is_not_questioned (void)
{
  static const char *const cases[][2] = {
    { "max(100,200, 300)", "max(100,200,300)" },
    { "max(1,2 3)", "max(1,2,3)" },
    { "avg(4 6, 8)", "avg(4,6,8)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) typed =
        ta_typed_tree_parse (cases[i][0], &(TaTypedReading){ .trusting = TRUE }, NULL);
    g_autofree char *printed = ta_typed_tree_print (ta_typed_tree_nodes (typed));

    g_assert_cmpstr (printed, ==, cases[i][1]);
    g_assert_null (ta_typed_tree_parse (cases[i][0], NULL, NULL));
  }
}

static void
assert_too_much (const char *before, const char *piece, int times, const char *after,
                 const char *cause)
{
  g_autoptr (GString) text = g_string_new (before);
  GError *error = NULL;

  for (int i = 0; i < times; i++)
    g_string_append (text, piece);
  g_string_append (text, after);
  g_assert_null (ta_typed_tree_parse (text->str, NULL, &error));
  assert_error_says (&error, cause);
}

static void
test_every_notation_keeps_the_limits (void)
{
  assert_too_much ("", "[", 1000000, "", "more than 64 levels");
  assert_too_much ("", "(min ", 65, "1", "more than 64 levels");
  assert_too_much ("", "a=avg(1: ", 65, "1", "more than 64 levels");
  assert_too_much ("[", "x,", TA_TYPED_MAX_NODES, "]", "more than 100,000 nodes");
  assert_too_much ("", "1 ", 1000000, "", "more than 100,000 nodes");
  assert_too_much ("", "1 ", 65536, "--branching 2", "more than 100,000 nodes");
  assert_too_much ("max(", "n", 41, "=1)", "at most 40 letters");
  assert_too_much ("max(1/0.", "0", 16, "1)", "must lie between");
  assert_too_much ("", " ", TA_TYPED_MAX_TEXT, "1", "longer than 4 MB");
}

static void
test_steps_over_branches_and_to_cuts (void)
{
  g_autoptr (TaTree) tree = search_text ("max(min(3,5), min(2,9), 1)", NULL);
  g_autoptr (GArray) steps = ta_steps_new (tree);
  g_autoptr (GString) stops = g_string_new (NULL);

  for (guint now = 0; now + 1 < steps->len;) {
    now = ta_steps_over (steps, now);
    g_assert_true (g_array_index (steps, TaSearchStep, now).node == tree->root);
    g_string_append_printf (stops, "%u ", now);
  }
  g_assert_cmpstr (stops->str, ==, "7 13 15 16 ");
  g_assert_cmpuint (ta_steps_over (steps, 1), ==, 7);
  g_assert_cmpuint (ta_steps_over (steps, 16), ==, 16);
  g_assert_cmpuint (ta_steps_next_cut (steps, 0), ==, 11);
  g_assert_cmpuint (ta_steps_next_cut (steps, 11), ==, 0);
}

static GString *streamed;

static void
collect (const char *text)
{
  g_string_append (streamed, text);
}

static void
test_streams_one_whole_json_object (void)
{
  g_autoptr (TaTree) tree = search_text ("max(3, min(1, max(x, 2)), avg(1: inf), 4)", NULL);
  g_autoptr (GString) built = g_string_new (NULL);
  g_autoptr (JsonNode) node = NULL;
  JsonObject *object;

  streamed = g_string_new (NULL);
  ta_tree_stream_json (tree, collect);
  node = json_from_string (streamed->str, NULL);
  object = json_node_get_object (node);
  ta_json_append (built, object);
  g_assert_cmpstr (streamed->str, ==, built->str);
  g_assert_cmpstr (json_object_get_string_member (object, "value"), ==, "inf");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "children")), ==,
                    4);
  g_string_free (streamed, TRUE);
}

static void
test_random_trees_have_their_size_and_their_cuts (void)
{
  static const guint cases[][3] = {
    { 2, 2, 1 }, { 3, 2, 2 }, { 2, 3, 2 }, { 3, 3, 6 }, { 4, 2, 4 }
  };
  g_autoptr (GBytes) small = ta_random_tree_shape (2, 2, FALSE, FALSE, NULL);
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) shape = ta_random_tree_shape (cases[i][0], cases[i][1], i % 2, i > 2, NULL);
    g_autoptr (GPtrArray) trees = ta_random_trees (shape, 20, cases[i][2], i, &error);
    g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    g_assert_no_error (error);
    for (guint variant = 0; variant < trees->len; variant++) {
      g_autoptr (TaTree) tree = ta_typed_search (g_ptr_array_index (trees, variant), TRUE, NULL);
      g_autoptr (GPtrArray) leaves = ta_tree_node_list_leaves (tree->root);
      g_autoptr (GArray) steps = ta_steps_new (tree);
      guint cuts = 0;

      for (guint step = 0; (step = ta_steps_next_cut (steps, step)) != 0;)
        cuts++;
      g_assert_cmpuint (cuts, >=, cases[i][2]);
      g_assert_cmpfloat (leaves->len, ==, pow (cases[i][1], cases[i][0]));
      g_assert_cmpint (tree->root->kind, ==, i % 2 ? TA_NODE_MIN : TA_NODE_MAX);
      g_assert_cmpint (tree->keeps_ties, ==, i > 2);
      g_hash_table_add (texts, ta_typed_tree_print (ta_typed_search_node (tree->root)));
    }
    g_assert_cmpuint (g_hash_table_size (texts), ==, 20);
  }
  g_assert_null (ta_random_trees (small, 1, 2, 1, &error));
  assert_error_says (&error, "at most 1");
  g_assert_null (ta_random_tree_shape (3, 7, FALSE, FALSE, &error));
  assert_error_says (&error, "at most 256 leaves");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed-tree/reads-trees-as-they-are-written",
                   test_reads_trees_as_they_are_written);
  g_test_add_func ("/typed-tree/agrees-with-a-twin-in-whole-numbers",
                   test_agrees_with_a_twin_in_whole_numbers);
  g_test_add_func ("/typed-tree/narrates-names-odds-ties-and-infinities",
                   test_narrates_names_odds_ties_and_infinities);
  g_test_add_func ("/typed-tree/a-stored-tree-is-not-questioned",
                   test_a_stored_tree_is_not_questioned);
  g_test_add_func ("/typed-tree/every-notation-keeps-the-limits",
                   test_every_notation_keeps_the_limits);
  g_test_add_func ("/typed-tree/steps-over-branches-and-to-cuts",
                   test_steps_over_branches_and_to_cuts);
  g_test_add_func ("/typed-tree/streams-one-whole-json-object", test_streams_one_whole_json_object);
  g_test_add_func ("/typed-tree/random-trees-have-their-size-and-their-cuts",
                   test_random_trees_have_their_size_and_their_cuts);
  return g_test_run ();
}

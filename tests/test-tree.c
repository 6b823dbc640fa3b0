#include "games/alcatraz/game.h"
#include "games/matrix/game.h"
#include "search/steps.h"
#include "search/tree-async.h"
#include "search/tree-words.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "support.h"
#include "util/text.h"

static TaTree *
search_text (const char *text, gboolean pruning)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse (text, NULL, NULL);

  g_assert_nonnull (typed);
  return ta_typed_search (typed, pruning, NULL);
}

static guint
count_read (const TaTree *tree)
{
  guint pruned;
  g_autoptr (GArray) read = ta_typed_search_leaves (tree, &pruned);

  return read->len;
}

static void
test_searches_as_in_the_cases (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("trees.tsv");

  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autoptr (TaTree) tree = search_text (row[0], TRUE);
    g_auto (GStrv) leaves = g_strsplit (row[3], " ", -1);
    guint pruned;
    g_autoptr (GArray) read = ta_typed_search_leaves (tree, &pruned);

    assert_close (tree->root->value, g_ascii_strtod (row[1], NULL));
    g_assert_cmpuint (ta_tree_node_best (tree->root)->index, ==,
                      g_ascii_strtoull (row[2], NULL, 10));
    g_assert_cmpuint (pruned, ==, g_ascii_strtoull (row[4], NULL, 10));
    g_assert_cmpuint (read->len, ==, g_strv_length (leaves));
    for (guint leaf = 0; leaf < read->len; leaf++)
      g_assert_cmpfloat (g_array_index (read, double, leaf), ==,
                         g_ascii_strtod (leaves[leaf], NULL));
  }
}

/* Writes a random tree, and returns its value by plain minimax. */
static double
write_random_tree (GString *text, int levels)
{
  static const char *const words[] = { "max", "min", "avg" };
  int kind = g_test_rand_int_range (0, 9) / 4;
  int count = g_test_rand_int_range (1, 5);
  double value = g_test_rand_int_range (-4, 5);

  if (levels == 0 || (text->len > 0 && g_test_rand_int_range (0, 8) == 0)) {
    g_string_append_printf (text, "%d", (int) value);
    return value;
  }
  g_string_append (text, words[kind]);
  value = kind == 2 ? 0 : NAN;
  for (int i = 0; i < count; i++) {
    double child;

    g_string_append_c (text, i == 0 ? '(' : ',');
    child = write_random_tree (text, levels - 1);
    value = kind == 0   ? fmax (value, child)
            : kind == 1 ? fmin (value, child)
                        : value + child / count;
  }
  g_string_append_c (text, ')');
  return value;
}

/* Every node follows from its searched children, and every cut has a true reason. */
static void
assert_follows_from_children (const TaTreeNode *node)
{
  guint searched = ta_tree_node_count (node) - ta_tree_node_count_pruned (node);
  double value = node->kind == TA_NODE_CHANCE ? 0 : NAN;

  if (node->pruned || node->children == NULL)
    return;
  for (guint i = 0; i < searched; i++) {
    const TaTreeNode *child = ta_tree_node_child (node, i);

    g_assert_false (child->pruned);
    assert_follows_from_children (child);
    if (node->kind == TA_NODE_CHANCE)
      value += child->branch.probability * child->value;
    else
      value = node->kind == TA_NODE_MAX ? fmax (value, child->value) : fmin (value, child->value);
  }
  assert_close (node->value, value);
  if (searched < ta_tree_node_count (node)) {
    const TaTreeNode *cause = ta_tree_node_cause_of_cut (node);

    g_assert_cmpint (node->bound, ==, node->kind == TA_NODE_MIN ? TA_BOUND_UPPER : TA_BOUND_LOWER);
    g_assert_cmpint (cause->parent->kind, ==,
                     node->kind == TA_NODE_MIN ? TA_NODE_MAX : TA_NODE_MIN);
    g_assert_cmpint (cause->bound, ==, TA_BOUND_EXACT);
    g_assert_true (node->kind == TA_NODE_MIN ? node->value <= cause->value
                                             : node->value >= cause->value);
  }
}

static void
assert_bounds_hold (const TaTreeNode *node, const TaTreeNode *exact)
{
  if (node->pruned)
    return;
  g_assert_cmpint (exact->bound, ==, TA_BOUND_EXACT);
  g_assert_true (node->bound == TA_BOUND_LOWER || exact->value <= node->value);
  g_assert_true (node->bound == TA_BOUND_UPPER || exact->value >= node->value);
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    assert_bounds_hold (ta_tree_node_child (node, i), ta_tree_node_child (exact, i));
}

/* The α and β that a step shows must be those that the search handed to the next child. */
static void
assert_steps_are_the_search (TaTree *tree)
{
  g_autoptr (GArray) steps = ta_steps_new (tree);
  g_autoptr (GArray) code = ta_steps_list_code (tree, steps);
  guint reads = 0;

  for (guint i = 0; i < steps->len; i++) {
    const TaSearchStep *step = &g_array_index (steps, TaSearchStep, i);
    const TaSearchStep *next = step + 1;
    guint lit = 0;

    reads += step->action == TA_ACTION_READ;
    g_assert_true (ta_steps_latest (steps, step->node, i) == step);
    if (i + 1 < steps->len && next->node->parent == step->node &&
        step->node->kind != TA_NODE_CHANCE) {
      g_assert_cmpfloat (step->window.alpha, ==, next->node->window.alpha);
      g_assert_cmpfloat (step->window.beta, ==, next->node->window.beta);
    }
    if (step->action == TA_ACTION_PRUNE)
      g_assert_cmpfloat (step->window.alpha, >=, step->window.beta);
    for (guint line = 0; line < code->len; line++)
      lit += ta_step_lights (step, &g_array_index (code, TaCodeLine, line)) != FALSE;
    g_assert_cmpuint (lit, >, 0);
  }
  g_assert_cmpuint (reads, ==, count_read (tree));
}

static void
test_alpha_beta_gives_the_value_of_minimax (void)
{
  for (int trial = 0; trial < 3000; trial++) {
    g_autoptr (GString) text = g_string_new (NULL);
    double value = write_random_tree (text, 1 + trial % 5);
    g_autoptr (TaTree) pruned = search_text (text->str, TRUE);
    g_autoptr (TaTree) whole = search_text (text->str, FALSE);
    const TaTreeNode *best = ta_tree_node_best (pruned->root);

    assert_close (pruned->root->value, value);
    g_assert_cmpuint (whole->total.pruned, ==, 0);
    if (best != NULL)
      assert_close (ta_tree_node_child (whole->root, best->index)->value, value);
    assert_follows_from_children (pruned->root);
    assert_bounds_hold (pruned->root, whole->root);
    assert_steps_are_the_search (pruned);
  }
}

static void
write_ordered_tree (GString *text, int branching, int levels, int sign, int value)
{
  if (levels == 0) {
    g_string_append_printf (text, "%d", value);
    return;
  }
  for (int i = 0; i < branching; i++) {
    g_string_append (text, i > 0 ? "," : sign > 0 ? "max(" : "min(");
    write_ordered_tree (text, branching, levels - 1, -sign, value - sign * i);
  }
  g_string_append_c (text, ')');
}

static void
test_perfect_order_reads_the_fewest_leaves (void)
{
  for (int branching = 2; branching <= 5; branching++) {
    for (int levels = 1; levels <= 6; levels++) {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (TaTree) tree = NULL;

      write_ordered_tree (text, branching, levels, 1, 0);
      tree = search_text (text->str, TRUE);
      g_assert_cmpfloat (count_read (tree), ==,
                         pow (branching, ceil (levels / 2.0)) +
                             pow (branching, floor (levels / 2.0)) - 1);
    }
  }
}

static void
test_a_cut_gives_its_reason_in_numbers (void)
{
  g_autoptr (TaTree) tree = search_text ("max(120,min(95,200))", TRUE);
  g_autofree char *reason = ta_tree_explain_cut (tree, ta_tree_node_child (tree->root, 1));

  g_assert_cmpstr (reason, ==, "MAX is already sure of 120, from A; this can give at most 95.");
}

static void
test_a_students_numbers_are_never_rounded (void)
{
  g_autoptr (TaTree) close = search_text ("max(1000.25,min(1000.2,7),avg(1,1,2))", TRUE);
  g_autoptr (TaTree) tiny = search_text ("max(1e-10,2e-10)", TRUE);
  g_autofree char *reason = ta_tree_explain_cut (close, ta_tree_node_child (close->root, 1));
  g_autofree char *third = ta_tree_format_value (ta_tree_node_child (close->root, 2));
  g_autofree char *value = ta_tree_format_value (tiny->root);

  g_assert_cmpstr (reason, ==,
                   "MAX is already sure of 1,000.25, from A; this can give at most 1,000.2.");
  g_assert_cmpstr (third, ==, "1.33");
  g_assert_cmpstr (value, ==, "0.0000000002");
  g_assert_cmpuint (ta_tree_node_best (tiny->root)->index, ==, 1);
}

static void
test_reads_trees_as_people_type_them (void)
{
  static const char *const spellings[] = {
    "MAX( Min(3, -5), .5 )",
    "\xef\xbb\xbfmax(\r\n\tmin(3;−5);\r\n\r\n\t0.5\r\n)\r\n",
    "max (min (+3 -5) 5e-1)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (TaTree) tree = search_text (spellings[i], TRUE);

    assert_position (tree->question.game, &tree->root->position, "max(min(3,-5),0.5)");
  }
}

static void
test_names_the_place_and_cause_of_a_mistake (void)
{
  static const char *const cases[][2] = {
    { "", "Column 1: Expected a number, max, min or avg, but the text ends" },
    { "max(3,5", "Column 8: Expected “,” or “)”, but the text ends" },
    { "max()", "Column 5: Expected a number, max, min or avg, but found “)”" },
    { "max(3,,5)", "Column 7" },
    { "max(3,mni(1))", "Column 7: Expected a number, max, min or avg, but found “mni”" },
    { "max 3", "Column 5: Expected “(”" },
    { "max(3))", "Column 7: Expected nothing" },
    { "max(1.2.3)", "“1.2.3”" },
    { "max(-x)", "“-x”" },
    { "max(0x1)", "“0x1”" },
    { "max(1e400)", "must lie between" },
    { "max(1,\n €)", "Line 2, column 2" },
    { "max(1,5;2,5)", "Column 8: Separate with" },
  };
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_null (ta_typed_tree_parse (cases[i][0], NULL, &error));
    assert_error_says (&error, cases[i][1]);
  }
}

static char *
repeat_around (const char *before, const char *middle, const char *after, int times)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < times; i++)
    g_string_append (text, before);
  g_string_append (text, middle);
  for (int i = 0; i < times; i++)
    g_string_append (text, after);
  return g_string_free (text, FALSE);
}

static void
test_takes_a_tree_at_the_limits_and_none_past_them (void)
{
  g_autofree char *deepest = repeat_around ("max(", "7", ")", 64);
  g_autofree char *too_deep = repeat_around ("max(", "7", ")", 65);
  g_autofree char *leaves = repeat_around ("1,", "7", "", TA_TYPED_MAX_NODES - 2);
  g_autofree char *widest = g_strdup_printf ("max(%s)", leaves);
  g_autofree char *too_wide = g_strdup_printf ("max(1,%s)", leaves);
  g_autoptr (TaTree) deep = search_text (deepest, TRUE);
  g_autoptr (TaTree) wide = search_text (widest, TRUE);
  GError *error = NULL;

  g_assert_cmpfloat (deep->root->value, ==, 7);
  g_assert_cmpfloat (wide->root->value, ==, 7);
  g_assert_null (ta_typed_tree_parse (too_deep, NULL, &error));
  assert_error_says (&error, "more than 64 levels");
  g_assert_null (ta_typed_tree_parse (too_wide, NULL, &error));
  assert_error_says (&error, "more than 100,000 nodes");
}

static void
test_edits_a_leaf_and_swaps_siblings (void)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse ("max(min(3,5),9,avg(1,2))", NULL, NULL);
  g_autofree char *edited = ta_typed_tree_print_edited (typed, 3, "-0.5");
  g_autofree char *swapped = ta_typed_tree_print_swapped (typed, 1);

  g_assert_cmpstr (edited, ==, "max(min(3,-0.5),9,avg(1,2))");
  g_assert_cmpstr (swapped, ==, "max(9,min(3,5),avg(1,2))");
}

static TaTree *
search_position (const char *agent, const char *settings, TaPosition position, int plies)
{
  g_auto (TaQuestion) question = make_question (agent, settings, position);

  return ta_tree_new (&question, ta_settings_get_int (question.settings, "depth"), plies,
                      TA_TREE_MAX_SEARCHED, plain_thinking (), NULL);
}

static void
test_shortcuts_save_work_and_keep_the_value_and_the_move (void)
{
  static const char *const switches[] = { "pruning=false cache=false", "ordering=false cache=false",
                                          "cache=false", "cache=true" };
  guint64 searched[G_N_ELEMENTS (switches)] = { 0 };

  for (int trial = 0; trial < 1000; trial++) {
    TaPosition position = random_position (trial % 2 ? "rows=3 columns=3" : "", 15, 6);
    int depth = trial % 10 == 1 ? 4 : trial % 2 + 2;
    g_autofree char *base = g_strdup_printf ("depth=%d", depth);
    g_autoptr (TaExplanation) explanation = explain ("minimax", base, position);

    for (guint i = 0; i < G_N_ELEMENTS (switches); i++) {
      g_autofree char *settings = g_strconcat (base, " ", switches[i], NULL);
      g_autoptr (TaTree) tree = search_position ("minimax", settings, position, 1);

      assert_close (tree->root->value, explanation->candidates[0].value);
      g_assert_cmpuint (ta_tree_node_best (tree->root)->branch.move, ==, explanation->move);
      searched[i] += tree->total.nodes;
    }
  }
  for (guint i = 1; i < G_N_ELEMENTS (switches); i++)
    g_assert_cmpuint (searched[i], <, searched[i - 1]);
}

static void
assert_one_count (const TaMatch *match, const char *agent, const char *settings)
{
  g_autoptr (TaExplanation) decision = ask (match, agent, settings);
  TaThinking bare = *plain_thinking ();
  g_autoptr (TaExplanation) choice = NULL;

  bare.choice_only = TRUE;
  choice = decision->question.agent->decide (&decision->question, &bare, NULL);
  g_assert_cmpmem (&choice->counts, sizeof (TaCounts), &decision->counts, sizeof (TaCounts));
  for (int plies = TA_TREE_FIRST_PLIES; plies <= 4; plies += 2) {
    g_autoptr (TaTree) tree = ta_tree_new (&decision->question, decision->depth, plies,
                                           TA_TREE_MAX_SEARCHED, plain_thinking (), NULL);

    g_assert_cmpmem (&tree->total, sizeof (TaCounts), &decision->counts, sizeof (TaCounts));
  }
  for (guint i = 0; i < decision->n_candidates; i++)
    g_assert_cmpint (decision->candidates[i].bound, ==, TA_BOUND_EXACT);
}

static void
test_a_decision_has_one_count (void)
{
  const struct {
    const TaGame *game;
    const char *agent;
    const char *settings;
  } players[] = {
    { &ta_2048_game, "minimax", "" },
    { &ta_2048_game, "expectimax", "" },
    { &ta_alcatraz_game, "alphabeta", "depth=4" },
    { &ta_matrix_game, "alphabeta", "depth=3 slots=3 pieces=3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++) {
    g_autoptr (TaMatch) match = start_match (players[i].game, "", i, NULL);

    for (int move = 0; move < 12 && !ta_match_is_over (match); move++) {
      assert_one_count (match, players[i].agent, players[i].settings);
      play_at_random (match);
    }
  }
}

/* Returns the branches left out at this node and below. */
static guint64
check_left_out (const TaTreeNode *node)
{
  TaBranch all[TA_MAX_BRANCHES];
  guint64 left_out = node->left_out;

  if (node->pruned || node->kind == TA_NODE_LEAF)
    return 0;
  g_assert_cmpuint (ta_tree_node_count (node) + node->left_out, ==,
                    node->kind == TA_NODE_MIN ? 64 : ta_matrix_game.moves (&node->position, all));
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    left_out += check_left_out (ta_tree_node_child (node, i));
  return left_out;
}

static void
test_accounts_for_the_branches_that_were_left_out (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_matrix_game, "", 3, NULL);
  g_autoptr (TaExplanation) decision = NULL;
  g_autoptr (TaTree) tree = NULL;

  for (int move = 0; move < 15; move++)
    play_at_random (match);
  decision = ask (match, "alphabeta", "depth=3 cache=false");
  tree = ta_tree_new (&decision->question, 3, TA_MAX_PLIES, TA_TREE_MAX_SEARCHED, plain_thinking (),
                      NULL);
  g_assert_cmpuint (decision->counts.pruned, >, 0);
  g_assert_cmpuint (decision->counts.left_out, >, 0);
  g_assert_cmpuint (decision->counts.left_out, ==, check_left_out (tree->root));
}

/* Opens a random line on demand, beside the same tree recorded whole and with no cache. */
static void
open_beside (const TaTree *tree, TaTreeNode *node, const TaTreeNode *recorded)
{
  g_assert_cmpuint (node->branch.move, ==, recorded->branch.move);
  g_assert_cmpint (node->pruned, ==, recorded->pruned);
  g_assert_cmpfloat (node->value, ==, recorded->value);
  if (node->pruned || node->kind == TA_NODE_LEAF)
    return;
  if (node->children == NULL) {
    g_autoptr (TaTreeNode) twin = ta_tree_search_again (&tree->question, node, plain_thinking ());

    ta_tree_node_adopt (node, twin);
  }
  g_assert_cmpuint (ta_tree_node_count (node), ==, ta_tree_node_count (recorded));
  for (int i = 0; i < 2; i++) {
    guint index = (guint) g_test_rand_int_range (0, (gint32) ta_tree_node_count (node));

    open_beside (tree, ta_tree_node_child (node, index), ta_tree_node_child (recorded, index));
  }
}

static void
test_an_opened_node_has_the_children_that_were_searched (void)
{
  static const char *const agents[] = { "expectimax", "minimax", "gradient" };

  for (int trial = 0; trial < 120; trial++) {
    const char *settings = trial % 4 == 0 ? "depth=4" : "depth=3";
    TaPosition position = random_position (trial % 2 ? "" : "rows=3 columns=3", 8, 7);
    g_autoptr (TaTree) lazy = search_position (agents[trial % 3], settings, position, 1);
    g_autoptr (TaTree) whole =
        search_position (agents[trial % 3], settings, position, TA_MAX_PLIES);

    g_assert_cmpuint (whole->total.cache_hits, ==, 0);
    open_beside (lazy, lazy->root, whole->root);
    assert_follows_from_children (lazy->root);
    assert_follows_from_children (whole->root);
  }
}

static void
test_shows_the_rare_tiles_that_it_skipped (void)
{
  TaPosition position = make_position ("2,4,8,16/32,64,128,256/2,4,8,16/4,8,0,0", "");
  g_autoptr (TaTree) lazy = search_position ("expectimax", "depth=4 rare-tiles=1", position, 1);
  g_autoptr (TaTree) whole =
      search_position ("expectimax", "depth=4 rare-tiles=1", position, TA_MAX_PLIES);
  const TaTreeNode *first = ta_tree_node_child (whole->root, 0);
  const TaTreeNode *after_two = ta_tree_node_child (ta_tree_node_child (first, 0), 0);
  const TaTreeNode *after_four = ta_tree_node_child (ta_tree_node_child (first, 1), 0);
  guint places = ta_tree_node_count (after_four) / 2;
  g_autofree char *words = ta_tree_explain_node (whole, ta_tree_node_child (after_four, places));
  g_autoptr (GArray) steps = ta_steps_new (whole);
  g_autofree char *told =
      ta_step_narrate (whole, &g_array_index (steps, TaSearchStep, after_four->last_step - 1));

  g_assert_cmpuint (ta_tree_node_count_pruned (first) + ta_tree_node_count_pruned (after_two), ==,
                    0);
  g_assert_cmpuint (ta_tree_node_count_pruned (after_four), ==, places);
  assert_close (ta_tree_node_child (after_four, 0)->branch.probability, 1.0 / places);
  g_assert_true (g_str_has_prefix (words, "Never searched. This line has had 1 rare tile,"));
  g_assert_true (g_str_has_prefix (told, "This line has had 1 rare tile,"));
  for (int i = 0; i < 10; i++)
    open_beside (lazy, lazy->root, whole->root);
}

static void
test_refuses_to_keep_too_much (void)
{
  g_auto (TaQuestion) question =
      make_question ("expectimax", "", make_position ("2,0,0,0/0,0,0,0/0,4,0,0/0,0,0,0", ""));
  GError *error = NULL;

  g_assert_null (
      ta_tree_new (&question, 6, TA_MAX_PLIES, TA_TREE_MAX_SEARCHED, plain_thinking (), &error));
  assert_error_says (&error, "more than 100,000 positions");
  g_assert_null (ta_tree_new (&question, 6, 1, 5000, plain_thinking (), &error));
  assert_error_says (&error, "more than 5,000 positions");
}

static void
assert_same_nodes (const TaTreeNode *node, const TaTreeNode *twin)
{
  assert_same_position (&node->position, &twin->position);
  g_assert_cmpint (node->pruned, ==, twin->pruned);
  g_assert_cmpint (node->bound, ==, twin->bound);
  g_assert_cmpfloat (node->value, ==, twin->value);
  g_assert_cmpuint (ta_tree_node_count (node), ==, ta_tree_node_count (twin));
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    assert_same_nodes (ta_tree_node_child (node, i), ta_tree_node_child (twin, i));
}

static void
on_built (GObject *unused, GAsyncResult *result, gpointer tree)
{
  *(TaTree **) tree = ta_tree_new_finish (result, NULL);
}

/* Returns the number of answers that came from the cache. */
static guint64
compare_with_new_workspace (const TaQuestion *question, int depth)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  g_autoptr (TaTree) fresh =
      ta_tree_new (question, depth, 2, TA_TREE_MAX_SEARCHED, &(TaThinking){ workspace }, NULL);
  g_autoptr (TaTree) tree = NULL;

  /* The first is given up half-way, with claims in its cache that it never fills in. */
  for (guint64 limit = 50; tree == NULL; limit *= 100) {
    ta_tree_new_async (question, depth, 2, limit, NULL, on_built, &tree);
    spin_until_idle ();
  }
  assert_same_nodes (tree->root, fresh->root);
  g_assert_cmpmem (tree->levels, sizeof tree->levels, fresh->levels, sizeof fresh->levels);
  return tree->total.cache_hits;
}

static void
test_earlier_searches_leave_no_trace (void)
{
  const struct {
    const TaGame *game;
    const char *agent;
    const char *settings;
  } players[] = {
    { &ta_2048_game, "expectimax", "depth=3" },
    { &ta_2048_game, "gradient", "depth=3" },
    { &ta_2048_game, "minimax", "depth=3" },
    { &ta_alcatraz_game, "alphabeta", "depth=4" },
    { &ta_matrix_game, "alphabeta", "depth=3 slots=3 pieces=3" },
  };
  guint64 cache_hits = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (players); i++) {
    guint place = i % G_N_ELEMENTS (players);
    g_autoptr (TaMatch) match = start_match (players[place].game, "", 1, NULL);
    g_autoptr (TaExplanation) decision = ask (match, players[place].agent, players[place].settings);

    cache_hits += compare_with_new_workspace (&decision->question, decision->depth);
  }
  g_assert_cmpuint (cache_hits, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree/typed/searches-as-in-the-cases", test_searches_as_in_the_cases);
  g_test_add_func ("/tree/typed/alpha-beta-gives-the-value-of-minimax",
                   test_alpha_beta_gives_the_value_of_minimax);
  g_test_add_func ("/tree/typed/perfect-order-reads-the-fewest-leaves",
                   test_perfect_order_reads_the_fewest_leaves);
  g_test_add_func ("/tree/typed/a-cut-gives-its-reason-in-numbers",
                   test_a_cut_gives_its_reason_in_numbers);
  g_test_add_func ("/tree/typed/reads-trees-as-people-type-them",
                   test_reads_trees_as_people_type_them);
  g_test_add_func ("/tree/typed/names-the-place-and-cause-of-a-mistake",
                   test_names_the_place_and_cause_of_a_mistake);
  g_test_add_func ("/tree/typed/takes-a-tree-at-the-limits-and-none-past-them",
                   test_takes_a_tree_at_the_limits_and_none_past_them);
  g_test_add_func ("/tree/typed/edits-a-leaf-and-swaps-siblings",
                   test_edits_a_leaf_and_swaps_siblings);
  g_test_add_func ("/tree/real/shortcuts-save-work-and-keep-the-value-and-the-move",
                   test_shortcuts_save_work_and_keep_the_value_and_the_move);
  g_test_add_func ("/tree/real/an-opened-node-has-the-children-that-were-searched",
                   test_an_opened_node_has_the_children_that_were_searched);
  g_test_add_func ("/tree/real/shows-the-rare-tiles-that-it-skipped",
                   test_shows_the_rare_tiles_that_it_skipped);
  g_test_add_func ("/tree/real/a-decision-has-one-count", test_a_decision_has_one_count);
  g_test_add_func ("/tree/real/accounts-for-the-branches-that-were-left-out",
                   test_accounts_for_the_branches_that_were_left_out);
  g_test_add_func ("/tree/real/earlier-searches-leave-no-trace",
                   test_earlier_searches_leave_no_trace);
  g_test_add_func ("/tree/real/refuses-to-keep-too-much", test_refuses_to_keep_too_much);
  g_test_add_func ("/tree/typed/a-students-numbers-are-never-rounded",
                   test_a_students_numbers_are_never_rounded);
  return g_test_run ();
}

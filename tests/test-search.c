#include "core/reasons.h"
#include "search/decide.h"
#include "twin.h"

static const char *const evaluations[] = { "snake", "lines", "gradient" };
static const char *const variants[] = {
  "",
  "",
  "rows=3 columns=5",
  "rows=2 columns=2",
  "rows=3 columns=3 base=3",
  "base=5 base-chance=50",
  "evil=true",
  "base-chance=100",
  "base-chance=0 rows=5 columns=2",
};

#define NO_WEIGHTS                                                                                 \
  "snake-empty=0 snake-smoothness=0 snake-monotonicity=0 snake-corner=0 snake-order=0"
#define PICK(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])

static char *
random_weights (const char *agent, int depth)
{
  g_autoptr (TaSettings) defaults = make_settings (agent, "");
  GString *text = g_string_new (NULL);

  g_string_printf (text, "depth=%d evaluation=%s", depth, PICK (evaluations));
  for (guint i = 0; i < ta_settings_count (defaults); i++) {
    const TaSetting *setting = ta_settings_nth (defaults, i);

    if (setting->kind == TA_SETTING_NUMBER && !(setting->flags & TA_SETTING_ADVANCED))
      g_string_append_printf (text, " %s=%d", setting->name,
                              g_test_rand_bit () ? 0 : g_test_rand_int_range (0, 1000));
  }
  return g_string_free (text, FALSE);
}

static void
assert_terms_add_up (const TaExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_candidates; i++) {
    double sum = 0;
    double size = 1;

    for (guint term = 0; term < explanation->n_terms; term++) {
      const TaShare *share = &explanation->candidates[i].shares[term];

      assert_close (share->raw * share->weight, share->contribution);
      sum += share->contribution;
      size += fabs (share->contribution);
    }
    g_assert_cmpfloat_with_epsilon (sum, explanation->candidates[i].value, 1e-9 * size);
  }
}

static void
test_values_are_those_of_the_cases (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("2048-values.tsv");

  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autofree char *settings = g_strdup_printf ("evaluation=%s depth=%s", row[2], row[3]);
    g_autoptr (TaExplanation) explanation = explain (row[1], settings, make_position (row[0], ""));

    for (TaMove move = 0; move < TA_2048_DIRECTIONS; move++) {
      const TaCandidate *candidate = ta_explanation_find (explanation, move);

      g_assert_cmpint (candidate == NULL, ==, g_str_equal (row[4 + move], "-"));
      if (candidate != NULL)
        g_assert_cmpfloat_with_epsilon (candidate->value, g_ascii_strtod (row[4 + move], NULL),
                                        0.00501);
    }
    assert_terms_add_up (explanation);
  }
}

static void
assert_agrees_with_twin (const TaExplanation *explanation, gboolean worst_case)
{
  double loss_values[TA_MAX_DEPTH];
  Twin twin = { explanation->question.settings, worst_case, loss_values };
  TaSearch search;

  ta_search_plan (&search, &explanation->question, plain_thinking ()->workspace);
  for (int depth = 0; depth < TA_MAX_DEPTH; depth++)
    loss_values[depth] = ta_search_loss_value (&search, depth);
  for (TaMove move = 0; move < TA_2048_DIRECTIONS; move++) {
    double expected = twin_move_value (&twin, ta_2048_board (&explanation->question.position),
                                       (int) move, explanation->depth);
    const TaCandidate *candidate = ta_explanation_find (explanation, move);

    g_assert_cmpint (candidate == NULL, ==, isnan (expected) != 0);
    if (candidate != NULL)
      g_assert_cmpfloat_with_epsilon (candidate->value, expected,
                                      1e-9 * (1e5 + fabs (expected) + fabs (loss_values[1]) / 100));
  }
}

static void
test_agrees_with_a_brute_force_twin (void)
{
  for (int trial = 0; trial < 400; trial++) {
    gboolean worst_case = trial % 2;
    const char *agent = worst_case ? "minimax" : "expectimax";
    TaPosition position = random_position (PICK (variants), 15, 7);
    g_autofree char *settings = random_weights (agent, 1 + trial % 3);
    g_autofree char *uncached = g_strconcat (settings, " cache=false", NULL);
    g_autoptr (TaExplanation) with = explain (agent, settings, position);
    g_autoptr (TaExplanation) without = explain (agent, uncached, position);

    assert_agrees_with_twin (with, worst_case);
    assert_terms_add_up (with);
    for (guint i = 0; i < with->n_candidates; i++) {
      g_assert_cmpuint (with->candidates[i].move, ==, without->candidates[i].move);
      g_assert_cmpfloat (with->candidates[i].value, ==, without->candidates[i].value);
    }
    g_assert_cmpuint (without->counts.cache_hits, ==, 0);
  }
}

static void
test_tiles_past_32768_stay_correct (void)
{
  /* On the fast path, at its very edge, about to make 65536, and past it. */
  static const char *const boards[] = {
    "32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,2,2,0",
    "2,16384,2,4096/32768,2,8192,2/2,2048,2,512/1024,2,256,0",
    "32768,16384,16384,4/2,4,8,16/4,8,16,2/0,2,4,8",
    "32768,32768,65536,4/2,4,8,16/4,8,16,2/0,2,4,8",
  };

  for (guint i = 0; i < G_N_ELEMENTS (evaluations) * G_N_ELEMENTS (boards); i++) {
    g_autofree char *settings = g_strconcat ("evaluation=", evaluations[i % 3], NULL);
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", settings, make_position (boards[i / 3], ""));

    assert_agrees_with_twin (explanation, FALSE);
    assert_terms_add_up (explanation);
  }
}

static void
test_skips_rare_tiles_as_the_twin_does (void)
{
  static const char *const rules[] = { "", "rows=3 columns=3", "evil=true", "base-chance=60" };
  guint64 skipped = 0;

  for (int trial = 0; trial < 40; trial++) {
    g_autofree char *weights = random_weights ("expectimax", 3 + trial % 2);
    g_autofree char *settings = g_strdup_printf ("%s rare-tiles=%d", weights, 1 + trial % 3 / 2);
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", settings, random_position (PICK (rules), 5, 9));

    assert_agrees_with_twin (explanation, FALSE);
    assert_terms_add_up (explanation);
    skipped += explanation->counts.pruned;
  }
  g_assert_cmpuint (skipped, >, 0);
}

static void
test_looks_deeper_as_the_board_fills (void)
{
  static const struct {
    const char *board;
    const char *settings;
    int depth;
  } cases[] = {
    { "2,4,8,16/32,64,128,256/2,4,8,0/0,0,0,0", "depth=2 adaptive-depth=3", 2 },
    { "2,4,8,16/32,64,128,256/2,4,8,16/0,0,0,0", "depth=2 adaptive-depth=3", 3 },
    { "2,4,8,16/32,64,128,256/2,4,8,16/4,8,0,0", "depth=2 adaptive-depth=3", 4 },
    { "2,4,8,16/32,64,128,256/2,4,8,16/4,8,2,0", "depth=2 adaptive-depth=3", 5 },
    { "2,4,8,16/32,64,128,256/2,4,8,16/4,8,2,0", "depth=2 adaptive-depth=1", 3 },
    { "2,4,8,16/32,64,128,256/2,4,8,16/4,8,2,0", "depth=2", 2 },
    { "2,2/4,8", "depth=9 adaptive-depth=3", TA_MAX_DEPTH },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", cases[i].settings, make_position (cases[i].board, ""));

    g_assert_cmpint (explanation->depth, ==, cases[i].depth);
    g_assert_false (explanation->out_of_time);
  }
}

static void
test_a_network_sees_shrunken_tiles_and_scores_real_ones (void)
{
  g_autoptr (TaExplanation) small = explain (
      "learned", "depth=1", make_position ("4096,2048,512,64/2,8,32,32/0,0,4,2/0,0,0,2", ""));
  g_autoptr (TaExplanation) large =
      explain ("learned", "depth=1 shrink-to=4096",
               make_position ("131072,16384,512,64/2,8,32,32/0,0,4,2/0,0,0,2", ""));
  g_autoptr (TaExplanation) merging =
      explain ("learned", "depth=1 shrink-to=4096",
               make_position ("8192,8192,4,2/0,0,0,0/0,0,0,0/0,0,0,0", ""));

  for (guint i = 0; i < small->n_candidates; i++)
    g_assert_cmpmem (large->candidates[i].shares, sizeof large->candidates->shares,
                     small->candidates[i].shares, sizeof small->candidates->shares);
  g_assert_cmpmem (large->standings, large->n_standings * sizeof (TaStanding), small->standings,
                   small->n_standings * sizeof (TaStanding));
  g_assert_cmpfloat (ta_explanation_find (merging, TA_2048_LEFT)->shares[0].raw, ==, 16384);
}

static void
test_a_loss_is_below_every_board_and_worse_when_sooner (void)
{
  for (int trial = 0; trial < 200; trial++) {
    const char *variant = PICK (variants);
    g_autofree char *settings = random_weights ("expectimax", 3);
    g_auto (TaQuestion) question =
        make_question ("expectimax", settings, random_position (variant, 20, 5));
    int top = ta_2048_count_cells (ta_2048_board (&question.position)) + 1;
    TaSearch search;

    ta_search_plan (&search, &question, plain_thinking ()->workspace);
    g_assert_cmpfloat (ta_search_loss_value (&search, 2), <, ta_search_loss_value (&search, 1));
    for (int i = 0; i < 20; i++) {
      TaPosition other = random_position (variant, 10, top);
      Ta2048Board *board = (Ta2048Board *) other.bytes;

      /* A chessboard of the largest and smallest tiles is as rough as a board gets. */
      for (int cell = 0; i < 4 && cell < top - 1; cell++)
        board->ranks[cell] =
            (guint8) ((cell / board->columns + cell % board->columns + i) % 2 ? top : i / 2);
      g_assert_cmpfloat (ta_search_loss_value (&search, 1), <,
                         search.evaluator->value (search.evaluator, &other));
    }
  }
}

static void
test_avoids_dying_even_with_no_weights (void)
{
  /* Left is sure to be stuck. After Down, a new 4 can merge with the one at the top. */
  TaPosition position = make_position ("64,4,32/16,128,256/0,512,8", "");
  g_autoptr (TaExplanation) explanation = explain ("expectimax", "depth=2 " NO_WEIGHTS, position);

  g_assert_cmpuint (explanation->move, ==, TA_2048_DOWN);
  g_assert_cmpstr (explanation->summary, ==,
                   "Down slides two tiles, with no merge yet. Left is worse: any "
                   "new tile ends the game (with Down, the risk is 90%).");
}

static void
test_with_no_weights_takes_the_least_chance_of_losing (void)
{
  int risky = 0;

  for (int trial = 0; trial < 3000; trial++) {
    g_autoptr (TaExplanation) explanation =
        explain ("expectimax", "depth=4 " NO_WEIGHTS, random_position ("rows=3 columns=3", 8, 7));
    guint loss = explanation->n_terms - 1;

    risky += explanation->candidates[0].shares[loss].raw > 0;
    for (guint i = 1; i < explanation->n_candidates; i++)
      g_assert_cmpfloat (explanation->candidates[0].shares[loss].raw, <=,
                         explanation->candidates[i].shares[loss].raw + 1e-5);
  }
  g_assert_cmpint (risky, >, 100);
}

static void
test_calls_ties_forced_moves_and_doom_by_name (void)
{
  g_autoptr (TaExplanation) mirrored = explain (
      "expectimax", "evaluation=lines", make_position ("0,2,2,0/0,8,8,0/0,32,32,0/0,4,4,0", ""));
  g_autoptr (TaExplanation) forced = explain ("expectimax", "", make_position ("2,4,8/0,0,0", ""));
  g_autoptr (TaExplanation) doomed = explain ("expectimax", "", make_position ("8,16/32,0", ""));

  g_assert_cmpuint (mirrored->move, ==, TA_2048_LEFT);
  g_assert_nonnull (strstr (mirrored->summary, "Left or Right is a toss-up"));
  g_assert_cmpstr (forced->summary, ==,
                   "Down slides three tiles, with no merge yet. It is the only legal move.");
  g_assert_nonnull (strstr (doomed->summary, "Every way loses"));
  g_assert_true (ta_game_is_legal (&ta_2048_game, &doomed->question.position, doomed->move));
}

static void
test_the_sentence_names_the_term_that_decided (void)
{
  /* Left makes 4,0/8,16, whose order is 4 + 16/4 + 8/8 = 9. Right makes 0,4/8,16, with 7. */
  TaPosition position = make_position ("2,2/8,16", "");
  g_autoptr (TaExplanation) order =
      explain ("expectimax", "depth=1 " NO_WEIGHTS " snake-order=3 snake-smoothness=1", position);
  /* Left has steps of 1 and 1 between its tiles, and Right of 2 and 1. */
  g_autoptr (TaExplanation) smooth =
      explain ("expectimax", "depth=1 " NO_WEIGHTS " snake-order=3 snake-smoothness=20", position);
  g_autofree char *rough = ta_explanation_tell_drawback (smooth, &smooth->candidates[1]);

  g_assert_cmpstr (order->summary, ==,
                   "Left joins the two 2s in the top row, and keeps 8, 16 in the bottom row. Right "
                   "is nearly as good overall, but unlike Left, it does not put 4 in the top left "
                   "corner.");
  g_assert_cmpstr (rough, ==, "it leaves a small 4 next to the 16");
}

static void
test_the_sentence_blames_a_loss_and_not_a_term (void)
{
  g_autoptr (TaExplanation) explanation = explain (
      "expectimax", "", make_position ("2048,1024,512,256/4,8,16,128/2,4,32,64/8,2,4,0", ""));

  g_assert_cmpstr (explanation->summary, ==,
                   "Right slides three tiles, and keeps 2048, 1024, 512, 256 in the top row. Down "
                   "is far worse: any new tile ends the game (with Right, the risk is 10%).");
}

static void
test_the_sentence_admits_a_gamble (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "depth=2", make_position ("2,4/8,0", ""));

  g_assert_true (g_str_has_prefix (explanation->summary,
                                   "Right is a gamble: it risks losing the game (10%, against 0% "
                                   "with Down), but does better if it survives."));
}

static void
test_a_time_limit_only_decides_the_depth (void)
{
  static const char *const agents[] = { "expectimax", "minimax", "gradient" };

  for (guint i = 0; i < G_N_ELEMENTS (agents); i++) {
    TaPosition position = random_position ("rows=10 columns=10 base=7", 70, 5);
    g_autoptr (TaExplanation) hurried = explain (agents[i], "depth=10 time-limit=20", position);
    g_autofree char *settings = g_strdup_printf ("depth=%d", hurried->depth);
    g_autoptr (TaExplanation) calm = explain (agents[i], settings, position);

    g_assert_true (hurried->out_of_time);
    g_assert_cmpuint (hurried->counts.nodes, ==, calm->counts.nodes);
    for (guint place = 0; place < calm->n_candidates; place++)
      g_assert_cmpmem (hurried->candidates[place].shares, sizeof calm->candidates->shares,
                       calm->candidates[place].shares, sizeof calm->candidates->shares);
  }
}

static void
cancel_at_depth_two (const TaExplanation *draft, gpointer cancellable)
{
  if (draft->depth == 2)
    g_cancellable_cancel (cancellable);
}

static void
test_a_cancelled_search_gives_no_answer (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (TaQuestion) question =
      make_question ("expectimax", "depth=10", random_position ("rows=8 columns=8", 70, 5));
  TaThinking thinking = { .workspace = plain_thinking ()->workspace,
                          .cancellable = cancellable,
                          .publish = cancel_at_depth_two,
                          .publish_data = cancellable };

  g_assert_null (ta_search_decide (&question, &thinking, NULL));
}

static void
test_the_lit_cells_are_those_behind_a_term (void)
{
  g_autoptr (TaExplanation) explanation =
      explain ("expectimax", "", make_position ("8,2,0/4,0,0", ""));
  const float empty[] = { 0, 0, 1, 0, 1, 1 };
  const float rough[] = { -1, -2.0F / 3, 0, -1.0F / 3, 0, 0 };
  const float corner[] = { 1, 0, 0, 0, 0, 0 };

  g_assert_cmpmem (explanation->standings[0].cells, sizeof empty, empty, sizeof empty);
  g_assert_cmpmem (explanation->standings[1].cells, sizeof rough, rough, sizeof rough);
  g_assert_cmpmem (explanation->standings[3].cells, sizeof corner, corner, sizeof corner);
  g_assert_cmpfloat (explanation->standings[1].share.contribution, ==, -1.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/values-are-those-of-the-cases", test_values_are_those_of_the_cases);
  g_test_add_func ("/search/agrees-with-a-brute-force-twin", test_agrees_with_a_brute_force_twin);
  g_test_add_func ("/search/tiles-past-32768-stay-correct", test_tiles_past_32768_stay_correct);
  g_test_add_func ("/search/skips-rare-tiles-as-the-twin-does",
                   test_skips_rare_tiles_as_the_twin_does);
  g_test_add_func ("/search/looks-deeper-as-the-board-fills", test_looks_deeper_as_the_board_fills);
  g_test_add_func ("/search/a-network-sees-shrunken-tiles-and-scores-real-ones",
                   test_a_network_sees_shrunken_tiles_and_scores_real_ones);
  g_test_add_func ("/search/a-loss-is-below-every-board-and-worse-when-sooner",
                   test_a_loss_is_below_every_board_and_worse_when_sooner);
  g_test_add_func ("/search/avoids-dying-even-with-no-weights",
                   test_avoids_dying_even_with_no_weights);
  g_test_add_func ("/search/calls-ties-forced-moves-and-doom-by-name",
                   test_calls_ties_forced_moves_and_doom_by_name);
  g_test_add_func ("/search/the-sentence-names-the-term-that-decided",
                   test_the_sentence_names_the_term_that_decided);
  g_test_add_func ("/search/a-time-limit-only-decides-the-depth",
                   test_a_time_limit_only_decides_the_depth);
  g_test_add_func ("/search/a-cancelled-search-gives-no-answer",
                   test_a_cancelled_search_gives_no_answer);
  g_test_add_func ("/search/the-lit-cells-are-those-behind-a-term",
                   test_the_lit_cells_are_those_behind_a_term);
  g_test_add_func ("/search/with-no-weights-takes-the-least-chance-of-losing",
                   test_with_no_weights_takes_the_least_chance_of_losing);
  g_test_add_func ("/search/the-sentence-admits-a-gamble", test_the_sentence_admits_a_gamble);
  g_test_add_func ("/search/the-sentence-blames-a-loss-and-not-a-term",
                   test_the_sentence_blames_a_loss_and_not_a_term);
  return g_test_run ();
}

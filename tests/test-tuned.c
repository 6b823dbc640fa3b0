/* Vectors, tables, threads and a full cache may change the time of a search, and nothing else. */
#include "games/2048/rater-avx2.h"
#include "search/backup.h"
#include "search/parallel.h"
#include "support.h"

#define PICK(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])
#define OPEN_BOARD "2,0,2,0/8,4,0,0/4,8,32,64/4,32,128,512"
#define CROWDED_BOARD "2,0,2,16/8,4,16,2/4,8,32,64/4,32,128,512"

typedef enum {
  READABLE,
  PACKED,
  FANS,
} Path;

typedef struct {
  double value;
  guint64 shortcuts;
  TaCounts levels[TA_MAX_PLIES];
  TaShare shares[TA_MAX_TERMS];
} Findings;

static Findings
search_with (TaSearch search, const TaPosition *position, TaWorkspace *workspace)
{
  Findings findings = { 0 };

  ta_search_begin (&search, workspace, search.depth);
  findings.value = ta_search_value (&search, position, search.depth, TA_FULL_WINDOW);
  memcpy (findings.levels, search.levels, sizeof search.levels);
  findings.shortcuts = search.shortcuts;
  ta_backup_shares (&search, workspace, position, search.depth, findings.shares);
  return findings;
}

static void
compare_outcomes (TaSearch *search, const TaPosition *position)
{
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = search->game->outcomes (position, outcomes);
  double values[TA_MAX_BRANCHES];

  g_assert_true (search->evaluator->value_outcomes (search, position, outcomes, count, values));
  for (guint i = 0; i < count; i++) {
    TaPosition next = *position;

    search->game->apply (&next, outcomes[i].move);
    g_assert_cmpfloat (values[i], ==, ta_search_value (search, &next, 1, TA_FULL_WINDOW));
  }
}

/* Says which path takes this question. */
static Path
compare_with_readable (const TaQuestion *question, TaWorkspace *workspace)
{
  TaEvaluator *evaluator;
  TaEvaluator planned;
  TaPosition next = question->position;
  TaBranch moves[TA_MAX_BRANCHES];
  Findings fast, slow;
  Path path = READABLE;
  TaSearch search;

  ta_search_plan (&search, question, workspace);
  if (search.game->moves (&next, moves) == 0)
    return READABLE;
  search.game->apply (&next, moves[0].move);
  evaluator = (TaEvaluator *) search.evaluator;
  planned = *evaluator;
  if (planned.tuned != NULL && search.method == TA_METHOD_EXPECTIMAX &&
      planned.tuned->expectimax (&search, &next, 1, &fast.value))
    path = PACKED;
  else if (planned.search_faster != NULL &&
           planned.search_faster (&search, &next, 1, TA_FULL_WINDOW, &fast.value))
    path = FANS;
  fast = search_with (search, &question->position, workspace);
  evaluator->tuned = NULL;
  evaluator->search_faster = NULL;
  slow = search_with (search, &question->position, workspace);
  if (path == FANS)
    compare_outcomes (&search, &next);
  *evaluator = planned;

  g_assert_cmpfloat (fast.value, ==, slow.value);
  g_assert_cmpmem (fast.levels, sizeof fast.levels, slow.levels, sizeof slow.levels);
  if (search.method == TA_METHOD_ALPHABETA)
    g_assert_cmpuint (fast.shortcuts, ==, slow.shortcuts);
  for (guint term = 0; term <= evaluator->n_terms; term++) {
    assert_close (fast.shares[term].raw, slow.shares[term].raw);
    assert_close (fast.shares[term].contribution, slow.shares[term].contribution);
  }
  return path;
}

/* The roughest board that can be packed, on which the slopes of `snake` pass 255. */
static TaPosition
pick_position (const char *rules, int trial)
{
  if (trial == 0)
    return make_position ("2,4096,2,2048/4096,2,16384,2/2,16384,2,8192/2048,2,8192,0", rules);
  return random_position (rules, trial % 2 == 0 ? 8 : 25, trial % 3 == 0 ? 15 : 6);
}

static void
test_matches_the_readable_search (gconstpointer portable)
{
  static const char *const players[][2] = {
    { "expectimax", "evaluation=snake" },
    { "expectimax", "snake-empty=0.7 snake-smoothness=3.3 snake-corner=0 snake-order=0.01" },
    { "expectimax", "snake-smoothness=0 snake-monotonicity=0 snake-order=0" }, /* Many ties. */
    { "expectimax", "evaluation=lines" },
    { "expectimax", "evaluation=lines lines-size=0.3 lines-monotonicity-exponent=2.7" },
    { "learned", "shrink-to=off" },
    { "learned", "shrink-to=2048" },
    { "learned", "network=large" },
  };
  static const char *const rules[] = {
    "", "", "base-chance=100", "base-chance=0", "base-chance=33", "base=3"
  };
  static const char *const extras[] = { "rare-tiles=0", "cache=true", "rare-tiles=1",
                                        "rare-tiles=2", "cache=false" };
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  if (portable)
    g_setenv ("THINKALOUD_PORTABLE", "1", TRUE);
  else
    g_unsetenv ("THINKALOUD_PORTABLE");
  if (portable)
    g_assert_null (ta_2048_avx2_rates ());
  else if (ta_2048_avx2_rates () == NULL) {
    g_test_skip ("This processor has no AVX2");
    return;
  }
  for (guint player = 0; player < G_N_ELEMENTS (players); player++) {
    int taken = 0;

    for (int trial = 0; trial < 30; trial++) {
      int depth = trial % 10 == 4 ? 4 : 1 + g_test_rand_int_range (0, 3);
      g_autofree char *settings =
          g_strdup_printf ("depth=%d %s %s", depth, players[player][1], PICK (extras));
      g_auto (TaQuestion) question = make_question (
          players[player][0], settings, pick_position (trial == 0 ? "" : PICK (rules), trial));

      taken += compare_with_readable (&question, workspace) == PACKED;
    }
    g_assert_cmpint (taken, >, 10);
  }
}

/* Two 32768s make a tile that four bits cannot hold, so the search must leave the packed boards. */
static void
test_tiles_of_32768_and_more_stay_right (void)
{
  static const struct {
    const char *board;
    gboolean packed;
  } cases[] = {
    { "32768,16384,8192,4096/256,512,1024,2048/0,2,8,64/0,0,2,4", TRUE },
    { "16384,16384,8192,4096/4,2,8,16/0,2,0,0/0,0,0,0", TRUE },
    { "32768,16384,16384,0/4,2,8,16/0,2,0,0/0,0,0,0", FALSE },
    { "32768,32768,8,2/4,2,8,16/0,2,0,0/0,0,0,0", FALSE },
    { "131072,65536,32768,2/4,2,8,16/0,2,0,0/0,0,0,0", FALSE },
  };
  static const char *const players[][2] = { { "expectimax", "depth=3" },
                                            { "expectimax", "depth=3 evaluation=lines" },
                                            { "learned", "depth=3" } };
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    for (guint player = 0; player < G_N_ELEMENTS (players); player++) {
      g_auto (TaQuestion) question = make_question (players[player][0], players[player][1],
                                                    make_position (cases[i].board, ""));

      g_assert_cmpint (compare_with_readable (&question, workspace) == PACKED, ==, cases[i].packed);
    }
  }
}

/* A deep search keeps a copy of the weights, which must not outlast them. */
static void
test_a_deep_search_follows_a_change_of_network (void)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  for (int i = 0; i < 3; i++) {
    /* A network that cannot be read has weights of 0. */
    g_auto (TaQuestion) question =
        make_question ("learned", i == 1 ? "depth=4 weights=missing.weights" : "depth=4",
                       make_position (CROWDED_BOARD, ""));

    g_assert_cmpint (compare_with_readable (&question, workspace), ==, PACKED);
  }
}

static void
test_fans_match_the_readable_search (void)
{
  static const char *const players[][2] = {
    { "expectimax", "snake-empty=0.7 snake-order=0.01" },
    { "expectimax", "evaluation=gradient rare-tiles=1" },
    { "expectimax", "evaluation=gradient cache=false" },
    { "minimax", "evaluation=snake" },
    { "minimax", "snake-smoothness=0 snake-monotonicity=0 snake-order=0" }, /* Many ties. */
    { "minimax", "evaluation=gradient gradient-matrix=0.3 ordering=false" },
    { "minimax", "pruning=false" },
    { "minimax", "evaluation=lines" },
    { "minimax", "evaluation=lines lines-size=0.3 lines-monotonicity-exponent=2.7" },
    { "minimax", "cache=false" },
  };
  static const char *const rules[] = {
    "evil=true",
    "base=3",
    "rows=5 columns=5",
    "rows=5 columns=5 evil=true base=10",
    "rows=2 columns=2",
    "rows=3 columns=3 base-chance=0",
    "rows=2 columns=7 base-chance=100",
    "rows=10 columns=3 base-chance=33",
  };
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  for (guint player = 0; player < G_N_ELEMENTS (players); player++) {
    for (guint trial = 0; trial < 4 * G_N_ELEMENTS (rules); trial++) {
      guint round = trial / G_N_ELEMENTS (rules);
      g_autofree char *settings =
          g_strdup_printf ("depth=%d %s", round < 2 ? 2 : 3, players[player][1]);
      g_auto (TaQuestion) question =
          make_question (players[player][0], settings,
                         random_position (rules[trial % G_N_ELEMENTS (rules)], round < 2 ? 50 : 8,
                                          round % 2 == 0 ? 5 : 40));

      g_assert_cmpint (compare_with_readable (&question, workspace), ==, FANS);
    }
  }
}

/* Slopes are steepest where the largest and the smallest tiles take turns. */
static void
test_fans_leave_slopes_that_outgrow_a_byte (void)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  for (int top = 44; top <= 56; top += 4) {
    TaPosition position = random_position ("rows=10 columns=10", 0, 1);
    guint8 *ranks = ((Ta2048Board *) position.bytes)->ranks;

    for (int cell = 0; cell < 100; cell++)
      ranks[cell] = (guint8) (cell < 2 ? 0 : (cell + cell / 10) % 2 == 0 ? top : 1);
    for (int player = 0; player < 2; player++) {
      g_auto (TaQuestion) question =
          make_question (player == 0 ? "expectimax" : "minimax", "depth=2", position);

      g_assert_cmpint (compare_with_readable (&question, workspace), ==,
                       top <= 48 ? FANS : READABLE);
    }
  }
}

static void
assert_same_candidates (const TaExplanation *a, const TaExplanation *b)
{
  g_assert_cmpuint (a->n_candidates, ==, b->n_candidates);
  for (guint i = 0; i < a->n_candidates; i++) {
    g_assert_cmpuint (a->candidates[i].move, ==, b->candidates[i].move);
    g_assert_cmpfloat (a->candidates[i].value, ==, b->candidates[i].value);
    g_assert_cmpmem (a->candidates[i].shares, sizeof a->candidates->shares, b->candidates[i].shares,
                     sizeof b->candidates->shares);
  }
}

static void
test_threads_change_no_value_and_no_count (void)
{
  static const char *const cases[][3] = {
    { "expectimax", "depth=5", OPEN_BOARD },
    { "expectimax", "depth=6 evaluation=lines rare-tiles=1", OPEN_BOARD },
    { "learned", "depth=5 rare-tiles=1", OPEN_BOARD },
    { "expectimax", "depth=5", "2,0,8/0,0,4/16,0,2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TaQuestion) question =
        make_question (cases[i][0], cases[i][1], make_position (cases[i][2], ""));
    TaThinking thinking = *plain_thinking ();
    g_autoptr (TaExplanation) alone = ta_decide (&question, &thinking, NULL);
    TaSearch search;

    ta_search_plan (&search, &question, thinking.workspace);
    ta_search_begin (&search, thinking.workspace, search.depth);
    g_assert_cmpuint (ta_search_ahead (&search, &question.position, search.depth, 2), >, 0);
    for (thinking.threads = 2; thinking.threads <= 7; thinking.threads += 5) {
      g_autoptr (TaExplanation) shared = ta_decide (&question, &thinking, NULL);

      assert_same_candidates (shared, alone);
      g_assert_cmpmem (&shared->counts, sizeof (TaCounts), &alone->counts, sizeof (TaCounts));
    }
  }
}

static void
test_a_crowded_cache_changes_no_value (void)
{
  g_auto (TaQuestion) question =
      make_question ("expectimax", "depth=5", make_position (OPEN_BOARD, ""));
  g_autoptr (TaExplanation) roomy = ta_decide (&question, plain_thinking (), NULL);

  for (guint threads = 1; threads <= 4; threads += 3) {
    TaSearch search;

    ta_search_plan (&search, &question, plain_thinking ()->workspace);
    ta_search_begin (&search, plain_thinking ()->workspace, 2); /* Room for far too few. */
    ta_search_ahead (&search, &question.position, 5, threads);
    g_assert_cmpfloat (ta_search_value (&search, &question.position, 5, TA_FULL_WINDOW), ==,
                       roomy->candidates[0].value);
    g_assert_true (search.cache->crowded);
  }
}

/* Stopping leaves claims unsettled, for which no thread may wait, then or in the next search. */
static void
test_threads_that_run_out_of_time_leave_a_true_answer (void)
{
  TaThinking thinking = { .workspace = plain_thinking ()->workspace, .threads = 4 };
  TaPosition position = make_position (OPEN_BOARD, "");

  for (int limit = 1; limit <= 16; limit *= 2) {
    g_autofree char *hurry = g_strdup_printf ("depth=10 time-limit=%d", limit);
    g_auto (TaQuestion) question = make_question ("expectimax", hurry, position);
    g_autoptr (TaExplanation) hurried = ta_decide (&question, &thinking, NULL);
    g_autofree char *depth = g_strdup_printf ("depth=%d", hurried->depth);
    g_autoptr (TaExplanation) calm = explain ("expectimax", depth, position);

    g_assert_true (hurried->out_of_time);
    assert_same_candidates (hurried, calm);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tuned/tables-match-the-readable-search", "portable",
                        test_matches_the_readable_search);
  g_test_add_data_func ("/tuned/vectors-match-the-readable-search", NULL,
                        test_matches_the_readable_search);
  g_test_add_func ("/tuned/a-deep-search-follows-a-change-of-network",
                   test_a_deep_search_follows_a_change_of_network);
  g_test_add_func ("/tuned/fans-match-the-readable-search", test_fans_match_the_readable_search);
  g_test_add_func ("/tuned/fans-leave-slopes-that-outgrow-a-byte",
                   test_fans_leave_slopes_that_outgrow_a_byte);
  g_test_add_func ("/tuned/tiles-of-32768-and-more-stay-right",
                   test_tiles_of_32768_and_more_stay_right);
  g_test_add_func ("/tuned/threads-change-no-value-and-no-count",
                   test_threads_change_no_value_and_no_count);
  g_test_add_func ("/tuned/a-crowded-cache-changes-no-value",
                   test_a_crowded_cache_changes_no_value);
  g_test_add_func ("/tuned/threads-that-run-out-of-time-leave-a-true-answer",
                   test_threads_that_run_out_of_time_leave_a_true_answer);
  return g_test_run ();
}

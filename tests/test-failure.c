/* An agent that cannot decide: its message must reach whoever asked, and nothing may be played. */
#include "core/session.h"
#include "lab/runner.h"
#include "review/comparison.h"
#include "review/review.h"
#include "support.h"

#define LARGEST_BEARABLE 5 /* The rank of a 32. */

static int times_asked;

/* Plays like Expectimax until there is a large tile, and then names the board. */
static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  g_autofree char *board = question->game->print (&question->position);

  g_atomic_int_inc (&times_asked);
  if (question->game->milestones->reached (&question->position) < LARGEST_BEARABLE)
    return find_agent ("expectimax")->decide (question, thinking, error);
  ta_fail (error, "Too large: %s", board);
  return NULL;
}

static TaAgent fragile;

static TaMatch *
start (const char *position)
{
  return start_match (&ta_2048_game, "", 1, position);
}

static void
test_a_session_pauses_and_asks_again_only_when_told (void)
{
  g_autoptr (TaPlayer) player = ta_player_new (&fragile, TA_DEFAULTS_PLAY);
  g_autoptr (TaSession) session = ta_session_new (start ("16,16/2,4"), player);
  int asked;

  ta_session_set_running (session, TRUE);
  spin_until_idle ();
  g_assert_true (g_str_has_prefix (ta_session_get_error (session)->message, "Too large: "));
  g_assert_false (ta_session_is_running (session));
  g_assert_false (ta_session_is_thinking (session));
  g_assert_null (ta_session_get_explanation (session));
  g_assert_cmpuint (ta_match_get_cursor (ta_session_get_match (session)), ==, 1);

  asked = times_asked;
  ta_session_set_watched (session, TRUE);
  spin_until_idle ();
  g_assert_cmpint (times_asked, ==, asked);
  ta_session_step (session);
  spin_until_idle ();
  g_assert_cmpint (times_asked, ==, asked + 1);
  g_assert_nonnull (ta_session_get_error (session));

  ta_session_seek (session, 0);
  spin_until_idle ();
  g_assert_null (ta_session_get_error (session));
  g_assert_nonnull (ta_session_get_explanation (session));
}

static void
test_a_comparison_says_why_it_has_no_round (void)
{
  g_autoptr (TaPlayer) sound = ta_player_new (find_agent ("expectimax"), TA_DEFAULTS_PLAY);
  g_autoptr (TaPlayer) player = ta_player_new (&fragile, TA_DEFAULTS_PLAY);

  for (int thinker_fails = FALSE; thinker_fails <= TRUE; thinker_fails++) {
    g_autoptr (TaSession) session =
        ta_session_new (start ("32,0/2,4"), thinker_fails ? player : sound);
    g_autoptr (TaComparison) comparison = NULL;

    ta_session_set_watched (session, TRUE);
    comparison = ta_comparison_new (session, sound, player);
    spin_until_idle ();
    g_assert_cmpstr (ta_comparison_get_error (comparison)->message, ==, "Too large: 32,0/2,4");
    g_assert_false (ta_comparison_is_thinking (comparison));
  }
}

static void
test_a_batch_reports_its_earliest_failure (void)
{
  g_autoptr (TaSettings) rules = make_rules ("");
  g_autoptr (TaSettings) settings = make_settings ("expectimax", "depth=1");
  g_autoptr (GError) alone = NULL;
  g_autoptr (GError) together = NULL;
  g_autoptr (TaPlayer) player = ta_player_new_with (&fragile, settings);
  TaBatch batch = { &ta_2048_game, rules, { player }, .games = 50, .threads = 1 };

  g_array_unref (ta_batch_run (&batch, &alone));
  batch.threads = 4;
  g_array_unref (ta_batch_run (&batch, &together));
  g_assert_cmpstr (alone->message, ==, together->message);
  assert_error_says (&alone, "Too large");
}

static void
test_the_lab_names_the_contestant (void)
{
  g_autoptr (TaExperiment) experiment = ta_experiment_new (&ta_2048_game);
  g_autoptr (TaSettings) settings = make_settings ("expectimax", "depth=1");
  g_autoptr (TaPlayer) player = ta_player_new_with (&fragile, settings);
  GError *error = NULL;
  TaRunner *runner;

  ta_player_set_name (player, "Glass");
  ta_experiment_set_entry (experiment, 0, player);
  runner = ta_runner_new (experiment, 2);
  ta_runner_wait (runner, NULL);
  g_assert_false (ta_runner_finish (runner, experiment, &error));
  assert_error_says (&error, "The games of Glass stopped. Too large");
  g_assert_cmpuint (ta_experiment_count_finished (experiment), ==, 0);
}

static void
test_a_review_fails_whole (void)
{
  g_autoptr (TaSettings) settings = make_settings ("expectimax", "depth=1");
  g_autoptr (TaPlayer) judge = ta_player_new_with (&fragile, settings);
  g_autoptr (TaMatch) match = start ("16,16,0/2,4,0/0,0,0");
  GError *error = NULL;

  play_moves (match, find_agent ("expectimax"), settings, 3);
  g_assert_null (ta_review_new (match, judge, NULL, NULL, &error));
  assert_error_says (&error, "Too large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fragile = *find_agent ("expectimax");
  fragile.decide = decide;
  g_test_add_func ("/failure/session", test_a_session_pauses_and_asks_again_only_when_told);
  g_test_add_func ("/failure/comparison", test_a_comparison_says_why_it_has_no_round);
  g_test_add_func ("/failure/batch", test_a_batch_reports_its_earliest_failure);
  g_test_add_func ("/failure/lab", test_the_lab_names_the_contestant);
  g_test_add_func ("/failure/review", test_a_review_fails_whole);
  return g_test_run ();
}

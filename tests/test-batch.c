#include "lab/report.h"
#include "search/random-agent.h"
#include "support.h"
#include "toy-game.h"

static void
test_the_interval_is_students (void)
{
  /* Two-sided 95% points of t, from the printed tables. */
  static const double points[][2] = { { 1, 12.706 }, { 2, 4.303 },  { 5, 2.571 },
                                      { 10, 2.228 }, { 99, 1.984 }, { 100000, 1.960 } };
  TaSample sample = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++) {
    double freedom = points[i][0];
    TaSample unit = { (guint) freedom + 1, 0, freedom * (freedom + 1) };

    g_assert_cmpfloat_with_epsilon (ta_sample_margin (&unit), points[i][1], 0.0005);
  }
  for (int value = 1; value <= 7; value += 3)
    ta_sample_add (&sample, value);
  g_assert_cmpfloat (sample.mean, ==, 4);
  g_assert_cmpfloat (ta_sample_sd (&sample), ==, 3);
}

static void
check_memory (const TaGameRow *row, const TaMatch *match, gpointer unused)
{
  const ToyMemory *memory =
      g_bytes_get_data (ta_match_get_knowledge (match, &toy_counter, 1), NULL);

  g_assert_cmpuint (memory->games_seen, ==, row->index + 1);
  g_assert_cmpint (row->result, ==, row->score > 7.5 ? TA_RESULT_WIN : TA_RESULT_LOSS);
}

static void
test_a_learner_keeps_its_knowledge_through_a_run_for_two (void)
{
  g_autoptr (TaSettings) none = ta_settings_new (NULL, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaPlayer) first = ta_player_new_with (&ta_random_agent, none);
  g_autoptr (TaPlayer) second = ta_player_new_with (&toy_counter, none);
  TaBatch batch = { &toy_game, none, { first, second }, 10, 2000, 2, NULL, check_memory };
  g_autoptr (GArray) rows = ta_batch_run (&batch, NULL);
  g_autoptr (JsonObject) report = ta_report_to_json (&batch, rows, 0);
  g_autofree char *csv = ta_report_to_csv (&batch, rows);

  /* Three cards of five beat the other two in 8 of the 10 ways to choose them. */
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (report, "wins") / 2000, 0.8, 0.03);
  g_assert_true (
      g_str_has_prefix (csv, "game,seed,agent,score,moves,capped,result,opponent\ntoy,10,random,"));
}

static void
cancel_after_three (const TaGameRow *row, const TaMatch *match, gpointer cancellable)
{
  if (row->index == 2)
    g_cancellable_cancel (cancellable);
}

static void
test_stopping_keeps_the_finished_games (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TaSettings) rules = make_rules ("");
  TaBatch batch = { &ta_2048_game,
                    rules,
                    { make_contestant (&ta_2048_game, "expectimax", "depth=1") },
                    1,
                    1000,
                    1,
                    cancellable,
                    cancel_after_three,
                    cancellable };
  g_autoptr (GArray) rows = ta_batch_run (&batch, NULL);

  g_assert_cmpuint (rows->len, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/the-interval-is-students", test_the_interval_is_students);
  g_test_add_func ("/batch/a-learner-keeps-its-knowledge-through-a-run-for-two",
                   test_a_learner_keeps_its_knowledge_through_a_run_for_two);
  g_test_add_func ("/batch/stopping-keeps-the-finished-games",
                   test_stopping_keeps_the_finished_games);
  return g_test_run ();
}

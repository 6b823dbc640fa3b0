#include <math.h>

#include "games/games.h"
#include "lab/experiment-file.h"
#include "lab/experiment-text.h"
#include "lab/plot.h"
#include "lab/recipes.h"
#include "lab/runner.h"
#include "lab/verdict.h"
#include "support.h"

static void
enter (TaExperiment *experiment, const char *name, const char *agent, const char *assignments)
{
  TaContestant player = make_contestant (experiment->game, agent, assignments);

  ta_experiment_set_entry (experiment, experiment->n_entries, name, player.agent, player.settings);
  ta_settings_unref (player.settings);
}

static TaExperiment *
make_experiment (const char *game, const char *first, const char *second, guint games)
{
  TaExperiment *experiment = ta_experiment_new (ta_games_find (game, NULL));

  enter (experiment, NULL, first, "");
  enter (experiment, NULL, second, "");
  experiment->games = games;
  return experiment;
}

static void
run_to_the_end (TaExperiment *experiment)
{
  TaRunner *runner = ta_runner_new (experiment, 3);

  while (ta_runner_collect (runner, experiment))
    g_usleep (1000);
  ta_runner_finish (runner, experiment);
  g_assert_true (ta_experiment_is_complete (experiment));
}

static void
assert_rows_are_the_batches (const TaExperiment *experiment)
{
  for (guint i = 0; i < experiment->n_entries * ta_experiment_count_runs (experiment); i++) {
    guint place = i % experiment->n_entries, run = i / experiment->n_entries;
    TaBatch batch = ta_experiment_make_batch (experiment, place, run);
    g_autoptr (GArray) rows = ta_batch_run (&batch);

    for (guint game = 0; game < experiment->games; game++) {
      const TaGameRow *row =
          ta_experiment_get_row (experiment, place, run * experiment->games + game);

      g_assert_cmpuint (row->seed, ==, g_array_index (rows, TaGameRow, game).seed);
      g_assert_cmpfloat (row->score, ==, g_array_index (rows, TaGameRow, game).score);
      g_assert_cmpuint (row->moves, ==, g_array_index (rows, TaGameRow, game).moves);
    }
    ta_experiment_clear_batch (&batch);
  }
}

static void
test_stopping_keeps_the_games_and_resuming_adds_the_rest (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 3000);
  TaRunner *runner = ta_runner_new (experiment, 2);
  guint finished;

  while (ta_experiment_count_finished (experiment) == 0)
    ta_runner_collect (runner, experiment);
  ta_runner_set_paused (runner, TRUE);
  g_usleep (20000);
  ta_runner_collect (runner, experiment);
  finished = ta_experiment_count_finished (experiment);
  g_usleep (20000);
  ta_runner_finish (runner, experiment);
  /* Each thread can have been at the last move of a game. */
  g_assert_cmpuint (ta_experiment_count_finished (experiment) - finished, <=, 4);
  run_to_the_end (experiment);
  assert_rows_are_the_batches (experiment);
}

static void
test_a_learner_starts_each_run_afresh_and_any_game_replays (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("alcatraz", "learner", "random", 40);
  g_autoptr (TaMatch) match = NULL;

  ta_experiment_set_opponent (experiment, ta_game_find_agent (experiment->game, "habitual", NULL));
  experiment->runs = 6;
  run_to_the_end (experiment);
  assert_rows_are_the_batches (experiment);
  g_assert_cmpuint (ta_verdict_reach (experiment).trials, ==, 6);
  match = ta_experiment_replay (experiment, 0, 117, NULL);
  g_assert_cmpuint (ta_match_get_seed (match), ==, 118);
  g_assert_cmpuint (ta_match_get_length (match), ==,
                    ta_experiment_get_row (experiment, 0, 117)->moves);
}

/* Every contestant is the same agent, on seeds of its own. */
static double
count_false_alarms (guint entries)
{
  const guint trials = 1000, games = 20;
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "greedy", games);
  g_autoptr (GArray) rows =
      run_batch ((TaBatch){ experiment->game,
                            ta_settings_ref (experiment->rules),
                            { make_contestant (experiment->game, "random", "") },
                            .games = trials * games * entries,
                            .threads = 2 });
  const TaGameRow *next = (const TaGameRow *) rows->data;
  double alarms = 0;

  while (experiment->n_entries < entries)
    enter (experiment, NULL, "greedy", "");
  for (guint trial = 0; trial < trials; trial++) {
    for (guint i = 0; i < games * entries; i++) {
      TaGameRow row = *next++;

      row.index = i / entries;
      ta_experiment_put_row (experiment, i % entries, row);
    }
    alarms += ta_verdict_reach (experiment).kind == TA_VERDICT_CLEAR;
  }
  g_test_message ("False alarms among %u: %.3f", entries, alarms / trials);
  return alarms / trials;
}

static void
test_equals_are_told_apart_one_time_in_twenty (void)
{
  g_assert_cmpfloat_with_epsilon (count_false_alarms (2), 0.05, 0.02);
  g_assert_cmpfloat (count_false_alarms (3), <, 0.05);
}

/* Student's own example: Cushny and Peebles' hours of sleep, with a paired t of 4.06. */
static void
test_the_verdict_is_a_paired_t_test (void)
{
  static const double hours[2][10] = { { .7, -1.6, -.2, -1.2, -.1, 3.4, 3.7, .8, 0, 2 },
                                       { 1.9, .8, 1.1, .1, -.1, 4.4, 5.5, 1.6, 4.6, 3.4 } };
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 11);
  g_autoptr (TaExperiment) confirmation = NULL;
  g_autofree char *words = NULL;
  TaVerdict verdict;

  for (guint i = 0; i < 20; i++)
    ta_experiment_put_row (experiment, i / 10,
                           (TaGameRow){ i % 10, .score = hours[i / 10][i % 10], .moves = 1 });
  verdict = ta_verdict_reach (experiment);
  words = ta_verdict_tell (&verdict, experiment);
  g_assert_cmpfloat_with_epsilon (verdict.margin, 0.8799, 1e-4);
  g_assert_cmpstr (words, ==,
                   "Provisional: B (Random) is better than A (Greedy) by 1.58\u00a0±\u00a00.88 "
                   "points, after 10 games.");
  confirmation = ta_verdict_make_confirmation (&verdict, experiment);
  g_assert_cmpuint (confirmation->seed, ==, 12);

  /* With a third there are three pairs, and the quantile of t rises from 2.262 to 2.933. */
  enter (experiment, NULL, "random", "");
  for (guint i = 0; i < 30; i++)
    ta_experiment_put_row (
        experiment, i / 10,
        (TaGameRow){ i % 10, .score = i < 20 ? hours[i / 10][i % 10] : -100, .moves = 1 });
  g_assert_cmpfloat_with_epsilon (ta_verdict_reach (experiment).margin, 0.8799 * 2.933 / 2.262,
                                  1e-3);
}

static void
test_a_sweep_leaves_out_repeated_values (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("2048", "expectimax", "random", 10);

  ta_experiment_sweep (experiment,
                       ta_settings_find (experiment->entries[0].player.settings, "depth"), 1, 3, 6);
  g_assert_cmpuint (experiment->n_entries, ==, 3);
  g_assert_cmpstr (experiment->entries[2].name, ==, "Depth 3");
  g_assert_nonnull (ta_chart_title (TA_CHART_SWEEP, experiment));
}

static void
test_names_stay_text_in_csv (void)
{
  g_autoptr (TaExperiment) experiment = ta_experiment_new (ta_games_find ("matrix", NULL));
  g_autofree char *csv = NULL;

  enter (experiment, "=1+1", "greedy", "potential=2");
  enter (experiment, "<b>, \"x\"", "random", "");
  experiment->games = 1;
  run_to_the_end (experiment);
  csv = ta_experiment_to_csv (experiment);
  g_assert_true (g_str_has_prefix (csv, "game,seed,agent,score,moves,"));
  g_assert_nonnull (strstr (csv, ",A,\"'=1+1\",1,potential=2,\n"));
  g_assert_nonnull (strstr (csv, ",B,\"<b>, \"\"x\"\"\",1,,\n"));
}

static TaExperiment *
read_experiment (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ta_experiment_from_bytes (bytes, error);
}

static void
test_every_recipe_runs_plots_and_reads_back (void)
{
  for (const TaRecipe *recipe = ta_recipes; recipe->title != NULL; recipe++) {
    g_autoptr (TaExperiment) experiment = ta_recipe_make (recipe);
    g_autoptr (TaExperiment) read = NULL;
    g_autofree char *text = NULL;
    g_autofree char *again = NULL;

    g_assert_true (ta_experiment_check (experiment, NULL));
    experiment->games = experiment->runs = 1;
    if (ta_settings_has (experiment->rules, "max-moves"))
      ta_settings_set (&experiment->rules, "max-moves", 40);
    run_to_the_end (experiment);
    for (TaChart chart = 0; chart < TA_N_CHARTS; chart++) {
      g_autoptr (TaPlot) plot =
          ta_chart_title (chart, experiment) != NULL ? ta_chart_plot (chart, experiment) : NULL;

      g_assert_true (plot == NULL || plot->series[experiment->n_entries - 1]->len > 0);
    }
    text = ta_experiment_to_text (experiment);
    read = read_experiment (text, NULL);
    again = ta_experiment_to_text (read);
    g_assert_cmpstr (again, ==, text);
  }
}

static void
test_the_samples_open_and_damage_is_refused (void)
{
  static const char *const faults[][3] = { { "0 12 ", "7 12 ", "results of contestant A" },
                                           { "0 12 ", "0 nan ", "results of contestant A" },
                                           { "\"games\":2", "\"games\":0", "at least one game" },
                                           { "\"swept\":\"capacity\"", "\"swept\":\"depth\"",
                                             "lacks the setting" },
                                           { "\"recall\"", "\"greedy\"", "no agent" },
                                           { "-experiment", "-match", "format" } };
  g_autoptr (GBytes) preset =
      ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", "preset-v1.json", NULL), NULL);
  g_autoptr (TaExperiment) experiment = NULL;
  g_autoptr (TaExperiment) other = make_experiment ("matrix", "greedy", "random", 1);
  g_autofree char *sample = NULL;
  GError *error = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", "experiment-v1.json", NULL),
                       &sample, NULL, NULL);
  experiment = read_experiment (sample, NULL);
  g_assert_cmpuint (ta_experiment_count_finished (experiment), ==, 3);
  g_assert_true (ta_preset_read (preset, experiment, 2, NULL));
  g_assert_cmpstr (experiment->entries[2].name, ==, "Goldfish");
  g_assert_false (ta_preset_read (preset, other, 2, &error));
  assert_error_says (&error, "The preset is for Memory");
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GString) text = g_string_new (sample);

    g_string_replace (text, faults[i][0], faults[i][1], 1);
    g_assert_null (read_experiment (text->str, &error));
    assert_error_says (&error, faults[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lab/stopping-keeps-the-games-and-resuming-adds-the-rest",
                   test_stopping_keeps_the_games_and_resuming_adds_the_rest);
  g_test_add_func ("/lab/a-learner-starts-each-run-afresh-and-any-game-replays",
                   test_a_learner_starts_each_run_afresh_and_any_game_replays);
  g_test_add_func ("/lab/equals-are-told-apart-one-time-in-twenty",
                   test_equals_are_told_apart_one_time_in_twenty);
  g_test_add_func ("/lab/the-verdict-is-a-paired-t-test", test_the_verdict_is_a_paired_t_test);
  g_test_add_func ("/lab/a-sweep-leaves-out-repeated-values",
                   test_a_sweep_leaves_out_repeated_values);
  g_test_add_func ("/lab/names-stay-text-in-csv", test_names_stay_text_in_csv);
  g_test_add_func ("/lab/every-recipe-runs-plots-and-reads-back",
                   test_every_recipe_runs_plots_and_reads_back);
  g_test_add_func ("/lab/the-samples-open-and-damage-is-refused",
                   test_the_samples_open_and_damage_is_refused);
  return g_test_run ();
}

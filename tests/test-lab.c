#include <glib/gstdio.h>
#include <math.h>

#include "core/match-file.h"
#include "games/games.h"
#include "games/matrix/tuples.h"
#include "lab/chart.h"
#include "lab/experiment-file.h"
#include "lab/experiment-text.h"
#include "lab/player-file.h"
#include "lab/recipes.h"
#include "lab/report.h"
#include "lab/runner.h"
#include "lab/training.h"
#include "lab/verdict.h"
#include "support.h"

static void
enter (TaExperiment *experiment, const char *name, const char *agent, const char *assignments)
{
  TaPlayer *player = make_contestant (experiment->game, agent, assignments);

  ta_player_set_name (player, name);
  ta_experiment_set_entry (experiment, experiment->n_entries, player);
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
  ta_runner_finish (runner, experiment, NULL);
  g_assert_true (ta_experiment_is_complete (experiment));
  for (guint place = 0; place < experiment->n_entries; place++)
    for (guint index = 0; index < ta_experiment_count_games (experiment); index++)
      g_assert_nonnull (ta_experiment_get_row (experiment, place, index));
}

/* The deep one would take hours for a game. */
static void
test_quick_ones_do_not_wait (void)
{
  g_autoptr (TaExperiment) experiment = ta_experiment_new (&ta_2048_game);
  TaRunner *runner;
  TaTimeLeft left;

  enter (experiment, NULL, "expectimax", "depth=10");
  enter (experiment, NULL, "random", "");
  experiment->games = 30;
  runner = ta_runner_new (experiment, 2);
  while (ta_runner_collect (runner, experiment) &&
         ta_experiment_get_row (experiment, 1, 29) == NULL)
    g_usleep (1000);
  left = ta_runner_estimate (runner);
  g_assert_true (left.seconds < 0 || left.is_at_least);
  ta_runner_finish (runner, experiment, NULL);
  g_assert_cmpuint (ta_experiment_count_finished (experiment), ==, 30);
}

static void
test_time_left (void)
{
  static const struct {
    double so_far, done;
    const char *text;
  } cases[] = { { 10, 0, "x" },
                { 10, 0.25, "x · about 30 s left" },
                { 60, 0.25, "x · about 3 min left" },
                { 3600, 0.25, "x · about 3 h left" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = ta_time_left_append (
        g_strdup ("x"), ta_time_left_from_pace (cases[i].so_far, cases[i].done));

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
assert_rows_are_the_batches (const TaExperiment *experiment)
{
  for (guint i = 0; i < experiment->n_entries * ta_experiment_count_runs (experiment); i++) {
    guint place = i % experiment->n_entries, run = i / experiment->n_entries;
    TaBatch batch = ta_experiment_make_batch (experiment, place, run);
    g_autoptr (GArray) rows = ta_batch_run (&batch, NULL);

    for (guint game = 0; game < experiment->games; game++) {
      const TaGameRow *row =
          ta_experiment_get_row (experiment, place, run * experiment->games + game);

      g_assert_cmpuint (row->seed, ==, g_array_index (rows, TaGameRow, game).seed);
      g_assert_cmpfloat (row->score, ==, g_array_index (rows, TaGameRow, game).score);
      g_assert_cmpuint (row->moves, ==, g_array_index (rows, TaGameRow, game).moves);
    }
  }
}

static TaRunner *runner_to_pause;

/* Greedy, but it pauses the runner some games in, whatever the main thread is doing then. */
static TaExplanation *
decide_and_pause (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static int decisions;

  if (g_atomic_int_add (&decisions, 1) == 200) {
    while (g_atomic_pointer_get (&runner_to_pause) == NULL)
      g_thread_yield ();
    ta_runner_set_paused (runner_to_pause, TRUE);
  }
  return ta_game_find_agent (question->game, "greedy", NULL)->decide (question, thinking, error);
}

static void
test_stopping_keeps_the_games_and_resuming_adds_the_rest (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 300);
  TaAgent pauser = *experiment->players[0]->agent;
  guint finished;

  pauser.decide = decide_and_pause;
  experiment->players[0]->agent = &pauser;
  g_atomic_pointer_set (&runner_to_pause, ta_runner_new (experiment, 2));
  while (count_waiting_threads () < 2) {
    g_assert_true (ta_runner_collect (runner_to_pause, experiment));
    g_thread_yield ();
  }
  ta_runner_collect (runner_to_pause, experiment);
  finished = ta_experiment_count_finished (experiment);
  g_assert_cmpuint (finished, >, 0);
  ta_runner_finish (runner_to_pause, experiment, NULL);
  /* Each thread can have been at the last move of a game. */
  g_assert_cmpuint (ta_experiment_count_finished (experiment) - finished, <=, 2);
  g_assert_false (ta_experiment_is_complete (experiment));
  run_to_the_end (experiment);
  assert_rows_are_the_batches (experiment);
}

static void
test_a_learner_starts_each_run_afresh_and_any_game_replays (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("alcatraz", "learner", "random", 40);
  g_autoptr (TaMatch) match = NULL;

  ta_experiment_set_opponent (experiment, make_contestant (experiment->game, "habitual", ""));
  experiment->runs = 6;
  run_to_the_end (experiment);
  assert_rows_are_the_batches (experiment);
  g_assert_cmpuint (ta_verdict_reach (experiment).trials, ==, 6);
  match = ta_experiment_replay (experiment, 0, 117, NULL, NULL);
  g_assert_cmpuint (ta_match_get_seed (match), ==, 118);
  g_assert_cmpuint (ta_match_get_length (match), ==,
                    ta_experiment_get_row (experiment, 0, 117)->moves);
  g_assert_true (ta_game_row_fits (ta_experiment_get_row (experiment, 0, 117), match));
  g_assert_false (ta_game_row_fits (&(TaGameRow){ .moves = 1 }, match));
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

/* The share of 1000 experiments between equal contestants in which one is said to beat another.
 * Each wins one game in five, which leaves many experiments with few or equal results. */
static double
count_false_wins (const char *agent, guint entries, guint trials)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("alcatraz", agent, agent, trials);
  TaRng rng = ta_rng_for (trials, TA_STREAM_CHANCE, entries);
  guint claims = 0;

  while (experiment->n_entries < entries)
    enter (experiment, NULL, agent, "");
  experiment->runs = trials;
  experiment->games = ta_experiment_has_learner (experiment) ? 3 : trials;
  for (guint repeat = 0; repeat < 1000; repeat++) {
    TaVerdict verdict;

    for (guint i = 0; i < entries * ta_experiment_count_games (experiment); i++)
      ta_experiment_put_row (
          experiment, i % entries,
          (TaGameRow){ i / entries, .moves = 1,
                       .result = ta_rng_below (&rng, 5) == 0 ? TA_RESULT_WIN : TA_RESULT_LOSS });
    verdict = ta_verdict_reach (experiment);
    claims += verdict.kind != TA_VERDICT_TOO_EARLY && verdict.unbeaten != (1U << entries) - 1;
  }
  g_test_message ("%u of %s, %u trials: %u false claims in 1000", entries, agent, trials, claims);
  return claims / 1000.0;
}

static void
test_equal_winners_are_rarely_told_apart (void)
{
  static const guint trials[] = { 2, 5, 10, 100 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (trials); i++) {
    guint entries = i % 2 == 0 ? 2 : TA_MAX_ENTRIES;

    g_assert_cmpfloat (count_false_wins ("random", entries, trials[i / 2]), <=, 0.06);
    g_assert_cmpfloat (count_false_wins ("learner", entries, trials[i / 2]), <=, 0.06);
  }
}

/* Wilson's interval for n of n starts at n / (n + 1.96²). */
static void
test_twelve_wins_leave_room_for_doubt (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("memory", "recall", "random", 12);
  g_autoptr (TaPlot) plot = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < 24; i++)
    ta_experiment_put_row (
        experiment, i % 2,
        (TaGameRow){ i / 2, .moves = 1, .result = i % 2 == 0 ? TA_RESULT_WIN : TA_RESULT_LOSS });
  plot = ta_chart_plot (TA_CHART_MEANS, experiment);
  text = ta_plot_describe (plot);
  g_assert_true (
      g_str_has_suffix (text, "A (Recall): 100% (75.8% to 100%)\nB (Random): 0% (0% to 24.2%)"));
  g_assert_cmpint (ta_verdict_reach (experiment).kind, ==, TA_VERDICT_CLEAR);
  g_assert_cmpfloat (ta_verdict_reach (experiment).margin, >, 0.2);
}

/* Three values of a weight, with these means and the same noise in another order. */
static char *
judge_sweep (const double *means, guint noise)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 10);
  TaVerdict verdict;

  ta_experiment_sweep (experiment, ta_settings_find (experiment->players[0]->settings, "potential"),
                       0, 2, 3);
  for (guint i = 0; i < 30; i++)
    ta_experiment_put_row (
        experiment, i / 10,
        (TaGameRow){ i % 10, .score = means[i / 10] + (double) noise * ((i + i / 10 * 3) % 10),
                     .moves = 1 });
  verdict = ta_verdict_reach (experiment);
  return ta_verdict_tell (&verdict, experiment);
}

static void
test_a_sweep_says_how_much_its_setting_matters (void)
{
  static const struct {
    double means[3];
    guint noise;
    const char *words;
  } cases[] = {
    { { 455, 955, 960 },
      10,
      "“Possible runs” matters: C (Possible runs 2) averages 1,005, and A (Possible runs 0) only "
      "500." },
    { { 455, 955, 960 }, 10, "At the top, B and C are too close" },
    { { 455, 955, 700 }, 10, " B beats every other value." },
    { { 450, 455, 460 },
      10,
      "No effect of “Possible runs” shows after 10 games. The widest gap, C (Possible runs 2) over "
      "A" },
    { { 450, 450, 450 }, 0, "“Possible runs” made no difference" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = judge_sweep (cases[i].means, cases[i].noise);

    g_assert_nonnull (strstr (words, cases[i].words));
  }
}

static void
test_weights_that_are_not_in_use_are_not_listed (void)
{
  TaPlayer *player =
      make_contestant (&ta_2048_game, "expectimax", "snake-empty=9 evaluation=lines");
  g_autofree char *words = ta_describe_contestant (player);
  g_autofree char *options = ta_print_changes (player->agent->settings, player->settings, "");

  g_assert_cmpstr (words, ==, "Expectimax · Evaluation: Lines");
  g_assert_cmpstr (options, ==, "evaluation=lines");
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

  ta_experiment_sweep (experiment, ta_settings_find (experiment->players[0]->settings, "depth"), 1,
                       3, 6);
  g_assert_cmpuint (experiment->n_entries, ==, 3);
  g_assert_cmpstr (experiment->players[2]->name, ==, "Depth 3");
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
  for (guint nth = 0; ta_recipe_nth (nth) != NULL; nth++) {
    g_autoptr (TaExperiment) experiment = ta_recipe_make (ta_recipe_nth (nth));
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
                                           { "0 12 ", "0 1e300 ", "A are damaged at row 1" },
                                           { "1 5 ", "0.5 5 ", "A are damaged at row 2" },
                                           { "\"games\":2", "\"games\":0", "at least one game" },
                                           { "\"swept\":\"capacity\"", "\"swept\":\"depth\"",
                                             "lacks the setting" },
                                           { "\"recall\"", "\"greedy\"", "no agent" },
                                           { "-experiment", "-match", "format" } };
  g_autoptr (TaExperiment) experiment = NULL;
  g_autofree char *sample = NULL;
  GError *error = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", "experiment-v1.json", NULL),
                       &sample, NULL, NULL);
  experiment = read_experiment (sample, NULL);
  g_assert_cmpuint (ta_experiment_count_finished (experiment), ==, 3);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GString) text = g_string_new (sample);

    g_string_replace (text, faults[i][0], faults[i][1], 1);
    g_assert_null (read_experiment (text->str, &error));
    assert_error_says (&error, faults[i][2]);
  }
}

static void
test_habits_follow_the_game_unless_someone_learns_them (void)
{
  g_autoptr (TaExperiment) whole = make_experiment ("alcatraz", "solver", "learner", 60);
  g_autoptr (TaExperiment) half = NULL;

  ta_experiment_set_opponent (whole, make_contestant (whole->game, "habitual", ""));
  for (guint place = 0; place < 2; place++) {
    TaBatch batch = ta_experiment_make_batch (whole, place, 1);
    g_auto (TaLineUp) line_up = { 0 };

    ta_batch_seat (&batch, 5, &line_up);
    g_assert_cmpint (ta_settings_get_int (line_up.players[1]->settings, "habit-seed"), ==,
                     place == 0 ? 66 : 61);
  }
  ta_experiment_remove_entry (whole, 1);
  half = ta_experiment_copy (whole, FALSE);
  half->seed += 30;
  half->games = 30;
  run_to_the_end (whole);
  run_to_the_end (half);
  for (guint game = 0; game < 30; game++)
    g_assert_cmpuint (ta_experiment_get_row (half, 0, game)->moves, ==,
                      ta_experiment_get_row (whole, 0, 30 + game)->moves);
}

/* Returns how many results are kept. Takes the draft. */
static guint
count_inherited (TaExperiment *draft, const TaExperiment *before)
{
  g_autoptr (TaExperiment) after = draft;
  guint kept;

  ta_experiment_inherit (after, before);
  kept = ta_experiment_count_finished (after);
  run_to_the_end (after);
  assert_rows_are_the_batches (after);
  return kept;
}

static void
test_a_change_keeps_the_results_that_still_hold (void)
{
  static const guint terms[][4] = {
    /* Seed, games, runs, and the results kept: of the learner, and of the other. */
    { 1, 10, 3, 30 + 30 },  { 1, 10, 4, 30 + 30 }, { 1, 15, 3, 10 + 30 },
    { 11, 10, 3, 20 + 20 }, { 0, 10, 3, 0 + 29 },  { 31, 10, 3, 0 },
  };
  g_autoptr (TaExperiment) before = make_experiment ("alcatraz", "learner", "random", 10);
  TaExperiment *draft;

  ta_experiment_set_opponent (before, make_contestant (before->game, "habitual", ""));
  before->runs = 3;
  run_to_the_end (before);
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++) {
    draft = ta_experiment_copy (before, FALSE);
    draft->seed = terms[i][0];
    draft->games = terms[i][1];
    draft->runs = terms[i][2];
    g_assert_cmpuint (count_inherited (draft, before), ==, terms[i][3]);
  }
  draft = ta_experiment_copy (before, FALSE);
  ta_experiment_remove_entry (draft, 0);
  enter (draft, NULL, "learner", "mirror=true");
  enter (draft, "Renamed", "learner", "");
  g_assert_cmpuint (count_inherited (draft, before), ==, 60);
  draft = ta_experiment_copy (before, FALSE);
  ta_experiment_set_opponent (draft, make_contestant (before->game, "solver", ""));
  g_assert_cmpuint (count_inherited (draft, before), ==, 0);
}

/* Three trials, in which B leads by a mean of `effect` standard deviations. */
static char *
advise (double effect, TaVerdict *verdict)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("2048", "gradient", "random", 1);

  experiment->runs = 3;
  for (guint i = 0; i < 6; i++)
    ta_experiment_put_row (
        experiment, i % 2,
        (TaGameRow){ i / 2, .score = i % 2 == 0 ? 1 : floor (i / 2.0) + effect, .moves = 1 });
  *verdict = ta_verdict_reach (experiment);
  return ta_verdict_tell (verdict, experiment);
}

/* The pairs that a paired t-test needs for 80% power at 5%, as printed in tables of power. */
static void
test_a_close_call_asks_for_the_trials_of_a_power_table (void)
{
  static const struct {
    double effect;
    double trials;
    const char *advice;
  } cases[] = { { 1, 10, "about 10 runs on fresh seeds should show it" },
                { 0.8, 15, "about 15 runs" },
                { 0.5, 34, "about 34 runs" },
                { 0.2, 199, "more than the 100 runs" },
                { 0, INFINITY, "are level" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    TaVerdict verdict;
    g_autofree char *words = advise (cases[i].effect, &verdict);

    g_assert_cmpfloat (verdict.trials_wanted, ==, cases[i].trials);
    g_assert_nonnull (strstr (words, cases[i].advice));
  }
}

static char *
run_and_tell (TaExperiment *experiment)
{
  TaVerdict verdict;

  run_to_the_end (experiment);
  verdict = ta_verdict_reach (experiment);
  return ta_verdict_tell (&verdict, experiment);
}

static void
test_all_who_are_alike_are_named (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 10);
  g_autofree char *words = NULL;

  enter (experiment, "Two", "greedy", "");
  enter (experiment, "Three", "greedy", "");
  words = run_and_tell (experiment);
  g_assert_cmpstr (
      words, ==,
      "A (Greedy), C (Two) and D (Three) share the lead: they did exactly alike in all 10 games.");
}

static void
test_a_confirmation_keeps_the_letters_and_the_first_verdict (void)
{
  g_autoptr (TaExperiment) first = make_experiment ("matrix", "random", "random", 20);
  g_autoptr (TaExperiment) second = NULL;
  g_autoptr (TaExperiment) read = NULL;
  g_autofree char *first_words = NULL;
  g_autofree char *words = NULL;
  g_autofree char *denial = NULL;
  g_autofree char *text = NULL;
  TaVerdict verdict;

  enter (first, NULL, "greedy", "");
  first_words = run_and_tell (first);
  verdict = ta_verdict_reach (first);
  second = ta_verdict_make_confirmation (&verdict, first);
  text = ta_experiment_to_text (second);
  read = read_experiment (text, NULL);
  words = run_and_tell (read);
  g_assert_cmpstr (read->first_verdict, ==, first_words);
  g_assert_true (g_str_has_prefix (words, "Confirmed. C (Greedy) is the best."));
  read->first_leader = 0;
  denial = run_and_tell (read);
  g_assert_true (g_str_has_prefix (denial, "Not confirmed."));
}

static void
test_every_follow_up_keeps_the_verdicts_before_it (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 10);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *earlier = NULL;

  for (guint round = 0; round < 3; round++) {
    g_autofree char *words = run_and_tell (experiment);
    TaVerdict verdict = ta_verdict_reach (experiment);
    g_autoptr (TaExperiment) next = ta_verdict_make_confirmation (&verdict, experiment);
    g_autofree char *text = ta_experiment_to_text (next);

    if (round == 0)
      g_string_append_printf (expected, "On the first seeds: %s", words);
    else
      g_string_append_printf (expected, "\nFollow-up %u: %s", round, words);
    ta_experiment_free (experiment);
    experiment = read_experiment (text, NULL);
  }
  earlier = ta_experiment_tell_earlier_verdicts (experiment);
  g_assert_cmpstr (earlier, ==, expected->str);
}

static void
test_a_chart_reads_as_text (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 3);
  g_autoptr (TaPlot) plot = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < 3; i++)
    ta_experiment_put_row (experiment, 1, (TaGameRow){ i, .score = 400 + 100 * i, .moves = 1 });
  plot = ta_chart_plot (TA_CHART_MEANS, experiment);
  text = ta_plot_describe (plot);
  /* 4.303 × 100 / √3 */
  g_assert_true (g_str_has_suffix (text, "Contestant.\nB (Random): 500 ± 248"));
}

static void
test_a_suggested_sweep_has_distinct_steps_within_range (void)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    for (const TaAgent *const *agent = (*game)->agents; *agent != NULL; agent++) {
      g_autoptr (TaSettings) settings = ta_settings_new ((*agent)->settings, TA_DEFAULTS_PLAY);

      for (guint i = 0; i < ta_settings_count (settings); i++) {
        const TaSetting *setting = ta_settings_nth (settings, i);
        TaSweep sweep;

        if (setting->kind != TA_SETTING_INTEGER && setting->kind != TA_SETTING_NUMBER)
          continue;
        sweep = ta_sweep_suggest (setting, setting->initial);
        g_assert_true (setting->minimum <= sweep.from && sweep.from < sweep.to &&
                       setting->initial <= sweep.to && sweep.to <= setting->maximum);
        g_assert_true (sweep.steps >= 2 && sweep.steps <= TA_MAX_ENTRIES);
      }
    }
  }
}

static void
test_a_file_cannot_set_a_time_limit_or_claim_endless_games (void)
{
  g_autoptr (TaExperiment) experiment =
      make_experiment ("alcatraz", "learner", "random", TA_MAX_EXPERIMENT_GAMES);
  g_autoptr (TaExperiment) read = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GString) text = NULL;
  GError *error = NULL;

  ta_experiment_set_opponent (experiment, make_contestant (experiment->game, "alphabeta", ""));
  ta_settings_set (&experiment->opponent->settings, "time-limit", 5);
  saved = ta_experiment_to_text (experiment);
  read = read_experiment (saved, NULL);
  g_assert_cmpint (ta_settings_get_int (read->opponent->settings, "time-limit"), ==, 0);
  text = g_string_new (saved);
  g_string_replace (text, "\"rows\":\"\"", "\"rows\":\"999999 1 9 0 1 0 0;\"", 1);
  g_assert_null (read_experiment (text->str, &error));
  assert_error_says (&error, "A are damaged at row 1");
}

static void
write_weights (const char *path, guint games)
{
  g_autoptr (TaTrainer) trainer = ta_trainer_new (&ta_matrix_network);
  g_autoptr (GBytes) bytes = NULL;

  while (games-- > 0)
    ta_trainer_play (trainer, 1, NULL);
  bytes = ta_trainer_to_bytes (trainer);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

static void
test_a_contestant_keeps_its_network_when_the_file_changes (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "mine.weights", NULL);
  g_autofree char *assignments = g_strdup_printf ("playouts=0 weights=%s", path);
  g_autofree char *unknown = g_strdup_printf ("%s#0123456789ab", path);
  g_autoptr (TaExperiment) sealed = make_experiment ("matrix", "greedy", "random", 5);
  g_autoptr (TaExperiment) later = NULL;
  GError *error = NULL;

  enter (sealed, NULL, "learned", assignments);
  later = ta_experiment_copy (sealed, FALSE);
  g_assert_false (ta_experiment_check (sealed, NULL));
  write_weights (path, 0);
  g_assert_true (ta_experiment_seal (sealed, NULL));
  run_to_the_end (sealed);

  write_weights (path, 300);
  g_assert_true (ta_experiment_seal (later, NULL) && ta_experiment_seal (sealed, NULL) &&
                 ta_experiment_check (sealed, NULL));
  assert_rows_are_the_batches (sealed);
  run_to_the_end (later);
  g_assert_cmpfloat (ta_experiment_tally (later, 2).mean, !=, ta_experiment_tally (sealed, 2).mean);

  /* As in a file of the first release, when only the changed file is left. */
  ta_settings_set_text (&sealed->players[2]->settings, "weights", unknown);
  g_assert_false (ta_experiment_check (sealed, &error));
  assert_error_says (&error, "mine.weights has changed");
  g_assert_cmpint (g_remove (path) + g_rmdir (folder), ==, 0);
  g_assert_false (ta_experiment_check (sealed, &error));
  assert_error_says (&error, "mine.weights is not on this computer");
}

static TaExperiment *
make_experiment_with_own_network (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "mine.weights", NULL);
  g_autofree char *assignments = g_strdup_printf ("playouts=0 weights=%s", path);
  TaExperiment *experiment = make_experiment ("matrix", "greedy", "random", 5);

  write_weights (path, 20);
  enter (experiment, NULL, "learned", assignments);
  g_assert_cmpint (g_remove (path), ==, 0);
  run_to_the_end (experiment);
  return experiment;
}

static void
assert_hides (char *text, const char *folder)
{
  g_assert_nonnull (strstr (text, "mine.weights"));
  g_assert_null (strstr (text, folder));
  g_free (text);
}

static void
test_nothing_that_is_handed_in_names_a_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *missing = g_strdup_printf ("playouts=0 weights=%s/mine.weights", folder);
  g_autoptr (TaExperiment) experiment = make_experiment_with_own_network (folder);
  g_autoptr (TaMatch) match = start_match (experiment->game, "", 1, NULL);
  g_autoptr (TaExplanation) decision = ask (match, "learned", missing);
  g_autoptr (GArray) rows = g_array_copy (experiment->rows[2]);
  TaBatch batch = { experiment->game, experiment->rules, { experiment->players[2] } };

  enter (experiment, NULL, "learned", missing);
  ta_experiment_put_row (experiment, 2, (TaGameRow){ .moves = 1 });
  ta_match_play_as (match, NULL, decision);
  assert_hides (ta_experiment_to_text (experiment), folder);
  assert_hides (ta_experiment_to_csv (experiment), folder);
  assert_hides (ta_experiment_to_commands (experiment), folder);
  assert_hides (ta_describe_contestant (experiment->players[3]), folder);
  assert_hides (ta_player_to_text (experiment->players[2], experiment->game), folder);
  assert_hides (ta_report_to_csv (&batch, rows), folder);
  assert_hides (ta_match_to_text (match), folder);
  assert_hides (g_strdup (decision->summary), folder);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

/* The other computer is a process of its own, which has never seen the file of weights. */
static void
test_an_experiment_carries_its_network (void)
{
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_autoptr (TaExperiment) experiment = NULL;

  if (g_test_subprocess ()) {
    g_assert_true (g_file_get_contents (g_getenv ("HANDED_IN"), &text, NULL, NULL));
    experiment = read_experiment (text, NULL);
    g_assert_true (ta_experiment_check (experiment, NULL));
    assert_rows_are_the_batches (experiment);
    return;
  }
  folder = g_dir_make_tmp (NULL, NULL);
  path = g_build_filename (folder, "experiment.json", NULL);
  experiment = make_experiment_with_own_network (folder);
  text = ta_experiment_to_text (experiment);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_setenv ("HANDED_IN", path, TRUE);
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_passed ();
  g_assert_cmpint (g_remove (path) + g_rmdir (folder), ==, 0);
}

static void
test_commands_are_for_the_flatpak_if_the_app_is_one (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 5);
  g_autofree char *commands = NULL;

  g_setenv ("FLATPAK_ID", "org.thinkaloud.ThinkAloud", TRUE);
  commands = ta_experiment_to_commands (experiment);
  g_unsetenv ("FLATPAK_ID");
  g_assert_true (g_str_has_prefix (commands,
                                   "flatpak run --command=thinkaloud-cli org.thinkaloud.ThinkAloud "
                                   "run matrix --agent greedy --games 5 --seed 1\n"));
}

static void
test_a_csv_with_accents_is_marked_as_unicode (void)
{
  g_autoptr (TaExperiment) experiment = make_experiment ("matrix", "greedy", "random", 1);
  g_autofree char *csv = NULL;

  enter (experiment, "Zoë", "random", "");
  run_to_the_end (experiment);
  csv = ta_experiment_to_csv (experiment);
  g_assert_true (g_str_has_prefix (csv, "\xef\xbb\xbfgame,seed,"));
  g_assert_nonnull (strstr (csv, ",C,Zoë,"));
}

static void
note_trouble (TaTraining *training, const char *sentence, GString *troubles)
{
  g_string_assign (troubles, sentence);
}

static void
test_a_training_that_cannot_be_saved_says_so (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "newer.weights", NULL);
  g_autoptr (TaTraining) training = ta_training_new (&ta_matrix_network, path);
  g_autoptr (GString) trouble = g_string_new (NULL);
  g_autofree char *kept = NULL;
  const char *newer = "{\"format\":\"thinkaloud-weights\",\"version\":99}\n";

  g_file_set_contents (path, newer, -1, NULL);
  g_signal_connect (ta_training_get_file (training), "trouble", G_CALLBACK (note_trouble), trouble);
  ta_training_load (training);
  ta_training_start (training);
  ta_training_stop (training);
  spin_until (!ta_training_is_running (training));
  g_assert_true (g_str_has_suffix (trouble->str, "is not saved."));
  g_assert_false (ta_training_is_saved (training));
  g_file_get_contents (path, &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, newer);
  g_assert_cmpint (g_remove (path) + g_rmdir (folder), ==, 0);
}

/* The button must not turn into Stop for that moment, and swallow a click. */
static void
test_training_starts_while_a_reset_is_saved (void)
{
  g_autoptr (TaTraining) training = ta_training_new (&ta_matrix_network, NULL);

  ta_training_load (training);
  ta_trainer_free (ta_training_swap (training, ta_trainer_new (&ta_matrix_network)));
  g_assert_true (ta_training_is_busy (training));
  g_assert_false (ta_training_is_running (training));
  ta_training_start (training);
  g_assert_true (ta_training_is_running (training));
  while (ta_training_get_record (training).games == 0)
    g_thread_yield ();
}

/* As the first release stored it, with the network on a stick that is not plugged in. */
static void
test_the_data_folder_keeps_the_path_of_a_network_out_of_reach (void)
{
  static const char stored[] =
      "{\"format\":\"thinkaloud-experiment\",\"version\":1,\"title\":\"T\",\"game\":\"2048\","
      "\"rules\":{},\"seed\":1,\"games\":2,\"runs\":1,\"contestants\":[{\"name\":\"A\","
      "\"agent\":\"learned\",\"settings\":{\"weights\":\"/no/stick/a.weights\"},\"rows\":\"\"}]}";
  g_autoptr (GBytes) bytes = g_bytes_new_static (stored, strlen (stored));
  g_autoptr (TaExperiment) experiment = ta_experiment_from_bytes (bytes, NULL);
  g_autofree char *local = ta_experiment_to_local_text (experiment);
  g_autofree char *handed_in = ta_experiment_to_text (experiment);

  g_assert_nonnull (strstr (local, "/no/stick/a.weights"));
  g_assert_null (strstr (handed_in, "stick"));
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
  g_test_add_func ("/lab/equal-winners-are-rarely-told-apart",
                   test_equal_winners_are_rarely_told_apart);
  g_test_add_func ("/lab/a-quick-contestant-does-not-wait-for-a-slow-one",
                   test_quick_ones_do_not_wait);
  g_test_add_func ("/lab/time-left-in-words", test_time_left);
  g_test_add_func ("/lab/twelve-wins-leave-room-for-doubt", test_twelve_wins_leave_room_for_doubt);
  g_test_add_func ("/lab/a-sweep-says-how-much-its-setting-matters",
                   test_a_sweep_says_how_much_its_setting_matters);
  g_test_add_func ("/lab/weights-that-are-not-in-use-are-not-listed",
                   test_weights_that_are_not_in_use_are_not_listed);
  g_test_add_func ("/lab/every-follow-up-keeps-the-verdicts-before-it",
                   test_every_follow_up_keeps_the_verdicts_before_it);
  g_test_add_func ("/lab/the-verdict-is-a-paired-t-test", test_the_verdict_is_a_paired_t_test);
  g_test_add_func ("/lab/a-sweep-leaves-out-repeated-values",
                   test_a_sweep_leaves_out_repeated_values);
  g_test_add_func ("/lab/names-stay-text-in-csv", test_names_stay_text_in_csv);
  g_test_add_func ("/lab/every-recipe-runs-plots-and-reads-back",
                   test_every_recipe_runs_plots_and_reads_back);
  g_test_add_func ("/lab/the-samples-open-and-damage-is-refused",
                   test_the_samples_open_and_damage_is_refused);
  g_test_add_func ("/lab/habits-follow-the-game-unless-someone-learns-them",
                   test_habits_follow_the_game_unless_someone_learns_them);
  g_test_add_func ("/lab/a-change-keeps-the-results-that-still-hold",
                   test_a_change_keeps_the_results_that_still_hold);
  g_test_add_func ("/lab/a-close-call-asks-for-the-trials-of-a-power-table",
                   test_a_close_call_asks_for_the_trials_of_a_power_table);
  g_test_add_func ("/lab/all-who-are-alike-are-named", test_all_who_are_alike_are_named);
  g_test_add_func ("/lab/a-confirmation-keeps-the-letters-and-the-first-verdict",
                   test_a_confirmation_keeps_the_letters_and_the_first_verdict);
  g_test_add_func ("/lab/a-chart-reads-as-text", test_a_chart_reads_as_text);
  g_test_add_func ("/lab/a-suggested-sweep-has-distinct-steps-within-range",
                   test_a_suggested_sweep_has_distinct_steps_within_range);
  g_test_add_func ("/lab/a-file-cannot-set-a-time-limit-or-claim-endless-games",
                   test_a_file_cannot_set_a_time_limit_or_claim_endless_games);
  g_test_add_func ("/lab/a-contestant-keeps-its-network-when-the-file-changes",
                   test_a_contestant_keeps_its_network_when_the_file_changes);
  g_test_add_func ("/lab/nothing-that-is-handed-in-names-a-folder",
                   test_nothing_that_is_handed_in_names_a_folder);
  g_test_add_func ("/lab/the-data-folder-keeps-the-path-of-a-network-out-of-reach",
                   test_the_data_folder_keeps_the_path_of_a_network_out_of_reach);
  g_test_add_func ("/lab/an-experiment-carries-its-network",
                   test_an_experiment_carries_its_network);
  g_test_add_func ("/lab/commands-are-for-the-flatpak-if-the-app-is-one",
                   test_commands_are_for_the_flatpak_if_the_app_is_one);
  g_test_add_func ("/lab/a-csv-with-accents-is-marked-as-unicode",
                   test_a_csv_with_accents_is_marked_as_unicode);
  g_test_add_func ("/lab/a-training-that-cannot-be-saved-says-so",
                   test_a_training_that_cannot_be_saved_says_so);
  g_test_add_func ("/lab/training-starts-while-a-reset-is-saved",
                   test_training_starts_while_a_reset_is_saved);
  return g_test_run ();
}

#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/streams.h"
#include "core/match-file.h"
#include "lab/report.h"
#include "search/network.h"
#include "util/error.h"
#include "util/format.h"
#include "util/time-left.h"

#define MAX_DEALS_BYTES (16 << 20)

static char *typed_games;
static char *deals_path;
static char *csv_path;
static char *record_folder;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed_games, N_ ("How many games (default 10)"), "N" },
  { "deals", 0, 0, G_OPTION_ARG_FILENAME, &deals_path,
    N_ ("Play the deals in this file, one a line; all of them by default"), N_ ("FILE") },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path,
    N_ ("Write a row for each game; - prints only those"), N_ ("FILE") },
  { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_folder, N_ ("Save every game as a match file"),
    N_ ("DIR") },
  { 0 },
};

typedef struct {
  TaBatch batch;
  GTimer *timer;
  int finished; /* Atomic. */
  GError *record_error;
  GError *agent_error;
  GArray *rows;
} Run;

static void
on_game (const TaGameRow *row, const TaMatch *match, gpointer data)
{
  Run *run = data;

  g_atomic_int_inc (&run->finished);
  if (record_folder != NULL && run->record_error == NULL) {
    g_autofree char *path =
        g_strdup_printf ("%s/%s-%s-%" G_GUINT64_FORMAT ".json", record_folder, run->batch.game->id,
                         run->batch.players[0]->agent->id, row->seed);

    if (!ta_write_file (path, ta_match_to_text (match), &run->record_error))
      g_cancellable_cancel (run->batch.cancellable);
  }
}

static gpointer
play (gpointer data)
{
  Run *run = data;

  run->rows = ta_batch_run (&run->batch, &run->agent_error);
  return NULL;
}

static gboolean
show_progress (gpointer data)
{
  Run *run = data;
  int finished = g_atomic_int_get (&run->finished);
  double seconds = g_timer_elapsed (run->timer, NULL);

  ta_show_progress (ta_time_left_append (
      g_strdup_printf (_ ("Games finished: %d of %u (Ctrl+C stops and keeps them)"), finished,
                       run->batch.games),
      ta_time_left_from_pace (seconds, (double) finished / run->batch.games)));
  return G_SOURCE_CONTINUE;
}

static void
print_reached (const TaBatch *batch, GArray *rows, guint top)
{
  printf ("%s\n", _ ("Games that reached"));
  for (guint milestone = 1; milestone <= top; milestone++) {
    double share = ta_report_reached (rows, milestone);
    g_autofree char *name = ta_report_print_milestone (batch, milestone);
    g_autofree char *percent = ta_format_percent (share);

    if (ta_report_reached (rows, milestone + 1) == 1)
      continue;
    printf ("%10s ", name);
    ta_print_bar (share, 20);
    printf (" %s\n", percent);
  }
}

/* A plain agent goes by what was typed for it. */
static const char *
name_player (const TaPlayer *player)
{
  return player->has_own_name || player->agent->source != NULL ? player->name : player->agent->id;
}

static void
print_text (const TaBatch *batch, GArray *rows, double seconds)
{
  TaTotals totals = ta_report_totals (rows);
  g_autofree char *mean = ta_format_number (totals.scores.mean);
  g_autofree char *margin = ta_format_number (ta_sample_margin (&totals.scores));
  g_autofree char *sd = ta_format_number (ta_sample_sd (&totals.scores));
  g_autofree char *moves = ta_format_number ((double) totals.moves);
  g_autofree char *time = ta_format_number (seconds);
  g_autofree char *wins = ta_format_percent ((double) totals.wins / MAX (rows->len, 1));

  printf (ngettext ("%s played %u game of %s: %s moves in %s s\n",
                    "%s played %u games of %s: %s moves in %s s\n", rows->len),
          name_player (batch->players[0]), rows->len, batch->game->id, moves, time);
  if (rows->len == 1 && !batch->game->scoreless)
    printf (_ ("Score: %s\n"), mean);
  else if (rows->len > 1 && !batch->game->scoreless)
    printf (_ ("Mean score: %s ± %s (95%% interval); one game’s standard deviation: %s\n"), mean,
            margin, sd);
  if (ta_batch_has_opponent (batch))
    printf (_ ("Against %s: wins %u (%s), draws %u, losses %u\n"), name_player (batch->players[1]),
            totals.wins, wins, totals.draws, rows->len - totals.wins - totals.draws);
  if (totals.capped > 0)
    printf (_ ("Games capped at max-moves: %u\n"), totals.capped);
  if (totals.top_milestone > 0)
    print_reached (batch, rows, totals.top_milestone);
}

static gboolean
play_and_report (Run *run, gboolean json, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GArray) rows = NULL;

  run->timer = timer;
  ta_work_until_interrupted (play, show_progress, run, run->batch.cancellable);
  rows = run->rows;
  if (run->agent_error != NULL) {
    /* Figures for the games that happened to finish would mislead. */
    g_clear_error (&run->record_error);
    g_propagate_error (error, run->agent_error);
    return FALSE;
  }
  if (rows->len < run->batch.games && run->record_error == NULL)
    fprintf (stderr, _ ("Stopped. Games finished and kept: %u of %u\n"), rows->len,
             run->batch.games);
  if (json) {
    g_autoptr (JsonObject) root =
        ta_report_to_json (&run->batch, rows, g_timer_elapsed (timer, NULL));

    ta_print_json (root);
  } else if (g_strcmp0 (csv_path, "-") != 0) {
    print_text (&run->batch, rows, g_timer_elapsed (timer, NULL));
  }

  if (csv_path != NULL && !ta_write_file (csv_path, ta_report_to_csv (&run->batch, rows), error)) {
    g_clear_error (&run->record_error);
    return FALSE;
  }
  if (run->record_error != NULL)
    g_propagate_error (error, run->record_error);
  return run->record_error == NULL;
}

static gboolean
set_up_players (TaSetup *setup, TaSetup *opponent, const TaInvocation *invocation, GError **error)
{
  guint64 run_seed;
  TaPosition start;

  if (!ta_setup_agent (setup, invocation->agent, invocation->preset, error) ||
      !ta_setup_assign (setup, invocation->assignments, error))
    return FALSE;
  start = ta_game_start (setup->game, setup->rules, invocation->seed);
  /* Without a learner, a setting that follows the seed stays 0, and each game fills it in. */
  run_seed = ta_agent_learns (setup->player->agent) ? invocation->seed : 0;
  return ta_setup_seat (setup, &start, 0, run_seed, error) &&
         ta_setup_opponent (opponent, setup, invocation, run_seed, error);
}

/* Also settles how many games there are, unless that was given. */
static GArray *
read_deals (const TaSetup *setup, guint *games, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) deals = NULL;

  if (setup->game->parse_deals == NULL)
    return ta_fail_null (error, _ ("%s is not played from a file of deals"), setup->game->id);
  text = ta_read_file (deals_path, MAX_DEALS_BYTES, error);
  deals = text != NULL ? setup->game->parse_deals (text, setup->rules, error) : NULL;
  if (deals != NULL && typed_games == NULL)
    *games = deals->len;
  if (deals != NULL && *games > deals->len)
    return ta_fail_null (error,
                         ngettext ("The file has only %u deal, and --games asks for %u",
                                   "The file has only %u deals, and --games asks for %u",
                                   deals->len),
                         deals->len, *games);
  return g_steal_pointer (&deals);
}

static gboolean
check_outputs (gboolean json, GError **error)
{
  if (json && g_strcmp0 (csv_path, "-") == 0)
    return ta_fail_usage (error, _ ("--json and --csv - cannot both go to standard output"));
  if (g_strcmp0 (record_folder, "-") == 0)
    return ta_fail_usage (error, _ ("--record needs a folder"));
  return (record_folder == NULL || ta_prepare_output_folder (record_folder, error)) &&
         ta_check_output_file (csv_path, error);
}

/* A match names no full path and carries no network, so it needs a copy to open with. */
static void
keep_network (TaPlayer *player)
{
  const char *file;

  if (player == NULL || player->agent->network == NULL)
    return;
  file = ta_settings_get_text (player->settings, "weights");
  if (g_path_is_absolute (file) || strchr (file, '#') != NULL)
    ta_network_keep (player->agent->network, &player->settings, NULL);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_auto (TaSetup) setup = { 0 };
  g_auto (TaSetup) opponent = { 0 };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) deals = NULL;
  Run state = { 0 };
  guint games = 10;

  if (!ta_setup_game (&setup, invocation, error) ||
      !set_up_players (&setup, &opponent, invocation, error) ||
      !ta_parse_count ("--games", typed_games, 1, TA_MAX_GAMES, &games, error) ||
      !check_outputs (invocation->json, error))
    return FALSE;
  deals = deals_path != NULL ? read_deals (&setup, &games, error) : NULL;
  if (deals_path != NULL && deals == NULL)
    return FALSE;
  if (record_folder != NULL) {
    keep_network (setup.player);
    keep_network (opponent.player);
  }

  state.batch = (TaBatch){
    .game = setup.game,
    .rules = setup.rules,
    .players = { setup.player, opponent.player },
    .seed = invocation->seed,
    .games = games,
    .threads = invocation->threads,
    .cancellable = cancellable,
    .on_game = on_game,
    .data = &state,
    .starts = deals != NULL ? (const TaPosition *) deals->data : NULL,
  };
  return play_and_report (&state, invocation->json, error);
}

const TaCommand ta_run_command = {
  .name = "run",
  .parameters = "GAME --agent A --games N",
  .summary = N_ ("Play many games, and report the scores"),
  .example =
      "thinkaloud-cli run 2048 --agent expectimax --set depth=2 --games 100 --csv scores.csv",
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_agent = TRUE,
  .takes_opponent = TRUE,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};

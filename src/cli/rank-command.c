#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/streams.h"
#include "lab/ranking.h"
#include "util/format.h"

static char *typed_games;
static char *csv_path;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed_games, N_ ("How many games (default 10)"), "N" },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path,
    N_ ("Write a row for each entry; - prints only those"), N_ ("FILE") },
  { 0 },
};

typedef struct {
  TaRankingPlan plan;
  GPtrArray *entries;
  int percent; /* Atomic. */
  GError *error;
} Run;

static void
on_progress (double done, gpointer data)
{
  g_atomic_int_set (&((Run *) data)->percent, (int) (100 * done));
}

static gpointer
play (gpointer data)
{
  Run *run = data;

  ta_ranking_play (run->entries, &run->plan, &run->error);
  return NULL;
}

static gboolean
show_progress (gpointer data)
{
  ta_show_progress (ta_format_percent (g_atomic_int_get (&((Run *) data)->percent) / 100.0));
  return G_SOURCE_CONTINUE;
}

static int
widen (int width, const char *text)
{
  return MAX (width, (int) g_utf8_strlen (text, -1) + 2);
}

static void
print_table (const GPtrArray *entries, const TaGame *game)
{
  const char *mean_title = game->scoreless ? _ ("Games won") : _ ("Mean score");
  int names = widen (0, _ ("Name")), files = widen (0, _ ("File")), means = widen (26, mean_title);

  for (guint i = 0; i < entries->len; i++) {
    names = widen (names, ((TaRankedEntry *) entries->pdata[i])->name);
    files = widen (files, ((TaRankedEntry *) entries->pdata[i])->file);
  }
  printf ("      ");
  ta_print_padded (_ ("Name"), -names);
  ta_print_padded (_ ("File"), -files);
  ta_print_padded (mean_title, -means);
  printf ("%s\n", _ ("Time a move"));
  for (guint i = 0; i < entries->len; i++) {
    const TaRankedEntry *entry = entries->pdata[i];
    g_autofree char *mean = ta_ranking_describe_mean (entry, game);
    g_autofree char *time = ta_ranking_describe_time (entry);

    if (entry->error == NULL)
      printf ("%4u  ", entry->place);
    else
      printf ("   –  ");
    ta_print_padded (entry->name, -names);
    ta_print_padded (entry->file, -files);
    if (entry->error == NULL)
      ta_print_padded (mean, -means);
    printf ("%s\n", entry->error == NULL ? time : entry->error);
  }
  printf (_ ("Each interval holds the true mean with %d%% confidence.\n"), 95);
}

static gboolean
report (const Run *run, gboolean json, GError **error)
{
  g_autoptr (JsonObject) root = ta_ranking_to_json (run->entries, &run->plan.batch);

  if (json)
    ta_print_json (root);
  else if (g_strcmp0 (csv_path, "-") != 0)
    print_table (run->entries, run->plan.batch.game);
  return ta_write_file (csv_path, ta_ranking_to_csv (run->entries, &run->plan.batch), error);
}

/* Applies the assignments that are to rules, and adds the others to `for_entries`. */
static gboolean
assign_rules (TaSetup *setup, char **assignments, GPtrArray *for_entries, GError **error)
{
  for (; assignments != NULL && *assignments != NULL; assignments++) {
    g_auto (GStrv) halves = g_strsplit (*assignments, "=", 2);

    if (g_strv_length (halves) == 2 && ta_settings_find (setup->rules, halves[0]) == NULL)
      g_ptr_array_add (for_entries, *assignments);
    else if (!ta_setup_assign (setup, (char *[]){ *assignments, NULL }, error))
      return FALSE;
  }
  g_ptr_array_add (for_entries, NULL);
  return TRUE;
}

static gboolean
set_up (TaSetup *setup, TaSetup *opponent, GPtrArray *for_entries, const TaInvocation *invocation,
        GError **error)
{
  const TaGame *game = setup->game;
  TaPosition start;

  if (!assign_rules (setup, invocation->assignments, for_entries, error))
    return FALSE;
  start = ta_game_start (game, setup->rules, invocation->seed);
  return ta_game_check_unattended (game, &start, error) &&
         ta_setup_opponent (opponent, setup, invocation, 0, error);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_auto (TaSetup) setup = { 0 };
  g_auto (TaSetup) opponent = { 0 };
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) entries = NULL;
  guint games = 10;
  Run state;

  if (invocation->json && g_strcmp0 (csv_path, "-") == 0)
    return ta_fail_usage (error, _ ("--json and --csv - cannot both go to standard output"));
  if (!ta_setup_game (&setup, invocation, error) ||
      !set_up (&setup, &opponent, assignments, invocation, error) ||
      !ta_parse_count ("--games", typed_games, 1, TA_MAX_GAMES, &games, error) ||
      !ta_check_output_file (csv_path, error))
    return FALSE;
  entries = ta_ranking_collect (setup.game, (const char *const *) invocation->arguments + 1, error);
  if (entries == NULL)
    return FALSE;

  state = (Run){
    .plan = { .batch = { .game = setup.game,
                         .rules = setup.rules,
                         .players = { NULL, opponent.player },
                         .seed = invocation->seed,
                         .games = games,
                         .threads = invocation->threads,
                         .cancellable = cancellable },
              .assignments = (const char *const *) assignments->pdata,
              .on_progress = on_progress,
              .data = &state },
    .entries = entries,
  };
  ta_work_until_interrupted (play, show_progress, &state, cancellable);
  if (state.error == NULL)
    return report (&state, invocation->json, error);
  g_propagate_error (error, state.error);
  return FALSE;
}

const TaCommand ta_rank_command = {
  .name = "rank",
  .parameters = "GAME FILE|FOLDER…",
  .summary = N_ ("Play scripts and presets on the same seeds, and rank them"),
  .example = "thinkaloud-cli rank 2048 homework --games 50 --seed 8142 --set depth=2",
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .takes_opponent = TRUE,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};

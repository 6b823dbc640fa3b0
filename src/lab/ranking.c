#include "lab/ranking.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/player-file.h"
#include "lab/plot.h"
#include "lab/report.h"
#include "scripts/error.h"
#include "util/clock.h"
#include "util/error.h"
#include "util/format.h"
#include "util/json.h"

/* The games of one entry. */
typedef struct {
  const TaRankingPlan *plan;
  double games_done; /* Of all entries, */
  double games_in_all;
  GMutex lock; /* Guards the two below. */
  double seconds;
  guint64 moves;
} Trial;

static void
on_game (const TaGameRow *row, const TaMatch *match, gpointer data)
{
  Trial *trial = data;

  if (trial->plan->on_progress != NULL)
    trial->plan->on_progress (++trial->games_done / trial->games_in_all, trial->plan->data);
}

/* A batch plays on new threads, whose clocks start at 0. */
static void
on_move (const TaMatch *match, gpointer data)
{
  static _Thread_local double before;
  const TaStep *step = ta_match_get_step (match, ta_match_get_cursor (match) - 1);
  Trial *trial = data;
  double now = ta_clock_read ();

  if (ta_match_get_game (match)->turn (&step->position) == 0) {
    g_mutex_lock (&trial->lock);
    trial->seconds += now - before;
    trial->moves++;
    g_mutex_unlock (&trial->lock);
  }
  before = now;
}

/* An error in a script's decision begins with its name, which the table has already. */
static char *
drop_name (const TaPlayer *player, const char *message)
{
  g_autofree char *prefix = g_strconcat (player->agent->title, ": ", NULL);

  return g_strdup (message + (g_str_has_prefix (message, prefix) ? strlen (prefix) : 0));
}

/* Whether it is not the entry's fault, so that the others would fare no better. */
static gboolean
stops_all (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
         (error->domain == TA_SCRIPT_ERROR && error->code != TA_SCRIPT_ERROR_FAILED);
}

/* Sets `is_used` for each assignment that the player has a setting for. */
static gboolean
assign (TaPlayer *player, const char *const *assignments, gboolean *is_used, GError **error)
{
  for (guint i = 0; assignments != NULL && assignments[i] != NULL; i++) {
    g_auto (GStrv) halves = g_strsplit (assignments[i], "=", 2);

    if (g_strv_length (halves) != 2 || ta_settings_find (player->settings, halves[0]) == NULL)
      continue;
    is_used[i] = TRUE;
    if (!ta_settings_parse (&player->settings, halves[0], halves[1], error))
      return FALSE;
  }
  return TRUE;
}

static TaPlayer *
make_ready (const TaRankedEntry *entry, const TaRankingPlan *plan, gboolean *is_used,
            GError **error)
{
  const TaBatch *batch = &plan->batch;
  TaPosition start = ta_game_start (batch->game, batch->rules, batch->seed);
  g_autoptr (TaPlayer) player =
      ta_player_wake (entry->player, batch->game, batch->cancellable, error);

  if (player == NULL)
    return NULL;
  ta_player_drop_time_limit (player);
  return assign (player, plan->assignments, is_used, error) &&
                 ta_agent_check_seat (player->agent, batch->game, 0, error) &&
                 ta_player_check (player, &start, error)
             ? g_steal_pointer (&player)
             : NULL;
}

static void
unref_player (gpointer player)
{
  if (player != NULL)
    g_object_unref (player);
}

/* The player of each entry, or NULL where that has an error. */
static GPtrArray *
make_all_ready (GPtrArray *entries, const TaRankingPlan *plan, GError **error)
{
  guint n_assignments = plan->assignments != NULL ? g_strv_length ((char **) plan->assignments) : 0;
  g_autofree gboolean *is_used = g_new0 (gboolean, n_assignments + 1);
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (unref_player);
  gboolean any_plays = FALSE;

  for (guint i = 0; i < entries->len; i++) {
    TaRankedEntry *entry = entries->pdata[i];
    g_autoptr (GError) failure = NULL;

    if (entry->player != NULL) {
      g_free (entry->error);
      *entry = (TaRankedEntry){ entry->file, entry->name, entry->player };
    }
    g_ptr_array_add (players,
                     entry->player != NULL ? make_ready (entry, plan, is_used, &failure) : NULL);
    any_plays |= players->pdata[i] != NULL;
    if (failure != NULL && stops_all (failure)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
    if (failure != NULL)
      entry->error = g_strdup (failure->message);
  }
  for (guint i = 0; i < n_assignments && any_plays; i++)
    if (!is_used[i])
      return ta_fail_null (error, _ ("No script or preset has a setting for “%s”"),
                           ta_quote (plan->assignments[i]).text);
  return g_steal_pointer (&players);
}

static void
note_figures (TaRankedEntry *entry, const Trial *trial, GArray *rows)
{
  TaTotals totals = ta_report_totals (rows);

  entry->games = rows->len;
  entry->wins = totals.wins;
  entry->mean = totals.scores.mean;
  entry->interval = ta_report_interval (trial->plan->batch.game, &totals);
  entry->seconds_a_move = trial->seconds / (double) MAX (trial->moves, 1);
}

static gboolean
play_entry (TaRankedEntry *entry, TaPlayer *player, Trial *trial, GError **error)
{
  TaBatch batch = trial->plan->batch;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GArray) rows = NULL;

  batch.players[0] = player;
  batch.on_game = on_game;
  batch.on_move = on_move;
  batch.data = trial;
  g_mutex_init (&trial->lock);
  rows = ta_batch_run (&batch, &failure);
  g_mutex_clear (&trial->lock);
  if (g_cancellable_set_error_if_cancelled (batch.cancellable, error))
    return FALSE;
  if (failure != NULL)
    entry->error = drop_name (player, failure->message);
  else
    note_figures (entry, trial, rows);
  return TRUE;
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const TaRankedEntry *a = *(TaRankedEntry *const *) first, *b = *(TaRankedEntry *const *) second;

  if ((a->error == NULL) != (b->error == NULL))
    return a->error == NULL ? -1 : 1;
  return a->mean != b->mean ? (a->mean > b->mean ? -1 : 1) : strcmp (a->file, b->file);
}

gboolean
ta_ranking_play (GPtrArray *entries, const TaRankingPlan *plan, GError **error)
{
  g_autoptr (GPtrArray) players = make_all_ready (entries, plan, error);
  double games = plan->batch.games;

  if (players == NULL)
    return FALSE;
  for (guint i = 0; i < entries->len; i++) {
    Trial trial = { plan, i * games, entries->len * games };

    if (players->pdata[i] != NULL &&
        !play_entry (entries->pdata[i], players->pdata[i], &trial, error))
      return FALSE;
  }
  g_ptr_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++) {
    TaRankedEntry *entry = entries->pdata[i];
    const TaRankedEntry *above = entries->pdata[i > 0 ? i - 1 : 0];

    if (entry->error == NULL)
      entry->place = i > 0 && entry->mean == above->mean ? above->place : i + 1;
  }
  return TRUE;
}

char *
ta_ranking_describe_mean (const TaRankedEntry *entry, const TaGame *game)
{
  TaPoint point = { 0, entry->mean };

  if (!isnan (entry->interval.low))
    point = (TaPoint){ 0, entry->mean, entry->mean - entry->interval.low,
                       entry->interval.high - entry->mean };
  return ta_describe_estimate (point, game->scoreless);
}

char *
ta_ranking_describe_time (const TaRankedEntry *entry)
{
  g_autofree char *milliseconds = ta_format_number (1000 * entry->seconds_a_move);

  return g_strdup_printf (_ ("%s ms"), milliseconds);
}

JsonObject *
ta_ranking_to_json (const GPtrArray *entries, const TaBatch *batch)
{
  JsonObject *root = json_object_new ();
  JsonArray *list;

  json_object_set_string_member (root, "game", batch->game->id);
  json_object_set_int_member (root, "seed", (gint64) batch->seed);
  json_object_set_int_member (root, "games", batch->games);
  list = ta_json_add_array (root, "ranking");
  for (guint i = 0; i < entries->len; i++) {
    const TaRankedEntry *entry = entries->pdata[i];
    JsonObject *object = ta_json_append_object (list);
    JsonArray *interval;

    json_object_set_string_member (object, "name", entry->name);
    json_object_set_string_member (object, "file", entry->file);
    if (entry->error != NULL) {
      json_object_set_string_member (object, "error", entry->error);
      continue;
    }
    json_object_set_int_member (object, "place", entry->place);
    ta_json_set_number (object, "mean", entry->mean);
    interval = ta_json_add_array (object, "ci95");
    json_array_add_element (interval, ta_json_number (entry->interval.low));
    json_array_add_element (interval, ta_json_number (entry->interval.high));
    if (ta_batch_has_opponent (batch))
      json_object_set_int_member (object, "wins", entry->wins);
    ta_json_set_number (object, "milliseconds_a_move", 1000 * entry->seconds_a_move);
  }
  return root;
}

static void
append_number (GString *csv, gboolean is_known, double number)
{
  g_autofree char *text = is_known && !isnan (number) ? ta_format_exact (number) : NULL;

  g_string_append_printf (csv, ",%s", text != NULL ? text : "");
}

char *
ta_ranking_to_csv (const GPtrArray *entries, const TaBatch *batch)
{
  GString *csv = g_string_new ("place,name,file,games,mean,ci95_low,ci95_high,wins,error\n");

  for (guint i = 0; i < entries->len; i++) {
    const TaRankedEntry *entry = entries->pdata[i];
    gboolean played = entry->error == NULL;

    if (played)
      g_string_append_printf (csv, "%u", entry->place);
    ta_report_append_text (csv, entry->name);
    ta_report_append_text (csv, entry->file);
    append_number (csv, played, entry->games);
    append_number (csv, played, entry->mean);
    append_number (csv, played, entry->interval.low);
    append_number (csv, played, entry->interval.high);
    append_number (csv, played && ta_batch_has_opponent (batch), entry->wins);
    ta_report_append_text (csv, played ? "" : entry->error);
    g_string_append_c (csv, '\n');
  }
  return g_string_free (csv, FALSE);
}

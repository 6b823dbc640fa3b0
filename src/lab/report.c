#include "lab/report.h"

#include <math.h>

#include "util/format.h"
#include "util/json.h"

TaTotals
ta_report_totals (GArray *rows)
{
  TaTotals totals = { 0 };

  for (guint i = 0; i < rows->len; i++) {
    const TaGameRow *row = &g_array_index (rows, TaGameRow, i);

    ta_sample_add (&totals.scores, row->score);
    totals.moves += row->moves;
    totals.capped += row->capped != FALSE;
    totals.wins += row->result == TA_RESULT_WIN;
    totals.draws += row->result == TA_RESULT_DRAW;
    totals.top_milestone = MAX (totals.top_milestone, row->milestone);
  }
  return totals;
}

TaInterval
ta_report_interval (const TaGame *game, const TaTotals *totals)
{
  const TaSample *scores = &totals->scores;
  double margin = scores->count > 1 ? ta_sample_margin (scores) : NAN;

  return game->scoreless ? ta_share_interval (scores->mean, scores->count)
                         : (TaInterval){ scores->mean - margin, scores->mean + margin };
}

double
ta_report_reached (GArray *rows, guint milestone)
{
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += g_array_index (rows, TaGameRow, i).milestone >= milestone;
  return (double) count / MAX (rows->len, 1);
}

char *
ta_report_print_milestone (const TaBatch *batch, guint milestone)
{
  TaPosition start = ta_game_start (batch->game, batch->rules, 0);

  return batch->game->milestones->print (&start, milestone);
}

static void
add_reached (JsonObject *reached, const TaBatch *batch, GArray *rows, guint top)
{
  for (guint milestone = 1; milestone <= MAX (top, batch->game->milestones->goal); milestone++) {
    g_autofree char *name = ta_report_print_milestone (batch, milestone);

    ta_json_set_number (reached, name, ta_report_reached (rows, milestone));
  }
}

JsonObject *
ta_report_to_json (const TaBatch *batch, GArray *rows, double seconds)
{
  JsonObject *root = json_object_new ();
  TaTotals totals = ta_report_totals (rows);
  TaInterval ends = ta_report_interval (batch->game, &totals);
  JsonArray *interval;

  json_object_set_string_member (root, "game", batch->game->id);
  json_object_set_string_member (root, "agent", batch->players[0]->agent->id);
  json_object_set_int_member (root, "seed", (gint64) batch->seed);
  json_object_set_int_member (root, "games", rows->len);
  ta_json_set_number (root, "mean", totals.scores.mean);
  ta_json_set_number (root, "sd", ta_sample_sd (&totals.scores));
  interval = ta_json_add_array (root, "ci95");
  json_array_add_element (interval, ta_json_number (ends.low));
  json_array_add_element (interval, ta_json_number (ends.high));
  if (ta_batch_has_opponent (batch)) {
    json_object_set_string_member (root, "opponent", batch->players[1]->agent->id);
    json_object_set_member (root, "opponent_settings",
                            ta_settings_to_json (batch->players[1]->settings, NULL));
    json_object_set_int_member (root, "wins", totals.wins);
    json_object_set_int_member (root, "draws", totals.draws);
  }
  if (batch->game->milestones != NULL)
    add_reached (ta_json_add_object (root, "reached"), batch, rows, totals.top_milestone);
  json_object_set_int_member (root, "moves", (gint64) totals.moves);
  json_object_set_int_member (root, "capped", totals.capped);
  json_object_set_boolean_member (root, "stopped", rows->len < batch->games);
  json_object_set_double_member (root, "seconds", seconds);
  json_object_set_member (root, "rules", ta_settings_to_json (batch->rules, NULL));
  json_object_set_member (root, "settings",
                          ta_settings_to_json (batch->players[0]->settings, NULL));
  return root;
}

void
ta_report_append_text (GString *csv, const char *text)
{
  gboolean is_formula = *text != '\0' && strchr ("=+-@\t\r", *text) != NULL;
  gboolean needs_quotes = is_formula || strpbrk (text, ",;\"\r\n") != NULL;

  g_string_append (csv, is_formula ? ",\"'" : needs_quotes ? ",\"" : ",");
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  if (needs_quotes)
    g_string_append_c (csv, '"');
}

/* A script may call a term "score", and a reader that goes by the header would then take its weight
 * for the game's score. */
static gboolean
has_column (const GString *header, const char *name)
{
  g_auto (GStrv) columns = g_strsplit (header->str, ",", -1);

  return g_strv_contains ((const char *const *) columns, name);
}

static void
append_settings (GString *header, GString *values, const char *prefix, const TaSettings *settings)
{
  for (guint i = 0; i < ta_settings_count (settings); i++) {
    const TaSetting *setting = ta_settings_nth (settings, i);
    g_autofree char *value = ta_settings_print (settings, setting);
    gboolean is_taken = *prefix == '\0' && has_column (header, setting->name);

    g_string_append_printf (header, ",%s%s", is_taken ? "weight-" : prefix, setting->name);
    if (setting->kind == TA_SETTING_FILE)
      ta_report_append_text (values, value);
    else
      g_string_append_printf (values, ",%s", value);
  }
}

void
ta_report_begin_header (GString *csv, const TaGame *game, gboolean has_opponent)
{
  g_string_append_printf (csv, "game,seed,agent,score,moves,capped%s%s",
                          game->milestones != NULL ? ",reached" : "",
                          has_opponent ? ",result,opponent" : "");
}

void
ta_report_begin_row (GString *csv, const TaBatch *batch, const TaGameRow *row)
{
  static const char *const results[] = { "draw", "win", "loss" };
  g_autofree char *score = ta_format_exact (row->score);
  g_autofree char *reached =
      batch->game->milestones != NULL ? ta_report_print_milestone (batch, row->milestone) : NULL;

  g_string_append_printf (csv, "%s,%" G_GUINT64_FORMAT ",%s,%s,%u,%s", batch->game->id, row->seed,
                          batch->players[0]->agent->id, score, row->moves,
                          row->capped ? "true" : "false");
  if (reached != NULL)
    g_string_append_printf (csv, ",%s", reached);
  if (ta_batch_has_opponent (batch))
    g_string_append_printf (csv, ",%s,%s", results[row->result], batch->players[1]->agent->id);
}

char *
ta_report_to_csv (const TaBatch *batch, GArray *rows)
{
  GString *csv = g_string_new (NULL);
  g_autoptr (GString) settings = g_string_new (NULL);

  ta_report_begin_header (csv, batch->game, ta_batch_has_opponent (batch));
  if (ta_batch_has_opponent (batch))
    append_settings (csv, settings, "opponent-", batch->players[1]->settings);
  append_settings (csv, settings, "", batch->rules);
  append_settings (csv, settings, "", batch->players[0]->settings);
  g_string_append_c (csv, '\n');
  for (guint i = 0; i < rows->len; i++) {
    ta_report_begin_row (csv, batch, &g_array_index (rows, TaGameRow, i));
    g_string_append_printf (csv, "%s\n", settings->str);
  }
  return g_string_free (csv, FALSE);
}

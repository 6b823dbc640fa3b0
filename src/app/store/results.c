#include "app/store/results.h"

#include "app/store/table.h"

#define RESULTS_REMEMBERED 8

static const char *const names[2][3] = { { "drawn", "won", "lost" },
                                         { "drawn-helped", "won-helped", "lost-helped" } };

static char *
name_row (const TaGame *game, int seat, const TaAgent *opponent)
{
  return game->has_sides ? g_strconcat (game->seats[seat].name, "/", opponent->id, NULL)
                         : g_strdup (opponent->id);
}

static guint
look_up (GVariant *table, const char *row, const char *column)
{
  g_autoptr (GVariant) count = ta_table_get (table, row, column);

  return count != NULL ? g_variant_get_uint32 (count) : 0;
}

/* FALSE if it was counted before. */
static gboolean
note_counted (GSettings *settings, const TaMatch *match, TaResult result)
{
  g_auto (GStrv) counted = g_settings_get_strv (settings, "last-counted");
  g_autofree char *entry =
      g_strdup_printf ("%" G_GUINT64_FORMAT ":%s", ta_match_get_seed (match), names[0][result]);
  const char *latest[RESULTS_REMEMBERED + 1] = { entry };

  if (g_strv_contains ((const char *const *) counted, entry))
    return FALSE;
  for (int i = 1; i < RESULTS_REMEMBERED && counted[i - 1] != NULL; i++)
    latest[i] = counted[i - 1];
  g_settings_set_strv (settings, "last-counted", latest);
  return TRUE;
}

static void
record_for_seat (GSettings *settings, const TaMatch *match, int seat)
{
  const TaGame *game = ta_match_get_game (match);
  const char *other = ta_match_name_player (match, !seat);
  const TaAgent *opponent = other != NULL ? ta_game_find_agent (game, other, NULL) : NULL;
  TaResult result = game->result (&ta_match_now (match)->position, seat);
  const char *column = names[ta_match_get_credit (match).helped != FALSE][result];
  g_autoptr (GVariant) table = g_settings_get_value (settings, "results");
  g_autofree char *row = NULL;

  if (opponent == NULL || g_strcmp0 (ta_match_name_player (match, seat), "person") != 0 ||
      !note_counted (settings, match, result))
    return;
  row = name_row (game, seat, opponent);
  ta_table_set (&table, row, column, g_variant_new_uint32 (look_up (table, row, column) + 1));
  g_settings_set_value (settings, "results", table);
}

void
ta_results_record (GSettings *settings, const TaMatch *match)
{
  for (int seat = 0; seat < 2 && ta_match_count_players (match) == 2 && ta_match_is_over (match);
       seat++)
    record_for_seat (settings, match, seat);
}

TaResults
ta_results_get (GSettings *settings, const TaGame *game, int seat, const TaAgent *opponent)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings, "results");
  g_autofree char *row = name_row (game, seat, opponent);
  TaResults results;

  for (int result = 0; result < 3; result++) {
    results.unaided[result] = look_up (table, row, names[0][result]);
    results.helped[result] = look_up (table, row, names[1][result]);
  }
  return results;
}

guint
ta_results_count (const TaResults *results)
{
  guint count = 0;

  for (int result = 0; result < 3; result++)
    count += results->unaided[result] + results->helped[result];
  return count;
}

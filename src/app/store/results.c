#include "app/store/results.h"

#include "app/store/nested-dict.h"

#define RESULTS_REMEMBERED 8

/* The parts of an entry of the key "last-counted". */
enum {
  SEED,
  ROW,
  COLUMN,
  N_PARTS
};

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
  g_autoptr (GVariant) count = ta_nested_dict_get (table, row, column);

  return count != NULL ? g_variant_get_uint32 (count) : 0;
}

static void
add_to_count (GSettings *settings, const char *row, const char *column, int change)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings, "results");

  ta_nested_dict_set (
      &table, row, column,
      g_variant_new_uint32 ((guint) MAX ((gint64) look_up (table, row, column) + change, 0)));
  g_settings_set_value (settings, "results", table);
}

/* The parts of the entry for this result of the match, helped or not. NULL if it has none. */
static GStrv
find_counted (GSettings *settings, const TaMatch *match, TaResult result)
{
  g_auto (GStrv) counted = g_settings_get_strv (settings, "last-counted");

  for (char **entry = counted; *entry != NULL; entry++) {
    g_auto (GStrv) parts = g_strsplit (*entry, ":", N_PARTS);

    if (g_strv_length (parts) == N_PARTS && g_str_has_prefix (parts[COLUMN], names[0][result]) &&
        g_ascii_strtoull (parts[SEED], NULL, 10) == ta_match_get_seed (match))
      return g_steal_pointer (&parts);
  }
  return NULL;
}

/* Either entry may be NULL. */
static void
change_counted (GSettings *settings, const char *added, const char *removed)
{
  g_auto (GStrv) counted = g_settings_get_strv (settings, "last-counted");
  const char *latest[RESULTS_REMEMBERED + 1] = { added };
  int kept = added != NULL;

  for (char **entry = counted; *entry != NULL && kept < RESULTS_REMEMBERED; entry++)
    if (g_strcmp0 (*entry, removed) != 0)
      latest[kept++] = *entry;
  g_settings_set_strv (settings, "last-counted", latest);
}

/* With luck a game can be won before the opponent has had a move. */
static const TaAgent *
find_opponent (TaSession *session, int seat)
{
  const TaMatch *match = ta_session_get_match (session);
  const char *name = ta_results_name_player (match, seat);
  TaTuning *seated = ta_session_get_player (session, seat);

  if (name != NULL)
    return ta_game_find_agent (ta_match_get_game (match), name, NULL);
  return seated != NULL ? ta_tuning_get_agent (seated) : NULL;
}

static void
record_for_seat (GSettings *settings, TaSession *session, int seat)
{
  const TaMatch *match = ta_session_get_match (session);
  const TaGame *game = ta_match_get_game (match);
  const TaAgent *opponent = find_opponent (session, !seat);
  TaResult result = game->result (&ta_match_now (match)->position, seat);
  const char *column = names[ta_match_get_credit (match).helped != FALSE][result];
  g_auto (GStrv) earlier = find_counted (settings, match, result);
  g_autofree char *row = NULL;
  g_autofree char *entry = NULL;

  if (opponent == NULL || earlier != NULL ||
      g_strcmp0 (ta_results_name_player (match, seat), "person") != 0)
    return;
  row = name_row (game, seat, opponent);
  entry = g_strdup_printf ("%" G_GUINT64_FORMAT ":%s:%s", ta_match_get_seed (match), row, column);
  change_counted (settings, entry, NULL);
  add_to_count (settings, row, column, 1);
}

void
ta_results_record (GSettings *settings, TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);

  for (int seat = 0; seat < 2 && ta_match_count_players (match) == 2 && ta_match_is_over (match);
       seat++)
    record_for_seat (settings, session, seat);
}

void
ta_results_retract_win (GSettings *settings, const TaMatch *match)
{
  g_auto (GStrv) parts = find_counted (settings, match, TA_RESULT_WIN);
  g_autofree char *entry = parts != NULL ? g_strjoinv (":", parts) : NULL;

  if (parts == NULL)
    return;
  change_counted (settings, NULL, entry);
  add_to_count (settings, parts[ROW], parts[COLUMN], -1);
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

const char *
ta_results_name_player (const TaMatch *match, int seat)
{
  TaMovers movers = ta_match_find_movers (match, seat, ta_match_get_cursor (match));

  if (movers.agent == NULL)
    return movers.person ? "person" : NULL;
  return movers.person || movers.several_agents ? "together" : movers.agent->id;
}

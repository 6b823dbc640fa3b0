#include "app/store/results.h"

#include "app/store/nested-dict.h"
#include "app/store/player-key.h"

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
name_row (const TaGame *game, int seat, const char *opponent)
{
  return game->has_sides ? g_strconcat (game->seats[seat].name, "/", opponent, NULL)
                         : g_strdup (opponent);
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

static gboolean
is_of_match (const char *entry, const TaMatch *match)
{
  return g_ascii_strtoull (entry, NULL, 10) == ta_match_get_seed (match);
}

/* The parts of the entry for this result of the match, helped or not. NULL if it has none. */
static GStrv
find_counted (GSettings *settings, const TaMatch *match, TaResult result)
{
  g_auto (GStrv) counted = g_settings_get_strv (settings, "last-counted");

  for (char **entry = counted; *entry != NULL; entry++) {
    g_auto (GStrv) parts = g_strsplit (*entry, ":", N_PARTS);

    if (g_strv_length (parts) == N_PARTS && g_str_has_prefix (parts[COLUMN], names[0][result]) &&
        is_of_match (*entry, match))
      return g_steal_pointer (&parts);
  }
  return NULL;
}

/* Adds an entry, and removes those that begin like this. Either may be NULL. */
static void
change_counted (GSettings *settings, const char *added, const char *removed)
{
  g_auto (GStrv) counted = g_settings_get_strv (settings, "last-counted");
  const char *latest[RESULTS_REMEMBERED + 1] = { added };
  int kept = added != NULL;

  for (char **entry = counted; *entry != NULL && kept < RESULTS_REMEMBERED; entry++)
    if (removed == NULL || !g_str_has_prefix (*entry, removed))
      latest[kept++] = *entry;
  if (!g_strv_equal (latest, (const char *const *) counted))
    g_settings_set_strv (settings, "last-counted", latest);
}

/* With luck a game can be won before the opponent has had a move. */
static char *
find_opponent (const TaMatch *match, int seat, guint moves, TaPlayer *seated)
{
  TaMovers movers = ta_match_find_movers (match, seat, moves);

  if (!movers.person && movers.agent == NULL && seated != NULL)
    return ta_player_key_for_agent (seated->agent, seated->settings);
  return ta_player_key_for_movers (movers);
}

static void
record_for_seat (GSettings *settings, TaSession *session, int seat, gboolean just_played)
{
  const TaMatch *match = ta_session_get_match (session);
  const TaGame *game = ta_match_get_game (match);
  guint moves = ta_match_get_cursor (match);
  TaMovers own = ta_match_find_movers (match, seat, moves);
  g_autofree char *opponent =
      find_opponent (match, !seat, moves, ta_session_get_player (session, !seat));
  TaResult result = game->result (&ta_match_now (match)->position, seat);
  const char *column = names[ta_match_get_credit (match).helped || own.agent != NULL][result];
  gboolean is_persons = own.person || (just_played && ta_session_is_duel (session) &&
                                       ta_session_get_player (session, seat) == NULL);
  g_auto (GStrv) earlier = find_counted (settings, match, result);
  g_autofree char *row = NULL;
  g_autofree char *entry = NULL;

  if (opponent == NULL || !is_persons)
    return;
  row = name_row (game, seat, opponent);
  if (earlier != NULL && (!just_played || g_str_equal (earlier[ROW], row)))
    return;
  entry = g_strdup_printf ("%" G_GUINT64_FORMAT ":%s:%s", ta_match_get_seed (match), row, column);
  change_counted (settings, entry, NULL);
  add_to_count (settings, row, column, 1);
}

void
ta_results_record (GSettings *settings, TaSession *session, gboolean just_played)
{
  const TaMatch *match = ta_session_get_match (session);

  for (int seat = 0; seat < 2 && ta_match_count_players (match) == 2 && ta_match_is_over (match);
       seat++)
    record_for_seat (settings, session, seat, just_played);
}

/* A new match on the same seed clears the entry of a finished one. But Undo can bring the finished
 * match back, and it must not be counted again. */
static void
note_as_counted (GSettings *settings, const TaMatch *match, int seat)
{
  const TaGame *game = ta_match_get_game (match);
  guint moves = ta_match_get_length (match);
  const TaPosition *end = &ta_match_get_step (match, moves)->position;
  g_autofree char *opponent = find_opponent (match, !seat, moves, NULL);
  g_auto (GStrv) earlier = NULL;
  g_autofree char *row = NULL;
  g_autofree char *entry = NULL;

  if (opponent == NULL || !ta_game_is_over (game, end) ||
      !ta_match_find_movers (match, seat, moves).person)
    return;
  earlier = find_counted (settings, match, game->result (end, seat));
  row = name_row (game, seat, opponent);
  entry = g_strdup_printf (
      "%" G_GUINT64_FORMAT ":%s:%s", ta_match_get_seed (match), row,
      names[ta_match_get_credit (match).helped != FALSE][game->result (end, seat)]);
  if (earlier == NULL && ta_match_is_over (match))
    change_counted (settings, entry, NULL);
}

void
ta_results_begin (GSettings *settings, const TaMatch *match)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT ":", ta_match_get_seed (match));

  if (ta_match_get_length (match) == 0)
    change_counted (settings, NULL, seed);
  for (int seat = 0; seat < 2 && ta_match_count_players (match) == 2; seat++)
    note_as_counted (settings, match, seat);
}

gboolean
ta_results_has_win (GSettings *settings, const TaMatch *match)
{
  g_auto (GStrv) parts = find_counted (settings, match, TA_RESULT_WIN);

  return parts != NULL;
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

GStrv
ta_results_list_opponents (GSettings *settings, const TaGame *game, int seat)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings, "results");
  g_autoptr (GStrvBuilder) opponents = g_strv_builder_new ();
  g_autofree char *side = name_row (game, seat, "");
  GVariantIter rows;
  const char *row;

  g_variant_iter_init (&rows, table);
  while (g_variant_iter_next (&rows, "{&s@*}", &row, NULL))
    if (g_str_has_prefix (row, side))
      g_strv_builder_add (opponents, row + strlen (side));
  return g_strv_builder_end (opponents);
}

TaResults
ta_results_get (GSettings *settings, const TaGame *game, int seat, const char *opponent)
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

#include "games/alcatraz/prison-game.h"

#include <glib/gi18n.h>

#include "games/alcatraz/notation.h"
#include "util/error.h"
#include "util/json.h"

TaPrison
ta_prison_game_at (const TaPrisonGame *game, guint plies)
{
  TaPrison prison = game->start;

  for (guint ply = 0; ply < plies; ply++)
    prison = ta_prison_after (prison, game->moves[ply]);
  return prison;
}

static TaEvent
recall (const TaEvent *last, guint ply)
{
  return ply < last->number ? last->recall (last, ply) : *last;
}

const TaSettings *
ta_prison_game_recall (TaPrisonGame *game, const TaEvent *last)
{
  const TaSettings *settings = NULL;

  if (ta_prison_ending (*ta_prison (&last->after)) == TA_ENDING_NONE)
    return NULL;
  *game = (TaPrisonGame){ .length = (guint8) (last->number + 1) };
  for (guint ply = 0; ply < game->length; ply++) {
    TaEvent event = recall (last, ply);

    if (ply == 0)
      game->start = *ta_prison (&event.before);
    game->moves[ply] = (guint8) event.move;
    if (event.mover == TA_PRISONER)
      settings = event.own_settings;
  }
  return settings;
}

gboolean
ta_prison_game_was_own_move (const TaEvent *last, guint ply)
{
  return recall (last, ply).own_settings != NULL;
}

const TaAgent *
ta_prison_find_last_prisoner (const TaMatch *match)
{
  for (guint played = ta_match_get_cursor (match); ta_match_is_over (match) && played > 0; played--)
    if (ta_match_get_turn_at (match, played - 1) == TA_PRISONER)
      return ta_match_get_step (match, played)->play.agent;
  return NULL;
}

void
ta_prison_game_write (const TaPrisonGame *game, JsonObject *object)
{
  GString *moves = g_string_new (NULL);

  for (guint ply = 0; ply < game->length; ply++) {
    g_autofree char *move = ta_prison_print_move (game->moves[ply]);

    g_string_append_printf (moves, "%s%s", ply > 0 ? " " : "", move);
  }
  ta_json_take_string (object, "start", ta_prison_print (game->start));
  ta_json_take_string (object, "moves", g_string_free (moves, FALSE));
}

gboolean
ta_prison_game_read (TaPrisonGame *game, JsonObject *object, GError **error)
{
  const char *start = ta_json_get_string (object, "start", error);
  const char *moves = start != NULL ? ta_json_get_string (object, "moves", error) : NULL;
  g_auto (GStrv) words = NULL;
  TaPrison prison;

  if (moves == NULL || !ta_prison_parse (&game->start, start, error))
    return FALSE;
  prison = game->start;
  words = g_strsplit (moves, " ", TA_PRISON_MAX_PLIES + 1);
  for (; words[game->length] != NULL; game->length++) {
    TaMove move;

    if (ta_prison_ending (prison) != TA_ENDING_NONE)
      return ta_fail (error, _ ("Its moves go on after the end of the game"));
    if (!ta_prison_parse_move (prison, words[game->length], &move, error))
      return FALSE;
    game->moves[game->length] = (guint8) move;
    prison = ta_prison_after (prison, move);
  }
  return TRUE;
}

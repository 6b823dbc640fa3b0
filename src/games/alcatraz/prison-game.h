/* A whole game in a few bytes, as a prisoner who learns remembers it. */
#pragma once

#include "core/match.h"
#include "games/alcatraz/prison.h"

#define TA_PRISON_MAX_PLIES (2 * TA_PRISON_CLOCK + 1)

typedef struct {
  TaPrison start;
  guint8 length;
  guint8 moves[TA_PRISON_MAX_PLIES];
} TaPrisonGame;

TaPrison ta_prison_game_at (const TaPrisonGame *game, guint plies);

/* Fills in the game that this move has ended, and returns the settings of the agent that is told of
 * it. They are NULL if the game goes on, or the prisoner's last move was not that agent's own. */
const TaSettings *ta_prison_game_recall (TaPrisonGame *game, const TaEvent *last);

/* Whether the agent that is told of this move made an earlier one, or this one, itself. */
gboolean ta_prison_game_was_own_move (const TaEvent *last, guint ply);

/* The agent that made the prisoner's last move in a match that is over, and so has learned from it.
 * NULL for a person, or if the match goes on. */
const TaAgent *ta_prison_find_last_prisoner (const TaMatch *match);

/* As the keys `start` and `moves`. Reading plays the moves, and `game` comes zeroed. */
void ta_prison_game_write (const TaPrisonGame *game, JsonObject *object);
gboolean ta_prison_game_read (TaPrisonGame *game, JsonObject *object, GError **error);

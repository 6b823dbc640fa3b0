/* Records the high scores and results of a session's games.
 *
 * Emits "stopped-counting" when a game that the person had played unaided no longer is. */
#pragma once

#include "app/store/storage.h"
#include "core/session.h"

#define TA_TYPE_SCOREKEEPER (ta_scorekeeper_get_type ())
G_DECLARE_FINAL_TYPE (TaScorekeeper, ta_scorekeeper, TA, SCOREKEEPER, GObject)

/* `settings` are the game's, from that storage. */
TaScorekeeper *ta_scorekeeper_new (TaStorage *storage, GSettings *settings, TaSession *session);

/* A new array of TaScoreRow, the best first: the best games, with the one in progress, and each
 * player's high score that is not among those. */
GArray *ta_scorekeeper_list_best_games (TaScorekeeper *self);

/* To be called just before the session is given this match. */
void ta_scorekeeper_end_game (TaScorekeeper *self, const TaMatch *next);

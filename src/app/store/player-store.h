/* The players that a person has made for one game: a GListModel of TaPlayer, each in a file of its
 * own. Whatever changes one, such as ta_player_set_name () or a slider, is saved. Scripts are read
 * dormant.
 *
 * Emits "changed" when a player has been added, deleted or renamed. */
#pragma once

#include "core/match.h"

#define TA_TYPE_PLAYER_STORE (ta_player_store_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayerStore, ta_player_store, TA, PLAYER_STORE, GObject)

/* There is one for each game, and it lasts. */
TaPlayerStore *ta_player_store_get (const TaGame *game);

/* Keeps a copy, and returns it. One without a name gets one, and a name that is taken gets a
 * number. */
TaPlayer *ta_player_store_add (TaPlayerStore *self, const TaPlayer *model);
/* Gives a kept player the model's agent, settings and name. */
void ta_player_store_replace (TaPlayerStore *self, TaPlayer *player, const TaPlayer *model);
/* Its file goes to Recent Work. Where it is seated, it plays on. */
void ta_player_store_delete (TaPlayerStore *self, TaPlayer *player);
/* Undoes that. */
void ta_player_store_take_back (TaPlayerStore *self, TaPlayer *player);

/* A kept player's id outlasts the program and any renaming. Both return NULL if there is none. */
const char *ta_player_store_get_id (TaPlayerStore *self, const TaPlayer *player);
TaPlayer *ta_player_store_find (TaPlayerStore *self, const char *id);

/* A new array of these built-in players, and then of the person's own. */
GPtrArray *ta_list_players (const TaGame *game, GPtrArray *agents);

/* How GSettings remember who has a seat: "person", an agent's id or a kept player's. */
const char *ta_name_seated (const TaPlayer *player);
/* NULL for the person, and for a player that is no longer kept. */
TaPlayer *ta_find_seated (const TaGame *game, GPtrArray *agents, const char *key);
/* For such a player: a new copy from the match, if it has made the last move in this seat. */
TaPlayer *ta_recover_seated (const TaMatch *match, int seat, const char *key);

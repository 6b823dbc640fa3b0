/* The app's GSettings. */
#pragma once

#include "core/player.h"

/* The main schema. */
GSettings *ta_preferences (void);

/* The same, for keys that change many times a second: the window's size, the speed, typed text. A
 * change shows at once in this object, and is written within half a second. So read such a key here
 * too. */
GSettings *ta_preferences_batched (void);

/* Writes those changes now, and those of players. */
void ta_preferences_flush (void);

/* A new GSettings for each of the app's schemas. */
GPtrArray *ta_preferences_list_all (void);

/* A new object for a game's own keys. */
GSettings *ta_preferences_for_game (const TaGame *game);

/* The same keys, at their defaults and stored nowhere. */
GSettings *ta_preferences_for_nothing (const TaGame *game);

/* A new player whose settings are stored soon after they change, and follow changes made from
 * outside. */
TaPlayer *ta_preferences_load_player (const TaGame *game, const TaAgent *agent);

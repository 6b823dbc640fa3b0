/* A player inside a match, an experiment or a preset: `name`, `agent`, `settings`, and for a script
 * `source`. Reading never runs a script: its player comes back dormant (core/dormant.h). */
#pragma once

#include "core/player.h"

/* `is_local` is for a file that stays in the data folder: a network keeps its full path there. */
void ta_player_write (const TaPlayer *self, JsonObject *object, gboolean is_local);
TaPlayer *ta_player_read (JsonObject *object, const TaGame *game, GError **error);

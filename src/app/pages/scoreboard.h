/* Above the board: the score, the best to beat, and who is playing. */
#pragma once

#include "app/lens.h"
#include "app/template.h"

#define TA_TYPE_SCOREBOARD (ta_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (TaScoreboard, ta_scoreboard, TA, SCOREBOARD, AdwBin)

void ta_scoreboard_set_lens (TaScoreboard *self, TaLens *lens, GSettings *game_settings);

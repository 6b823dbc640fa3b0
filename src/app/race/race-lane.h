/* One board of a race, with its own session and its own copy of every agent's settings.
 * Emits "picked" when it is clicked or ticked, and "dropped" when it is to be removed. */
#pragma once

#include "app/board/board.h"
#include "app/store/game-context.h"
#include "app/widgets/template.h"

#define TA_TYPE_RACE_LANE (ta_race_lane_get_type ())
G_DECLARE_FINAL_TYPE (TaRaceLane, ta_race_lane, TA, RACE_LANE, AdwBin)

/* Takes the match. `player` is the id of an agent; anything else is the person. */
TaRaceLane *ta_race_lane_new (TaGameContext *context, const TaGameView *view, TaMatch *match,
                              const char *player);

TaSession *ta_race_lane_get_session (TaRaceLane *self);
TaBoard *ta_race_lane_get_board (TaRaceLane *self);

void ta_race_lane_show_standing (TaRaceLane *self, gboolean selected, gboolean leading,
                                 gboolean removable);

/* Chooses who sits in one of a session's seats: the person, or an agent. Where the rules leave the
 * second seat empty, it chooses the advisor. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

/* In place of a seat: it always chooses the advisor. */
#define TA_COACH_SEAT TA_MAX_PLAYERS

#define TA_TYPE_PLAYER_CHOOSER (ta_player_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayerChooser, ta_player_chooser, TA, PLAYER_CHOOSER, AdwBin)

/* `agents` holds a TaPlayer for each, and they are listed from easy to hard. The person's own
 * players follow them. */
void ta_player_chooser_set_view_model (TaPlayerChooser *self, TaViewModel *view_model,
                                       GPtrArray *agents, int seat);

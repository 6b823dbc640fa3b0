/* Over the board: a few figures, and who is to move. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_SCOREBOARD (ta_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (TaScoreboard, ta_scoreboard, TA, SCOREBOARD, AdwBin)

void ta_scoreboard_set_view_model (TaScoreboard *self, TaViewModel *view_model);
/* A narrow one leaves the name of an agent out of the caption of its record. */
void ta_scoreboard_set_narrow (TaScoreboard *self, gboolean narrow);

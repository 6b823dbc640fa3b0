/* A dialog that steps through the game that taught a mark. The game on the board is left alone. */
#pragma once

#include "app/widgets/template.h"
#include "games/alcatraz/notebook.h"

#define TA_TYPE_REPLAY (ta_replay_get_type ())
G_DECLARE_FINAL_TYPE (TaReplay, ta_replay, TA, REPLAY, AdwBin)

void ta_replay_present (GtkWidget *parent, const TaMark *mark);

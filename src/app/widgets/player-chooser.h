/* Chooses who sits in a session's first seat: the person, or one of the agents. */
#pragma once

#include "app/lens.h"
#include "app/template.h"

#define TA_TYPE_PLAYER_CHOOSER (ta_player_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayerChooser, ta_player_chooser, TA, PLAYER_CHOOSER, AdwBin)

/* `agents` holds a TaTuning for each. */
void ta_player_chooser_set_lens (TaPlayerChooser *self, TaLens *lens, GPtrArray *agents);

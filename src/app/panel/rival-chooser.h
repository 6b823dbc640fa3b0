/* A list of the moves that the choice can be compared with. It shows and sets the view model's
 * rival, and hides itself when the move is forced. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_RIVAL_CHOOSER (ta_rival_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TaRivalChooser, ta_rival_chooser, TA, RIVAL_CHOOSER, AdwBin)

/* For when the view model has an explanation. */
void ta_rival_chooser_show (TaRivalChooser *self, TaViewModel *view_model);

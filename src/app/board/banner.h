/* Over the board: that the goal is reached, that the game has ended, or both. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_BANNER (ta_banner_get_type ())
G_DECLARE_FINAL_TYPE (TaBanner, ta_banner, TA, BANNER, AdwBin)

void ta_banner_set_view_model (TaBanner *self, TaViewModel *view_model);

/* The title for the match as it stands, or NULL if there is nothing to report. */
char *ta_banner_describe (TaViewModel *view_model);
/* The line under that. */
char *ta_banner_tell_details (TaViewModel *view_model);

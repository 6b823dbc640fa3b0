/* Over the board: that the goal is reached, that the game has ended, or both. */
#pragma once

#include "app/board/lens.h"
#include "app/widgets/template.h"

#define TA_TYPE_BANNER (ta_banner_get_type ())
G_DECLARE_FINAL_TYPE (TaBanner, ta_banner, TA, BANNER, AdwBin)

void ta_banner_set_lens (TaBanner *self, TaLens *lens);

/* The title for the match as it stands, or NULL if there is nothing to report. */
char *ta_banner_describe (TaLens *lens);
/* The line under that. */
char *ta_banner_tell_details (TaLens *lens);

/* A whole stepped search as slides, a page to a step. */
#pragma once

#include "drawing/tree-drawing.h"

#define TA_MAX_SLIDES 600

/* A PDF. `boards` may be NULL for a typed tree. Fails if there are too many steps. */
GBytes *ta_slides_make (const TaTree *tree, GArray *steps, const TaTreeBoards *boards,
                        GError **error);

/* A whole stepped search as slides, a page to a step. */
#pragma once

#include "drawing/tree-drawing.h"

#define TA_MAX_SLIDES 600

typedef struct TaSlides TaSlides;

/* Borrows the tree and its steps. `boards` may be NULL for a typed tree. Fails if there are too
 * many steps. */
TaSlides *ta_slides_new (const TaTree *tree, GArray *steps, const TaTreeBoards *boards,
                         GError **error);
/* Returns the share of the pages that is now drawn. At 1, none is left. */
double ta_slides_draw_next (TaSlides *self);
/* Frees it, and returns a PDF of the pages so far. The tree may be gone by then. */
GBytes *ta_slides_finish (TaSlides *self);

/* All of that at once, for a typed tree. */
GBytes *ta_slides_make (const TaTree *tree, GArray *steps, GError **error);

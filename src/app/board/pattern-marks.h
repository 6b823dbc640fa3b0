/* Marks the cells of a network's patterns on a board, while the panel lists them. */
#pragma once

#include "app/board/view-model.h"
#include "app/drawing/draw.h"

/* The term that is pointed at, if it is a pattern. `explanation` may be NULL. */
const TaTerm *ta_find_pointed_pattern (TaViewModel *view_model, const TaExplanation *explanation);

/* Letters in the cells of every pattern, or else only the one that is pointed at, with the rest of
 * the board faded. */
void ta_draw_pattern_marks (cairo_t *cr, TaViewModel *view_model, const TaExplanation *explanation,
                            const TaRect *cells, int n_cells, const TaPalette *palette);

/* One of those letters, for a legend. */
void ta_draw_pattern_letter (cairo_t *cr, TaRect rect, const TaTerm *term,
                             const TaPalette *palette);

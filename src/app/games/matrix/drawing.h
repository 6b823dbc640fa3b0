#pragma once

#include "app/board/game-view.h"
#include "games/matrix/board.h"

/* A cell is a slot, counted on through the second board in a race. */
TaRect ta_matrix_locate_cell (const TaPosition *position, TaRect area, int cell);

void ta_matrix_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
void ta_matrix_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette);

/* Rings the pieces that set a small board apart from another, and the gaps of their windows. */
void ta_matrix_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                                const TaPosition *other, const TaPalette *palette);
const char *ta_matrix_tell_plan_key (const TaPosition *position, const TaPosition *other);

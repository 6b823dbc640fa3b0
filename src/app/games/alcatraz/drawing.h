#pragma once

#include "app/board/game-view.h"
#include "games/alcatraz/prison.h"

void ta_alcatraz_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
void ta_alcatraz_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette);

/* A position and a move in it, crossed out `crossed` of the way, from 0 to 1. */
void ta_alcatraz_draw_move (cairo_t *cr, TaRect area, TaPrison prison, const TaMove *move,
                            double crossed, const TaPalette *palette);

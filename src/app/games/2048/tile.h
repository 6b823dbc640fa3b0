#pragma once

#include "app/drawing/draw.h"

#define TA_2048_TILE_ROUNDING 0.11

void ta_2048_draw_tile (cairo_t *cr, TaRect rect, int base, int rank, const TaPalette *palette);

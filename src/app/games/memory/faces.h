#pragma once

#include "app/drawing/draw.h"
#include "games/memory/board.h"

/* The picture of a face in the table's theme, or its letter. It is made for a pale card. */
void ta_memory_draw_face (cairo_t *cr, TaRect area, const TaMemoryBoard *board, int face);

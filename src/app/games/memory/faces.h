#pragma once

#include "app/drawing/draw.h"
#include "games/memory/table.h"

/* The picture of a face in the table's theme, or its letter. It is made for a pale card. */
void ta_memory_draw_face (cairo_t *cr, TaRect area, const TaMemoryTable *table, int face);

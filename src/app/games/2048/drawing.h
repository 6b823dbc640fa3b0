#pragma once

#include "app/board/game-view.h"
#include "games/2048/board.h"

typedef struct {
  TaRect frame;
  int columns;
  double side; /* Of a tile. */
  double gap;
} Ta2048Layout;

Ta2048Layout ta_2048_lay_out (int rows, int columns, TaRect area, gboolean roomy);
TaRect ta_2048_cell_rect (const Ta2048Layout *layout, int cell);

void ta_2048_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);

/* A board before and after a move. */
void ta_2048_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette);

/* For a small board: rings on the cells that are set. */
void ta_2048_mark_cells (cairo_t *cr, TaRect area, const TaPosition *position, const guint8 *cells,
                         const TaPalette *palette);
void ta_2048_mark_new_tile (cairo_t *cr, TaRect area, const TaPosition *position, TaMove outcome,
                            const TaPalette *palette);

/* One board of Matrix, and the marks that can be made on it. */
#pragma once

#include "app/board/view-model.h"
#include "app/drawing/draw.h"
#include "games/matrix/board.h"

TaRect ta_grid_slot_rect (TaRect grid, int slot);

void ta_grid_draw_piece (cairo_t *cr, TaRect rect, TaPiece piece, const TaPalette *palette);
/* The slots, free and filled. */
void ta_grid_draw (cairo_t *cr, TaRect grid, const TaMatrixBoard *board, const TaPalette *palette);

typedef enum {
  TA_STREAKS_RUNS = 1 << 0,
  TA_STREAKS_WINDOWS = 1 << 1,
} TaStreakKinds;

typedef struct {
  TaStreakKinds kinds;
  int slot; /* The streaks through this slot stand out; −1 for none, TA_MATRIX_SLOTS for all. */
  gboolean only_those;
  double progress; /* Of the outlines of those that stand out. */
} TaStreakStyle;

/* Runs are strings of beads. Of the windows, only those that stand out are drawn, as rings. */
void ta_grid_draw_streaks (cairo_t *cr, TaRect grid, const TaMatrixBoard *board,
                           TaStreakStyle style, const TaPalette *palette);

/* Where a free slot shows its value. */
TaRect ta_grid_value_rect (TaRect grid, int slot);

/* One run or window, as rings in a colour that shows on the heat map. They leave out the values of
 * the board's free slots. */
void ta_grid_point_out (cairo_t *cr, TaRect grid, const TaMatrixBoard *board,
                        const TaStreak *streak, TaColour colour);

/* A window's gap and the number that it needs, on a board too small for the whole window. */
void ta_grid_draw_gap (cairo_t *cr, TaRect grid, int cell, int number, TaColour colour);

void ta_grid_mark_patterns (cairo_t *cr, TaRect grid, TaViewModel *view_model,
                            const TaExplanation *explanation, const TaPalette *palette);

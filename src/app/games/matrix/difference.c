#include "app/games/matrix/difference.h"

#include "app/games/matrix/grid.h"

/* Both positions are just after a move, so no piece is in hand and the grid fills the square. */
void
ta_matrix_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                           const TaPosition *other, const TaPalette *palette)
{
  const TaMatrixBoard *ours = ta_matrix (position)->boards, *theirs = ta_matrix (other)->boards;
  TaRect grid = ta_rect_fit (area, 1, 1);

  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (ours->slots[slot] != 0 && ours->slots[slot] != theirs->slots[slot])
      ta_stroke_rounded (cr, ta_grid_slot_rect (grid, slot), grid.width / 54, palette->accent, 2.2);
}

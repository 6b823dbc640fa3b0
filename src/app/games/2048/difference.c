/* After two different slides nearly every cell differs, and rings on them all would say nothing.
 * So only two kinds of tile get one: the largest that lies elsewhere on the other board, and the
 * largest that the other has fewer of, unless chance could have dealt that. */
#include "app/games/2048/difference.h"

#include "app/games/2048/drawing.h"
#include "app/games/2048/tile.h"

#define LARGEST_DEALT_RANK 2

static int
count_rank (const Ta2048Board *board, int rank)
{
  int count = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    count += board->ranks[cell] == rank;
  return count;
}

void
ta_2048_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                         const TaPosition *other, const TaPalette *palette)
{
  const Ta2048Board *ours = ta_2048_board (position), *theirs = ta_2048_board (other);
  Ta2048Layout layout = ta_2048_lay_out (ours->rows, ours->columns, area, FALSE);
  int extra = 0, moved = 0;

  for (int cell = 0; cell < ta_2048_count_cells (ours); cell++) {
    int rank = ours->ranks[cell];

    if (rank != theirs->ranks[cell])
      moved = MAX (moved, rank);
    if (rank > LARGEST_DEALT_RANK && count_rank (ours, rank) > count_rank (theirs, rank))
      extra = MAX (extra, rank);
  }
  for (int cell = 0; cell < ta_2048_count_cells (ours); cell++) {
    int rank = ours->ranks[cell];
    TaRect rect = ta_2048_cell_rect (&layout, cell);
    double rounding = layout.side * TA_2048_TILE_ROUNDING;

    if (rank == 0 || rank == theirs->ranks[cell] || (rank != extra && rank != moved))
      continue;
    /* The pale line keeps the ring apart from a tile of its own colour. */
    ta_stroke_rounded (cr, rect, rounding, palette->surface, 2);
    ta_stroke_rounded (cr, ta_rect_inset (rect, -1.5), rounding + 1.5, palette->accent, 2);
  }
}

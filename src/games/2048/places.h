/* Where something is on the board, as a person would say it. */
#pragma once

#include "games/2048/board.h"

gboolean ta_2048_is_corner (const Ta2048Board *board, int cell);
/* The cell of the largest tile next to `cell` that is large enough to go by and has no twin, or −1.
 */
int ta_2048_find_landmark (const Ta2048Board *board, int cell);

/* The row or column with this number, rows first. */
Ta2048Line ta_2048_numbered_line (const Ta2048Board *board, int number);

/* "in the top row", "in column 2". */
char *ta_2048_tell_line (const Ta2048Board *board, int number);
/* "the top left corner". */
const char *ta_2048_tell_corner (const Ta2048Board *board, int cell);
/* "in the top left corner", "below the 128" if there is a landmark, or "in row 2, column 3". */
char *ta_2048_tell_cell (const Ta2048Board *board, int cell, int landmark);
/* The tiles of a row or column: "64, 8, 2". */
char *ta_2048_list_tiles (const Ta2048Board *board, int number);

/* Whether the tiles of a line only rise or only fall. Gaps do not count. */
gboolean ta_2048_is_in_order (const Ta2048Board *board, Ta2048Line line);

static inline gboolean
ta_2048_are_adjacent (const Ta2048Board *board, int a, int b)
{
  return ABS (a / board->columns - b / board->columns) +
             ABS (a % board->columns - b % board->columns) ==
         1;
}

/* Whether a tile of one rank is next to a tile of the other. */
gboolean ta_2048_ranks_touch (const Ta2048Board *board, int rank, int other);

/* A region is the cells from the top left up to a last one, in reading order. There are up to
 * three: the first two cells, the top row, and the top two rows. */
gboolean ta_2048_ends_region (const Ta2048Board *board, int cell);
/* Such as "in the top row". */
char *ta_2048_tell_region (const Ta2048Board *board, int last_cell);

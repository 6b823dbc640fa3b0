/* A 4×4 board in 64 bits: four bits a cell in reading order, from the low end. A row is then a
 * 16-bit index, and sliding or judging it is one look-up. */
#pragma once

#include "games/2048/board.h"

#define TA_2048_PACKED_ROWS 65536
#define TA_2048_EVERY_CELL G_GUINT64_CONSTANT (0x1111111111111111)

typedef guint64 Ta2048Packed;

typedef struct {
  guint16 left[TA_2048_PACKED_ROWS];
  guint16 right[TA_2048_PACKED_ROWS];
} Ta2048Slides;

/* Made on first use by the rules in board.c. */
const Ta2048Slides *ta_2048_get_slides (void);

/* FALSE unless the board is 4×4 with no rank above 15. */
gboolean ta_2048_pack (const Ta2048Board *board, Ta2048Packed *packed);

/* A board with one row. */
Ta2048Board ta_2048_unpack_row (guint row);

static inline guint
ta_2048_packed_row (Ta2048Packed board, int index)
{
  return (guint) (board >> (16 * index)) & 0xffff;
}

/* Swaps the cells across the diagonal within each 2×2 block, and then the blocks. */
static inline Ta2048Packed
ta_2048_transpose (Ta2048Packed board)
{
  Ta2048Packed swap = (board ^ (board >> 12)) & G_GUINT64_CONSTANT (0x0000f0f00000f0f0);

  board ^= swap ^ (swap << 12);
  swap = (board ^ (board >> 24)) & G_GUINT64_CONSTANT (0x00000000ff00ff00);
  return board ^ swap ^ (swap << 24);
}

static inline Ta2048Packed
ta_2048_slide_rows (Ta2048Packed board, const guint16 *table)
{
  return (Ta2048Packed) table[ta_2048_packed_row (board, 0)] |
         (Ta2048Packed) table[ta_2048_packed_row (board, 1)] << 16 |
         (Ta2048Packed) table[ta_2048_packed_row (board, 2)] << 32 |
         (Ta2048Packed) table[ta_2048_packed_row (board, 3)] << 48;
}

static inline Ta2048Packed
ta_2048_slide_packed (const Ta2048Slides *slides, Ta2048Packed board, Ta2048Direction move)
{
  const guint16 *table = move == TA_2048_UP || move == TA_2048_LEFT ? slides->left : slides->right;

  return move <= TA_2048_DOWN
             ? ta_2048_transpose (ta_2048_slide_rows (ta_2048_transpose (board), table))
             : ta_2048_slide_rows (board, table);
}

/* The board after each move, in the order of Ta2048Direction. */
G_ALWAYS_INLINE static inline void
ta_2048_slide_all (const Ta2048Slides *slides, Ta2048Packed board, Ta2048Packed *after)
{
  Ta2048Packed transposed = ta_2048_transpose (board);

  after[TA_2048_UP] = ta_2048_transpose (ta_2048_slide_rows (transposed, slides->left));
  after[TA_2048_DOWN] = ta_2048_transpose (ta_2048_slide_rows (transposed, slides->right));
  after[TA_2048_LEFT] = ta_2048_slide_rows (board, slides->left);
  after[TA_2048_RIGHT] = ta_2048_slide_rows (board, slides->right);
}

/* Swaps left and right. */
static inline Ta2048Packed
ta_2048_mirror (Ta2048Packed board)
{
  board = (board & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f)) << 4 |
          (board >> 4 & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f));
  return (board & G_GUINT64_CONSTANT (0x00ff00ff00ff00ff)) << 8 |
         (board >> 8 & G_GUINT64_CONSTANT (0x00ff00ff00ff00ff));
}

/* A 1 in each empty cell. */
static inline Ta2048Packed
ta_2048_packed_empty (Ta2048Packed board)
{
  Ta2048Packed filled = board | board >> 2;

  return ~(filled | filled >> 1) & TA_2048_EVERY_CELL;
}

/* For a 1 in fewer than 16 cells: each cell gets the number of them up to and including itself. */
static inline Ta2048Packed
ta_2048_count_up (Ta2048Packed cells)
{
  return cells * TA_2048_EVERY_CELL;
}

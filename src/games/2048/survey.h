/* What a new tile would do in each empty cell of a board, worked out for all its cells at once. A
 * set of cells is a packed board with a 1 in each.
 *
 * A tile anywhere in a stretch of empty cells ends up in the same place when its line slides, so a
 * stretch need be rated only once. That halves the leaves. Only whether the move is legal differs
 * from cell to cell. */
#pragma once

#include "games/2048/packed.h"

#define TA_2048_SURVEYED 4

/* The moves of an axis are the Ta2048Direction 2 × axis, towards the first cell, and the next. */
typedef enum {
  TA_2048_VERTICAL,
  TA_2048_HORIZONTAL,
  TA_2048_AXES,
} Ta2048Axis;

/* Which moves of an axis are illegal, with a bit for each. */
typedef enum {
  TA_2048_NEITHER_STUCK,
  TA_2048_FIRST_STUCK,
  TA_2048_SECOND_STUCK,
  TA_2048_BOTH_STUCK,
  TA_2048_STUCK_CASES,
} Ta2048Stuck;

/* Of a few boards side by side, so that the compiler can put them in one vector. */
typedef struct {
  Ta2048Packed boards[TA_2048_SURVEYED];
  guint64 two_tiles[TA_2048_SURVEYED]; /* All ones if each stretch gets two new tiles, or else 0. */

  Ta2048Packed empty[TA_2048_SURVEYED];
  Ta2048Packed heads[TA_2048_AXES][TA_2048_SURVEYED]; /* The first cell of each stretch. */
  /* These go by the new tile's rank, less 1. For the places see ta_2048_survey_place (). */
  guint64 illegal_moves[2][TA_2048_SURVEYED];
  guint64 places[2][TA_2048_AXES][2][TA_2048_SURVEYED];
} Ta2048Survey;

/* The cell's Ta2048Stuck, plus TA_2048_STUCK_CASES for each new tile of the stretches before its
 * own. It is a byte, in one word for the even cells and another for the odd. */
static inline gsize
ta_2048_survey_place (const Ta2048Survey *self, gsize board, gsize rank, Ta2048Axis axis,
                      gsize cell)
{
  const guint8 *bytes = (const guint8 *) &self->places[rank - 1][axis][0][board];
  gsize byte = G_BYTE_ORDER == G_LITTLE_ENDIAN ? cell / 2 : 7 - cell / 2;

  return bytes[cell % 2 * sizeof self->places[0][0][0] + byte];
}

static inline Ta2048Packed
ta_2048_cells_after (Ta2048Packed cells, Ta2048Axis axis)
{
  return axis == TA_2048_VERTICAL ? cells << 16
                                  : cells << 4 & G_GUINT64_CONSTANT (0xfff0fff0fff0fff0);
}

static inline Ta2048Packed
ta_2048_cells_before (Ta2048Packed cells, Ta2048Axis axis)
{
  return axis == TA_2048_VERTICAL ? cells >> 16
                                  : cells >> 4 & G_GUINT64_CONSTANT (0x0fff0fff0fff0fff);
}

/* Where one new tile leaves none of these gaps open. */
static inline Ta2048Packed
ta_2048_cells_that_plug (Ta2048Packed gaps)
{
  return (gaps | -(Ta2048Packed) (gaps == 0)) & -(Ta2048Packed) ((gaps & (gaps - 1)) == 0);
}

/* Each empty cell gets the number of its stretch, from 0. */
G_ALWAYS_INLINE static inline Ta2048Packed
ta_2048_number_stretches (Ta2048Packed empty, Ta2048Packed heads, Ta2048Axis axis)
{
  Ta2048Packed numbers = ta_2048_count_up (heads) << 4 & 15 * heads;

#pragma GCC unroll 3
  for (int step = 0; step < 3; step++)
    numbers |= ta_2048_cells_after (numbers, axis) & 15 * empty;
  return numbers;
}

/* A move is illegal if no tile has a gap in front of it, or an equal neighbour. */
G_ALWAYS_INLINE static inline Ta2048Packed
ta_2048_find_stuck (Ta2048Packed board, guint rank, Ta2048Axis axis)
{
  Ta2048Packed empty = ta_2048_packed_empty (board), filled = empty ^ TA_2048_EVERY_CELL;
  Ta2048Packed pairs = filled & ta_2048_packed_empty (board ^ ta_2048_cells_after (board, axis));
  Ta2048Packed first = empty & ~ta_2048_cells_after (empty, axis) &
                       ta_2048_cells_that_plug (empty & ta_2048_cells_before (filled, axis));
  Ta2048Packed second = empty & ~ta_2048_cells_before (empty, axis) &
                        ta_2048_cells_that_plug (empty & ta_2048_cells_after (filled, axis));
  Ta2048Packed equal = ta_2048_packed_empty (board ^ TA_2048_EVERY_CELL * rank);
  Ta2048Packed merging = ta_2048_cells_before (equal, axis) | ta_2048_cells_after (equal, axis);

  return (first | second << 1) & -(Ta2048Packed) (pairs == 0) & ~(3 * merging);
}

G_ALWAYS_INLINE static inline void
ta_2048_survey_axis (Ta2048Survey *self, int i, Ta2048Axis axis)
{
  const guint64 even_cells = G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  Ta2048Packed empty = ta_2048_packed_empty (self->boards[i]);
  Ta2048Packed heads = empty & ~ta_2048_cells_after (empty, axis);
  Ta2048Packed stretches = ta_2048_number_stretches (empty, heads, axis);
  Ta2048Packed tiles_before = stretches + (stretches & self->two_tiles[i]);

  self->empty[i] = empty;
  self->heads[axis][i] = heads;
#pragma GCC unroll 2
  for (guint rank = 1; rank <= 2; rank++) {
    Ta2048Packed stuck = ta_2048_find_stuck (self->boards[i], rank, axis);
    /* A move is stuck in one cell of each line at most, so these are few enough to count. */
    Ta2048Packed moves = (stuck & TA_2048_EVERY_CELL) + (stuck >> 1 & TA_2048_EVERY_CELL);

    self->illegal_moves[rank - 1][i] += ta_2048_count_up (moves) >> 60;
#pragma GCC unroll 2
    for (int odd = 0; odd < 2; odd++)
      self->places[rank - 1][axis][odd][i] =
          (tiles_before >> 4 * odd & even_cells) * TA_2048_STUCK_CASES +
          (stuck >> 4 * odd & even_cells);
  }
}

/* Fills in the rest from the first two fields. It is inlined once for each set of instructions. */
G_ALWAYS_INLINE static inline void
ta_2048_survey (Ta2048Survey *self)
{
  for (int i = 0; i < TA_2048_SURVEYED; i++) {
    self->illegal_moves[0][i] = self->illegal_moves[1][i] = 0;
    ta_2048_survey_axis (self, i, TA_2048_VERTICAL);
    ta_2048_survey_axis (self, i, TA_2048_HORIZONTAL);
  }
}

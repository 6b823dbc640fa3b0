/* What a piece would add to a board, by table look-ups.
 *
 * An upright piece meets each row and diagonal in one cell, and the gain there depends only on the
 * three cells to either side. So every line is kept as a word of three bits a cell, and the tables
 * are filled in by the plain count in board.c. */
#pragma once

#include "games/matrix/board.h"

#define TA_LINE_SIDES 40

/* A change of worth in one number, so that gains add up in one step. */
typedef gint32 TaGain;

static inline TaWorth
ta_gain_worth (TaGain gain)
{
  return (TaWorth){ (gint16) ((gain + 0x8000) >> 16), (gint16) gain };
}

typedef struct {
  /* Three cells make one of a few kinds of side. These two add up to the place of a pair of sides.
   */
  guint16 before[512];
  guint16 after[512];
  TaGain across[4][TA_LINE_SIDES * TA_LINE_SIDES];
  TaGain along[TA_LINE_SIDES * TA_LINE_SIDES][TA_MATRIX_PIECES];
  struct {
    guint8 row;
    guint8 column;
  } tops[TA_MATRIX_SLOTS];
} TaLineTables;

/* Rows and diagonals hold a cell at its column, and columns at its row, after three walls. */
typedef struct {
  const TaLineTables *tables;
  guint64 rows[TA_MATRIX_SIDE];
  guint64 columns[TA_MATRIX_SIDE];
  guint64 falling[2 * TA_MATRIX_SIDE - 1];
  guint64 rising[2 * TA_MATRIX_SIDE - 1];
} TaLines;

void ta_lines_init (TaLines *self, const TaMatrixBoard *board);

static inline void
ta_lines_place (TaLines *self, int slot, TaPiece piece)
{
  int column = self->tables->tops[slot].column;

  for (int place = 0, row = self->tables->tops[slot].row; place < 3; place++, row++) {
    guint64 code = (guint64) ta_piece_number (piece, place) - TA_MATRIX_LOWEST + 1;

    self->rows[row] |= code << (9 + 3 * column);
    self->falling[row - column + TA_MATRIX_SIDE - 1] |= code << (9 + 3 * column);
    self->rising[row + column] |= code << (9 + 3 * column);
    self->columns[column] |= code << (9 + 3 * row);
  }
}

static inline guint
ta_line_sides (const TaLineTables *tables, guint64 line, int column)
{
  line >>= 3 * column;
  return (guint) tables->before[line & 511] + tables->after[line >> 12 & 511];
}

/* In the row and the diagonals of an empty cell, from the number TA_MATRIX_LOWEST + index. */
G_ALWAYS_INLINE static inline TaGain
ta_lines_cell_gain (const TaLines *self, int row, int column, int index)
{
  const TaLineTables *tables = self->tables;
  const TaGain *gains = tables->across[index];

  return gains[ta_line_sides (tables, self->rows[row], column)] +
         gains[ta_line_sides (tables, self->falling[row - column + TA_MATRIX_SIDE - 1], column)] +
         gains[ta_line_sides (tables, self->rising[row + column], column)];
}

/* In the column of a free slot, from each piece less 1. */
static inline const TaGain *
ta_lines_column_gains (const TaLines *self, int slot)
{
  const TaLineTables *tables = self->tables;
  guint64 line = self->columns[tables->tops[slot].column] >> 3 * tables->tops[slot].row;

  return tables->along[tables->before[line & 511] + tables->after[line >> 18 & 511]];
}

G_ALWAYS_INLINE static inline TaGain
ta_lines_gain (const TaLines *self, int slot, TaPiece piece)
{
  int row = self->tables->tops[slot].row, column = self->tables->tops[slot].column;
  int bits = piece - 1;

  return ta_lines_column_gains (self, slot)[bits] +
         ta_lines_cell_gain (self, row, column, bits >> 4) +
         ta_lines_cell_gain (self, row + 1, column, bits >> 2 & 3) +
         ta_lines_cell_gain (self, row + 2, column, bits & 3);
}

/* ta_lines_gain () for every piece, in their order. */
void ta_lines_gain_all (const TaLines *self, int slot, TaGain *restrict gains);

/* Puts a piece into a free slot, and returns what that adds. */
TaWorth ta_matrix_place (TaMatrixBoard *board, int slot, TaPiece piece);

#include "games/matrix/lines.h"

#define WALL 5
#define CODES 6
#define ALL_WALLS G_GUINT64_CONSTANT (0555555555555555)

static TaLineTables tables;
static TaLines empty_lines;

/* All that matters of a side is its two nearest cells, and whether they end a run that has scored.
 */
static guint8
classify (int nearest, int next, int furthest)
{
  if (nearest >= CODES || next >= CODES)
    return 0;
  if (nearest != 0 && nearest != WALL && nearest == next && next == furthest)
    return (guint8) (CODES * CODES + nearest - 1);
  return (guint8) (nearest * CODES + next);
}

static int
decode (int code)
{
  return code == 0 ? 0 : code == WALL ? -1 : TA_MATRIX_LOWEST + code - 1;
}

/* Writes a side of this kind outwards from `nearest`. */
static void
lay_side (int side, int *nearest, int step)
{
  gboolean is_run = side >= CODES * CODES;
  int run_code = side - CODES * CODES + 1;

  *nearest = decode (is_run ? run_code : side / CODES);
  nearest += step;
  *nearest = decode (is_run ? run_code : side % CODES);
  nearest += step;
  *nearest = decode (is_run ? run_code : WALL);
}

static TaGain
count_line (const int *line, int length)
{
  TaStreak streaks[TA_MATRIX_SIDE];
  TaWorth worth = ta_streaks_worth (streaks, ta_line_find_streaks (line, length, streaks));

  return worth.points * 0x10000 + worth.halves;
}

static void
fill_in_sides (int before, int after)
{
  int line[9] = { 0 };
  TaGain unfilled;

  lay_side (before, &line[2], -1);
  lay_side (after, &line[4], 1);
  unfilled = count_line (line, 7);
  for (int index = 0; index < 4; index++) {
    line[3] = TA_MATRIX_LOWEST + index;
    tables.across[index][before * TA_LINE_SIDES + after] = count_line (line, 7) - unfilled;
  }

  line[3] = line[4] = line[5] = 0;
  lay_side (after, &line[6], 1);
  unfilled = count_line (line, 9);
  for (TaPiece piece = 1; piece <= TA_MATRIX_PIECES; piece++) {
    for (int place = 0; place < 3; place++)
      line[3 + place] = ta_piece_number (piece, place);
    tables.along[before * TA_LINE_SIDES + after][piece - 1] = count_line (line, 9) - unfilled;
  }
}

static void
clear_cell (guint64 *line, int at)
{
  *line = (*line != 0 ? *line : ALL_WALLS) & ~((guint64) 7 << (9 + 3 * at));
}

static gpointer
prepare (gpointer unused)
{
  for (int cells = 0; cells < 512; cells++) {
    tables.before[cells] = TA_LINE_SIDES * classify (cells >> 6, cells >> 3 & 7, cells & 7);
    tables.after[cells] = classify (cells & 7, cells >> 3 & 7, cells >> 6);
  }
  for (int before = 0; before < TA_LINE_SIDES; before++)
    for (int after = 0; after < TA_LINE_SIDES; after++)
      fill_in_sides (before, after);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    tables.tops[slot].row = (guint8) (slot / TA_MATRIX_SIDE * 3);
    tables.tops[slot].column = (guint8) (slot % TA_MATRIX_SIDE);
  }
  for (int row = 0; row < TA_MATRIX_SIDE; row++) {
    for (int column = 0; column < TA_MATRIX_SIDE; column++) {
      clear_cell (&empty_lines.rows[row], column);
      clear_cell (&empty_lines.columns[column], row);
      clear_cell (&empty_lines.falling[row - column + TA_MATRIX_SIDE - 1], column);
      clear_cell (&empty_lines.rising[row + column], column);
    }
  }
  empty_lines.tables = &tables;
  return &empty_lines;
}

void
ta_lines_init (TaLines *self, const TaMatrixBoard *board)
{
  static GOnce once = G_ONCE_INIT;

  *self = *(const TaLines *) g_once (&once, prepare, NULL);
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (board->slots[slot] != 0)
      ta_lines_place (self, slot, board->slots[slot]);
}

void
ta_lines_gain_all (const TaLines *self, int slot, TaGain *restrict gains)
{
  const TaGain *in_column = ta_lines_column_gains (self, slot);
  TaGain cells[3][4];

  for (int place = 0; place < 3; place++)
    for (int index = 0; index < 4; index++)
      cells[place][index] =
          ta_lines_cell_gain (self, tables.tops[slot].row + place, tables.tops[slot].column, index);
  for (int upper = 0; upper < 16; upper++)
    for (int bottom = 0; bottom < 4; bottom++)
      gains[4 * upper + bottom] = in_column[4 * upper + bottom] + cells[0][upper >> 2] +
                                  cells[1][upper & 3] + cells[2][bottom];
}

TaWorth
ta_matrix_place (TaMatrixBoard *board, int slot, TaPiece piece)
{
  TaLines lines;
  TaWorth gain;

  ta_lines_init (&lines, board);
  gain = ta_gain_worth (ta_lines_gain (&lines, slot, piece));
  board->slots[slot] = piece;
  board->filled++;
  board->worth.points = (gint16) (board->worth.points + gain.points);
  board->worth.halves = (gint16) (board->worth.halves + gain.halves);
  return gain;
}

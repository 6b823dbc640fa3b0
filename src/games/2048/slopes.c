#include "games/2048/slopes.h"

/* The rise from the cell before to this one, or 0 unless both hold tiles. */
static int
rise_at (const Ta2048Board *board, Ta2048Line line, int i)
{
  int before = board->ranks[line.first + (i - 1) * line.step];
  int rank = board->ranks[line.first + i * line.step];

  return before != 0 && rank != 0 ? rank - before : 0;
}

Ta2048Slopes
ta_2048_sum_slopes (const Ta2048Board *board, Ta2048Direction axis)
{
  Ta2048Slopes slopes = { 0, 0 };

  for (int index = 0; index < ta_2048_count_lines (board, axis); index++) {
    Ta2048Line line = ta_2048_line (board, axis, index);

    for (int i = 1; i < line.length; i++) {
      int rise = rise_at (board, line, i);

      slopes.rises += MAX (rise, 0);
      slopes.falls += MAX (-rise, 0);
    }
  }
  return slopes;
}

/* Blames both tiles of every pair that goes the way of `sign`, or either way if that is 0. */
static void
blame_pairs (const Ta2048Board *board, Ta2048Direction axis, int sign, double *cells)
{
  for (int index = 0; index < ta_2048_count_lines (board, axis); index++) {
    Ta2048Line line = ta_2048_line (board, axis, index);

    for (int i = 1; i < line.length; i++) {
      int rise = rise_at (board, line, i);
      double half = rise * sign >= 0 ? ABS (rise) / 2.0 : 0;

      cells[line.first + (i - 1) * line.step] -= half;
      cells[line.first + i * line.step] -= half;
    }
  }
}

void
ta_2048_measure_slopes (const Ta2048Board *board, guint smoothness, guint monotonicity, double *raw,
                        Ta2048Parts parts)
{
  static const Ta2048Direction axes[] = { TA_2048_LEFT, TA_2048_UP };

  for (guint i = 0; i < G_N_ELEMENTS (axes); i++) {
    Ta2048Slopes slopes = ta_2048_sum_slopes (board, axes[i]);

    raw[smoothness] -= slopes.rises + slopes.falls;
    raw[monotonicity] -= MIN (slopes.rises, slopes.falls);
    if (parts != NULL) {
      blame_pairs (board, axes[i], 0, parts[smoothness]);
      blame_pairs (board, axes[i], slopes.rises <= slopes.falls ? 1 : -1, parts[monotonicity]);
    }
  }
}

void
ta_2048_bound_slopes (const Ta2048Board *board, int top, guint smoothness, guint monotonicity,
                      double *raw)
{
  int pairs = board->rows * (board->columns - 1) + board->columns * (board->rows - 1);

  raw[smoothness] = -pairs * (top - 1);
  raw[monotonicity] = raw[smoothness] / 2;
}

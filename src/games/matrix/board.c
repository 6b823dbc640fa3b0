#include "games/matrix/board.h"

const guint8 ta_slots_outwards[] = { 13, 12, 14, 11, 15, 10, 16, 4, 22, 3, 5, 21, 23, 2,
                                     6,  20, 24, 1,  7,  19, 25, 9, 17, 0, 8, 18, 26 };

int
ta_matrix_cell (const TaMatrixBoard *board, int cell)
{
  int row = cell / TA_MATRIX_SIDE;
  TaPiece piece = board->slots[row / 3 * TA_MATRIX_SIDE + cell % TA_MATRIX_SIDE];

  return piece != 0 ? ta_piece_number (piece, row % 3) : 0;
}

guint
ta_line_find_streaks (const int *line, int length, TaStreak *streaks)
{
  guint count = 0;

  for (int first = 0, end = 0; first < length; first = end) {
    while (end < length && line[end] == line[first])
      end++;
    if (line[first] > 0 && end - first >= 3)
      streaks[count++] = (TaStreak){ first, 1, end - first, line[first], -1 };
  }
  for (int first = 0; first + 3 <= length; first++) {
    for (int gap = 0; gap < 3; gap++) {
      int number = line[first + (gap + 1) % 3];

      if (line[first + gap] == 0 && number > 0 && number == line[first + (gap + 2) % 3])
        streaks[count++] = (TaStreak){ first, 1, 3, number, first + gap };
    }
  }
  return count;
}

static gboolean
is_on_board (int row, int column)
{
  return row >= 0 && row < TA_MATRIX_SIDE && column >= 0 && column < TA_MATRIX_SIDE;
}

static guint
search_line (const TaMatrixBoard *board, int row, int column, int down, int across,
             TaStreak *streaks)
{
  int origin = row * TA_MATRIX_SIDE + column;
  int step = down * TA_MATRIX_SIDE + across;
  int line[TA_MATRIX_SIDE];
  int length = 0;
  guint count;

  for (; is_on_board (row + length * down, column + length * across); length++)
    line[length] = ta_matrix_cell (board, origin + length * step);
  count = ta_line_find_streaks (line, length, streaks);
  for (TaStreak *streak = streaks; streak < streaks + count; streak++) {
    streak->first = origin + streak->first * step;
    streak->gap = streak->gap >= 0 ? origin + streak->gap * step : -1;
    streak->step = step;
  }
  return count;
}

guint
ta_matrix_find_streaks (const TaMatrixBoard *board, TaStreak *streaks)
{
  static const int directions[4][2] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  guint count = 0;

  for (int i = 0; i < 4; i++) {
    int down = directions[i][0], across = directions[i][1];

    for (int row = 0; row < TA_MATRIX_SIDE; row++)
      for (int column = 0; column < TA_MATRIX_SIDE; column++)
        if (!is_on_board (row - down, column - across))
          count += search_line (board, row, column, down, across, streaks + count);
  }
  return count;
}

TaWorth
ta_streaks_worth (const TaStreak *streaks, guint count)
{
  int points = 0, halves = 0;

  for (const TaStreak *streak = streaks; streak < streaks + count; streak++) {
    if (streak->gap < 0)
      points += streak->number * streak->length;
    else
      halves += streak->number == TA_MATRIX_HIGHEST ? 2 * streak->number : streak->number;
  }
  return (TaWorth){ (gint16) points, (gint16) halves };
}

TaWorth
ta_matrix_recount (const TaMatrixBoard *board)
{
  TaStreak streaks[TA_MATRIX_MAX_STREAKS];

  return ta_streaks_worth (streaks, ta_matrix_find_streaks (board, streaks));
}

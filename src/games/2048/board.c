#include "games/2048/board.h"

void
ta_2048_take_rules (Ta2048Board *board, const TaSettings *rules)
{
  board->rows = (guint8) ta_settings_get_int (rules, "rows");
  board->columns = (guint8) ta_settings_get_int (rules, "columns");
  board->base = (guint8) ta_settings_get_int (rules, "base");
  board->base_chance = (guint8) ta_settings_get_int (rules, "base-chance");
  board->evil = (guint8) ta_settings_get_int (rules, "evil");
}

double
ta_2048_tile_value (int base, int rank)
{
  double value = rank > 0 ? 1 : 0;

  /* Not pow (), whose last digit differs between C libraries. */
  for (int i = 0; i < rank; i++)
    value *= base;
  return value;
}

int
ta_2048_top_rank (const Ta2048Board *board)
{
  int top = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    top = MAX (top, board->ranks[cell]);
  return top;
}

gboolean
ta_2048_can_slide (const Ta2048Board *board, Ta2048Direction direction)
{
  for (int index = 0; index < ta_2048_count_lines (board, direction); index++) {
    Ta2048Line line = ta_2048_line (board, direction, index);

    for (int i = 1; i < line.length; i++) {
      int rank = board->ranks[line.first + i * line.step];
      int ahead = board->ranks[line.first + (i - 1) * line.step];

      if (rank != 0 && (ahead == 0 || ahead == rank))
        return TRUE;
    }
  }
  return FALSE;
}

static double
slide_line (Ta2048Board *board, Ta2048Line line, int *destinations)
{
  int last = line.first - line.step; /* Where the tile before came to rest. */
  int mergeable = 0;                 /* Its rank, unless it has merged already. */
  double gained = 0;

  for (int i = 0; i < line.length; i++) {
    int cell = line.first + i * line.step;
    guint8 rank = board->ranks[cell];

    if (rank == 0)
      continue;
    board->ranks[cell] = 0;
    if (rank == mergeable) {
      gained += ta_2048_tile_value (board->base, ++board->ranks[last]);
      mergeable = 0;
    } else {
      last += line.step;
      board->ranks[last] = rank;
      mergeable = rank;
    }
    if (destinations != NULL)
      destinations[cell] = last;
  }
  return gained;
}

double
ta_2048_slide (Ta2048Board *board, Ta2048Direction direction, int *destinations)
{
  double gained = 0;

  for (int index = 0; index < ta_2048_count_lines (board, direction); index++)
    gained += slide_line (board, ta_2048_line (board, direction, index), destinations);
  return gained;
}

static double
sum_neighbours (const Ta2048Board *board, int cell)
{
  int columns = board->columns;
  int ranks[] = {
    cell >= columns ? board->ranks[cell - columns] : 0,
    cell + columns < ta_2048_count_cells (board) ? board->ranks[cell + columns] : 0,
    cell % columns > 0 ? board->ranks[cell - 1] : 0,
    cell % columns < columns - 1 ? board->ranks[cell + 1] : 0,
  };
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (ranks); i++)
    sum += ta_2048_tile_value (board->base, ranks[i]);
  return sum;
}

int
ta_2048_find_places (const Ta2048Board *board, int *cells)
{
  double most = -1;
  int count = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    if (board->ranks[cell] != 0)
      continue;
    if (!board->evil) {
      cells[count++] = cell;
    } else if (sum_neighbours (board, cell) > most) {
      most = sum_neighbours (board, cell);
      cells[0] = cell;
      count = 1;
    }
  }
  return count;
}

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
slide_cells (Ta2048Board *board, Ta2048Line line, int *destinations)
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
    gained += slide_cells (board, ta_2048_line (board, direction, index), destinations);
  return gained;
}

typedef double Tiles[TA_2048_RANKS];

static gpointer
fill_tiles (gpointer data)
{
  Tiles *tiles = data;

  for (int base = 2; base <= TA_2048_MAX_BASE; base++)
    for (int rank = 0; rank < TA_2048_RANKS; rank++)
      tiles[base][rank] = ta_2048_tile_value (base, rank);
  return tiles;
}

/* The tile of each rank. */
static const double *
get_tiles (int base)
{
  static GOnce once = G_ONCE_INIT;
  static Tiles tiles[TA_2048_MAX_BASE + 1];

  return ((Tiles *) g_once (&once, fill_tiles, tiles))[base];
}

/* The empty cell whose neighbours add up to most, and of several the first. */
static int
find_evil_place (const Ta2048Board *board, const int *empty, int count)
{
  const guint8 *ranks = board->ranks;
  int columns = board->columns, cells = ta_2048_count_cells (board);
  const double *tiles = get_tiles (board->base);
  double most = -1;
  int place = 0, next_row = columns;

  for (int i = 0; i < count; i++) {
    int cell = empty[i];
    double sum;

    while (cell >= next_row)
      next_row += columns;
    /* Beyond an edge this reads the cell itself, which adds nothing. */
    sum = tiles[ranks[cell >= columns ? cell - columns : cell]] +
          tiles[ranks[cell + columns < cells ? cell + columns : cell]] +
          tiles[ranks[cell - (cell > next_row - columns)]] +
          tiles[ranks[cell + (cell < next_row - 1)]];
    place = sum > most ? cell : place;
    most = MAX (sum, most);
  }
  return place;
}

int
ta_2048_find_places (const Ta2048Board *board, int *cells)
{
  int n_cells = ta_2048_count_cells (board), count = 0;

  for (int cell = 0; cell < n_cells; cell++) {
    cells[count] = cell;
    count += board->ranks[cell] == 0;
  }
  if (!board->evil || count == 0)
    return count;
  cells[0] = find_evil_place (board, cells, count);
  return 1;
}

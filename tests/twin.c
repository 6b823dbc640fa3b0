#include "twin.h"

#include <math.h>

#define AT(board, row, column) ((board)->ranks[(row) * (board)->columns + (column)])

static Ta2048Board
transpose (const Ta2048Board *board)
{
  Ta2048Board result = *board;

  result.rows = board->columns;
  result.columns = board->rows;
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      AT (&result, column, row) = AT (board, row, column);
  return result;
}

static Ta2048Board
mirror (const Ta2048Board *board)
{
  Ta2048Board result = *board;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      AT (&result, row, column) = AT (board, row, board->columns - 1 - column);
  return result;
}

static int
squeeze (const Ta2048Board *board, int row, int *tiles)
{
  int count = 0;

  for (int column = 0; column < board->columns; column++)
    if (AT (board, row, column) != 0)
      tiles[count++] = AT (board, row, column);
  return count;
}

static Ta2048Board
slide (const Ta2048Board *board, int direction)
{
  Ta2048Board result = direction <= TA_2048_DOWN ? transpose (board) : *board;

  if (direction % 2 == 1)
    result = mirror (&result);
  for (int row = 0; row < result.rows; row++) {
    int tiles[TA_2048_MAX_SIDE];
    int count = squeeze (&result, row, tiles);

    for (int column = 0, i = 0; column < result.columns; column++) {
      gboolean merges = i + 1 < count && tiles[i] == tiles[i + 1];

      AT (&result, row, column) = (guint8) (i < count ? tiles[i] + merges : 0);
      i += 1 + merges;
    }
  }
  if (direction % 2 == 1)
    result = mirror (&result);
  return direction <= TA_2048_DOWN ? transpose (&result) : result;
}

static double
tile (const Ta2048Board *board, int row, int column)
{
  gboolean inside = row >= 0 && row < board->rows && column >= 0 && column < board->columns;

  return inside && AT (board, row, column) != 0 ? pow (board->base, AT (board, row, column)) : 0;
}

static double
rate_rows (const TaSettings *weights, const Ta2048Board *board)
{
  double value = 0;

  for (int row = 0; row < board->rows; row++) {
    int tiles[TA_2048_MAX_SIDE];
    int count = squeeze (board, row, tiles);
    double slopes[2] = { 0, 0 };

    value += ta_settings_get (weights, "lines-empty") * (board->columns - count);
    for (int i = 0; i < count; i++) {
      if ((i > 0 && tiles[i - 1] == tiles[i]) || (i + 1 < count && tiles[i + 1] == tiles[i]))
        value += ta_settings_get (weights, "lines-merges");
      value -= ta_settings_get (weights, "lines-size") * pow (tiles[i], 3.5);
    }
    for (int column = 1; column < board->columns; column++) {
      double rise = pow (AT (board, row, column), 4) - pow (AT (board, row, column - 1), 4);

      slopes[rise > 0] += fabs (rise);
    }
    value -= ta_settings_get (weights, "lines-monotonicity") * fmin (slopes[0], slopes[1]);
  }
  return value;
}

static double
rate_slopes (const Ta2048Board *board, double smoothness, double monotonicity)
{
  double slopes[2] = { 0, 0 };

  for (int row = 0; row < board->rows; row++)
    for (int column = 1; column < board->columns; column++)
      if (AT (board, row, column) != 0 && AT (board, row, column - 1) != 0)
        slopes[AT (board, row, column) > AT (board, row, column - 1)] +=
            abs (AT (board, row, column) - AT (board, row, column - 1));
  return -smoothness * (slopes[0] + slopes[1]) - monotonicity * fmin (slopes[0], slopes[1]);
}

static double
rate (const TaSettings *weights, const Ta2048Board *board)
{
  Ta2048Board turned = transpose (board);
  int evaluation = ta_settings_get_int (weights, "evaluation");
  int last_row = board->rows - 1;
  int last_column = board->columns - 1;
  double smoothness =
      ta_settings_get (weights, evaluation == 0 ? "snake-smoothness" : "gradient-smoothness");
  double monotonicity =
      ta_settings_get (weights, evaluation == 0 ? "snake-monotonicity" : "gradient-monotonicity");
  double slopes = rate_slopes (board, smoothness, monotonicity) +
                  rate_slopes (&turned, smoothness, monotonicity);
  double order = 0, matrix = 0;
  int empty = 0, top = 0, top_corner;

  if (evaluation == 1)
    return rate_rows (weights, board) + rate_rows (weights, &turned);
  for (int row = 0; row <= last_row; row++) {
    for (int column = 0; column <= last_column; column++) {
      empty += AT (board, row, column) == 0;
      top = MAX (top, AT (board, row, column));
      order += tile (board, row, column) /
               pow (2, row * board->columns + (row % 2 == 0 ? column : last_column - column));
      matrix += log10 (fmax (tile (board, row, column), 1)) *
                (row == 0 ? board->columns - column : -row - column);
    }
  }
  top_corner = MAX (MAX (AT (board, 0, 0), AT (board, 0, last_column)),
                    MAX (AT (board, last_row, 0), AT (board, last_row, last_column)));
  if (evaluation == 0)
    return slopes + ta_settings_get (weights, "snake-empty") * empty +
           ta_settings_get (weights, "snake-order") * order +
           ta_settings_get (weights, "snake-corner") * (top_corner == top ? top : 0);
  return slopes + ta_settings_get (weights, "gradient-empty") * pow (1.1, empty) +
         ta_settings_get (weights, "gradient-matrix") * matrix +
         ta_settings_get (weights, "gradient-corner") * (AT (board, 0, 0) == top ? 1 : -1);
}

static int
find_places (const Ta2048Board *board, int *places)
{
  double most = -1;
  int count = 0;

  for (int cell = 0; cell < board->rows * board->columns; cell++) {
    int row = cell / board->columns;
    int column = cell % board->columns;
    double around = tile (board, row - 1, column) + tile (board, row + 1, column) +
                    tile (board, row, column - 1) + tile (board, row, column + 1);

    if (board->ranks[cell] != 0 || (board->evil && around <= most))
      continue;
    most = around;
    count = board->evil ? 0 : count;
    places[count++] = cell;
  }
  return count;
}

/* `fours` is how many more 4s the line may have; no line has 100. */
static double
move_value (const Twin *twin, const Ta2048Board *board, int direction, int depth, int fours)
{
  Ta2048Board after = slide (board, direction);
  int places[TA_2048_MAX_CELLS];
  double value = twin->worst_case ? INFINITY : 0;
  int count;

  if (memcmp (after.ranks, board->ranks, sizeof after.ranks) == 0)
    return NAN;
  if (depth == 1)
    return rate (twin->settings, &after);
  count = find_places (&after, places);
  for (int i = 0; i < 2 * count; i++) {
    int twos = fours > 0 ? board->base_chance : 100;
    double chance = (i % 2 == 0 ? twos : 100 - twos) / 100.0 / count;
    Ta2048Board next = after;
    double best = NAN;

    if (chance == 0)
      continue;
    next.ranks[places[i / 2]] = (guint8) (1 + i % 2);
    for (int reply = 0; reply < 4; reply++)
      best = fmax (best, move_value (twin, &next, reply, depth - 1, fours - i % 2));
    best = isnan (best) ? twin->loss_values[depth - 1] : best;
    value = twin->worst_case ? fmin (value, best) : value + chance * best;
  }
  return value;
}

double
twin_move_value (const Twin *twin, const Ta2048Board *board, int direction, int depth)
{
  int fours = twin->worst_case ? 0 : ta_settings_get_int (twin->settings, "rare-tiles");

  return move_value (twin, board, direction, depth, fours > 0 ? fours : 100);
}

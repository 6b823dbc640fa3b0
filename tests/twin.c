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

Ta2048Board
twin_slide (const Ta2048Board *board, int direction)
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

/* Four shapes of five cells, in every turn and mirror. A shape's ranks are the digits of a place in
 * its table. */
static double
predict (const float *network, Ta2048Board board)
{
  static const int shapes[4][5] = {
    { 0, 1, 2, 3, 4 }, { 4, 5, 6, 7, 8 }, { 0, 1, 2, 4, 5 }, { 4, 5, 6, 8, 9 }
  };
  double sum = 0;

  for (int view = 0; view < 8; view++) {
    for (int shape = 0; shape < 4; shape++) {
      int place = shape;

      for (int i = 4; i >= 0; i--)
        place = 16 * place + board.ranks[shapes[shape][i]];
      sum += network[place];
    }
    board = view % 2 == 0 ? transpose (&board) : mirror (&board);
  }
  return fmax (sum, 0);
}

/* Building a tile from 2s scores it once for each rank above the first. A new 4 comes for nothing,
 * and the sum of the tiles tells how many of those there were. */
static double
count_points (const Twin *twin, const Ta2048Board *leaf)
{
  double built = 0, added = 0;

  for (int cell = 0; cell < 16; cell++) {
    double now = tile (leaf, cell / 4, cell % 4), before = tile (&twin->root, cell / 4, cell % 4);

    built += now * (leaf->ranks[cell] - 1) - before * (twin->root.ranks[cell] - 1);
    added += now - before;
  }
  return built - 4 * (added / 2 - (twin->depth - 1));
}

static double
cell_score (const Twin *twin, const Ta2048Board *board, int row, int column)
{
  if (twin->scores != NULL)
    return twin->scores[row * board->columns + column];
  return row == 0 ? board->columns - column : -row - column;
}

static double
rate (const Twin *twin, const Ta2048Board *board)
{
  const TaSettings *weights = twin->settings;
  Ta2048Board turned = transpose (board);
  int evaluation = twin->scores != NULL ? 2 : ta_settings_get_int (weights, "evaluation");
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
      matrix += log10 (fmax (tile (board, row, column), 1)) * cell_score (twin, board, row, column);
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
  Ta2048Board after = twin_slide (board, direction);
  int places[TA_2048_MAX_CELLS];
  double value = twin->worst_case ? INFINITY : 0;
  int count;

  if (memcmp (after.ranks, board->ranks, sizeof after.ranks) == 0)
    return NAN;
  if (depth == 1)
    return twin->network != NULL ? count_points (twin, &after) + predict (twin->network, after)
                                 : rate (twin, &after);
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

static gboolean
beats (double a, double b)
{
  return a - b > 1e-9 + 1e-13 * fabs (b);
}

int
twin_best_move (const Twin *twin, const Ta2048Board *board, int depth)
{
  double most = NAN;
  int best = -1;

  for (int direction = 0; direction < 4; direction++) {
    double value = twin_move_value (twin, board, direction, depth);

    if (!isnan (value) && (best < 0 || beats (value, most))) {
      most = value;
      best = direction;
    }
  }
  return best;
}

int
twin_list_outcomes (const Twin *twin, const Ta2048Board *after, int depth, TwinOutcome *outcomes)
{
  int places[TA_2048_MAX_CELLS];
  int n_places = find_places (after, places), count = 0;

  for (int i = 0; i < 2 * n_places; i++) {
    int percent = i % 2 == 0 ? after->base_chance : 100 - after->base_chance;
    TwinOutcome outcome = { *after, percent / 100.0 / n_places, NAN };

    if (percent == 0)
      continue;
    outcome.board.ranks[places[i / 2]] = (guint8) (1 + i % 2);
    for (int reply = 0; reply < 4; reply++)
      outcome.value = fmax (outcome.value, twin_move_value (twin, &outcome.board, reply, depth));
    outcome.value = isnan (outcome.value) ? twin->loss_values[depth] : outcome.value;
    outcomes[count++] = outcome;
  }
  return count;
}

/* A rank has grown by its own merges, less the pairs of it that went into the next. */
static guint64
find_made (const Ta2048Board *before, const Ta2048Board *after)
{
  guint64 made = 0;
  int merges = 0;

  for (int rank = 62; rank > 0; rank--) {
    merges *= 2;
    for (int cell = 0; cell < before->rows * before->columns; cell++)
      merges += (after->ranks[cell] == rank) - (before->ranks[cell] == rank);
    made |= (guint64) (merges > 0) << rank;
  }
  return made;
}

typedef struct {
  const Twin *twin;
  int moves;
  double (*measure) (const TwinWay *way, gconstpointer data);
  gconstpointer data;
} Query;

static double
expect (const Query *query, TwinWay way, int direction, int depth)
{
  Ta2048Board after = twin_slide (&way.board, direction);
  TwinOutcome outcomes[2 * TA_2048_MAX_CELLS];
  double sum = 0;
  int count;

  way.made[way.n_moves] = find_made (&way.board, &after);
  way.moves[way.n_moves++] = direction;
  way.board = after;
  if (way.n_moves == query->moves)
    return query->measure (&way, query->data);
  count = twin_list_outcomes (query->twin, &after, depth - 1, outcomes);
  g_assert (count > 0); /* A slide always frees a cell. */
  if (query->twin->worst_case) {
    for (int i = 1; i < count; i++)
      if (beats (outcomes[0].value, outcomes[i].value))
        outcomes[0] = outcomes[i];
    outcomes[0].chance = count = 1;
  }
  for (int i = 0; i < count; i++) {
    int reply = twin_best_move (query->twin, &outcomes[i].board, depth - 1);

    way.board = outcomes[i].board;
    way.lost = reply < 0;
    sum += outcomes[i].chance *
           (way.lost ? query->measure (&way, query->data) : expect (query, way, reply, depth - 1));
  }
  return sum;
}

double
twin_expect (const Twin *twin, const Ta2048Board *board, int direction, int depth, int moves,
             double (*measure) (const TwinWay *way, gconstpointer data), gconstpointer data)
{
  return expect (&(Query){ twin, moves, measure, data }, (TwinWay){ *board }, direction, depth);
}

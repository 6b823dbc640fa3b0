/* The `lines` evaluation, with the terms of nneonneo/2048-ai: every row and column is judged on
 * its own, and the board is their sum. */
#include "games/2048/lines.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/2048/rater.h"

enum {
  EMPTY,
  MERGES,
  MONOTONICITY,
  SIZE,
  N_TERMS
};
enum {
  STEEPNESS_OF_RANK,
  SIZE_OF_RANK
};

const TaSettingGroup ta_2048_lines_settings = {
  .title = N_ ("Lines weights"),
  .if_setting = "evaluation",
  .if_choice = "lines",
  .settings =
      (const TaSetting[]){
          { "lines-empty", TA_SETTING_NUMBER, 270, 0, 100000, N_ ("Empty cells"),
            N_ ("Rewards empty cells, counted once in their row and once in their column."),
            .aim = N_ ("having empty cells") },
          { "lines-merges", TA_SETTING_NUMBER, 700, 0, 100000, N_ ("Merges"),
            N_ ("Rewards equal tiles that are in line and ready to merge."),
            .aim = N_ ("having tiles ready to merge") },
          { "lines-monotonicity", TA_SETTING_NUMBER, 47, 0, 10000, N_ ("Monotonicity"),
            N_ ("Rewards rows and columns that only rise or only fall, above all those with large "
                "tiles."),
            .aim = N_ ("keeping rows and columns sorted") },
          { "lines-size", TA_SETTING_NUMBER, 11, 0, 10000, N_ ("Tile sizes"),
            N_ ("Charges for every tile, and more for large ones, so merging two large tiles "
                "pays."),
            .aim = N_ ("merging large tiles") },
          { "lines-monotonicity-exponent", TA_SETTING_NUMBER, 4, 1, 6, N_ ("Monotonicity exponent"),
            N_ ("The higher it is, the more a large tile out of order matters."),
            TA_SETTING_ADVANCED },
          { "lines-size-exponent", TA_SETTING_NUMBER, 3.5, 1, 6, N_ ("Size exponent"),
            N_ ("The higher it is, the more a large tile costs."), TA_SETTING_ADVANCED },
          { 0 },
      },
};

static const char *const units[N_TERMS] = { NULL };

static void
add (double *raw, Ta2048Parts parts, guint term, int cell, double amount)
{
  raw[term] += amount;
  if (parts != NULL)
    parts[term][cell] += amount;
}

static void
measure_tiles (const Ta2048Evaluator *self, const Ta2048Board *board, Ta2048Line line, double *raw,
               Ta2048Parts parts)
{
  int previous = -1; /* The cell of the tile before, across any gap. */
  gboolean previous_counted = FALSE;

  for (int i = 0; i < line.length; i++) {
    int cell = line.first + i * line.step;
    int rank = board->ranks[cell];
    gboolean equal = previous >= 0 && board->ranks[previous] == rank;

    if (rank == 0) {
      add (raw, parts, EMPTY, cell, 1);
      continue;
    }
    add (raw, parts, SIZE, cell, -self->by_rank[SIZE_OF_RANK][rank]);
    if (equal && !previous_counted)
      add (raw, parts, MERGES, previous, 1);
    if (equal)
      add (raw, parts, MERGES, cell, 1);
    previous = cell;
    previous_counted = equal;
  }
}

static double
rise_at (const Ta2048Evaluator *self, const Ta2048Board *board, Ta2048Line line, int i)
{
  const double *steepness = self->by_rank[STEEPNESS_OF_RANK];

  return steepness[board->ranks[line.first + i * line.step]] -
         steepness[board->ranks[line.first + (i - 1) * line.step]];
}

static void
measure_line (const Ta2048Evaluator *self, const Ta2048Board *board, Ta2048Line line, double *raw,
              Ta2048Parts parts)
{
  double rises = 0;
  double falls = 0;

  measure_tiles (self, board, line, raw, parts);
  for (int i = 1; i < line.length; i++) {
    double rise = rise_at (self, board, line, i);

    rises += MAX (rise, 0);
    falls += MAX (-rise, 0);
  }
  raw[MONOTONICITY] -= MIN (rises, falls);

  for (int i = 1; parts != NULL && i < line.length; i++) {
    double half = MAX (rise_at (self, board, line, i) * (rises <= falls ? 1 : -1), 0) / 2;

    parts[MONOTONICITY][line.first + (i - 1) * line.step] -= half;
    parts[MONOTONICITY][line.first + i * line.step] -= half;
  }
}

static void
measure (const Ta2048Evaluator *self, const Ta2048Board *board, double *raw, Ta2048Parts parts)
{
  for (int row = 0; row < board->rows; row++)
    measure_line (self, board, ta_2048_line (board, TA_2048_LEFT, row), raw, parts);
  for (int column = 0; column < board->columns; column++)
    measure_line (self, board, ta_2048_line (board, TA_2048_UP, column), raw, parts);
}

double
ta_2048_lines_value_of (const Ta2048Evaluator *self, const Ta2048Board *board, Ta2048Line line,
                        double *raw)
{
  memset (raw, 0, N_TERMS * sizeof *raw);
  measure_line (self, board, line, raw, NULL);
  return ta_2048_weigh (&self->parent, raw, N_TERMS);
}

/* Line by line, in the order in which the table-driven path adds them. */
static double
value (const TaEvaluator *evaluator, const TaPosition *position)
{
  const Ta2048Evaluator *self = (const Ta2048Evaluator *) evaluator;
  const Ta2048Board *board = ta_2048_board (position);
  double raw[N_TERMS];
  double rows = 0;
  double columns = 0;

  for (int row = 0; row < board->rows; row++)
    rows += ta_2048_lines_value_of (self, board, ta_2048_line (board, TA_2048_LEFT, row), raw);
  for (int column = 0; column < board->columns; column++)
    columns += ta_2048_lines_value_of (self, board, ta_2048_line (board, TA_2048_UP, column), raw);
  return rows + columns;
}

/* Two neighbouring boards of a fan. */
typedef double Pair __attribute__ ((vector_size (2 * sizeof (double))));

/* Compilers make one instruction of each of these. */
static inline Pair
larger (Pair a, Pair b)
{
  return (Pair){ MAX (a[0], b[0]), MAX (a[1], b[1]) };
}

static inline Pair
smaller (Pair a, Pair b)
{
  return (Pair){ MIN (a[0], b[0]), MIN (a[1], b[1]) };
}

/* The empty cells and the merges of a line, on all the boards of a fan. */
static inline void
count_in_line (const Ta2048Boards *boards, Ta2048Line line, Ta2048Lanes *empty, Ta2048Lanes *merges)
{
  Ta2048Lanes previous = { 0 }, previous_counted = { 0 };

  *empty = *merges = (Ta2048Lanes){ 0 };
  for (int i = 0; i < line.length; i++) {
    Ta2048Lanes rank = boards->ranks[line.first + i * line.step];
    Ta2048Lanes gap = rank == 0, equal = (rank == previous) & ~gap;

    *empty -= gap;
    *merges -= equal + (equal & ~previous_counted);
    previous = rank | (previous & gap);
    previous_counted = equal | (previous_counted & gap);
  }
}

/* Adds ta_2048_lines_value_of () to the sums of the lanes from `first` to `end`, two at a time. */
static inline void
rate_line (const Ta2048Evaluator *self, const Ta2048Boards *boards, Ta2048Line line, guint first,
           guint end, double *restrict sums)
{
  const double *steepness = self->by_rank[STEEPNESS_OF_RANK], *sizes = self->by_rank[SIZE_OF_RANK];
  const double *weights = self->parent.weights;
  Ta2048Lanes empty, merges;

  count_in_line (boards, line, &empty, &merges);
  for (guint lane = first; lane < end; lane += 2) {
    const guint8 *ranks = (const guint8 *) &boards->ranks[line.first] + lane;
    Pair rises = { 0 }, falls = { 0 }, sum = { 0 };
    Pair before = { steepness[ranks[0]], steepness[ranks[1]] };
    Pair size = 0 - (Pair){ sizes[ranks[0]], sizes[ranks[1]] };

    for (int i = 1; i < line.length; i++) {
      Pair here, higher;

      ranks += (gssize) line.step * TA_2048_FAN_WIDTH;
      here = (Pair){ steepness[ranks[0]], steepness[ranks[1]] };
      higher = larger (here, before);
      rises += higher - before;
      falls += higher - here;
      size -= (Pair){ sizes[ranks[0]], sizes[ranks[1]] };
      before = here;
    }
    sum += weights[EMPTY] * (Pair){ empty[lane], empty[lane + 1] };
    sum += weights[MERGES] * (Pair){ merges[lane], merges[lane + 1] };
    sum -= weights[MONOTONICITY] * smaller (rises, falls);
    sum += weights[SIZE] * size;
    sums[lane] += sum[0];
    sums[lane + 1] += sum[1];
  }
}

static inline void
rate_lanes (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint first, guint end,
            double *values)
{
  double rows[TA_2048_FAN_WIDTH] = { 0 }, columns[TA_2048_FAN_WIDTH] = { 0 };

  for (int row = 0; row < self->shape.rows; row++)
    rate_line (self, boards, ta_2048_line (&self->shape, TA_2048_LEFT, row), first, end, rows);
  for (int column = 0; column < self->shape.columns; column++)
    rate_line (self, boards, ta_2048_line (&self->shape, TA_2048_UP, column), first, end, columns);
  for (guint lane = first; lane < end; lane++)
    values[lane] = rows[lane] + columns[lane];
}

static double
rate (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint lane)
{
  double values[TA_2048_FAN_WIDTH];

  rate_lanes (self, boards, lane - lane % 2, lane + 1, values);
  return values[lane];
}

static void
rate_all (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint count, double *values)
{
  rate_lanes (self, boards, 0, count, values);
}

static void
bound (const Ta2048Evaluator *self, const Ta2048Board *board, int top, double *raw)
{
  int zigzags = board->rows * ((board->columns - 1) / 2) + board->columns * ((board->rows - 1) / 2);

  raw[MONOTONICITY] = -zigzags * self->by_rank[STEEPNESS_OF_RANK][top];
  raw[SIZE] = -2 * ta_2048_count_cells (board) * self->by_rank[SIZE_OF_RANK][top];
}

static void
prepare (Ta2048Evaluator *self, const TaSettings *settings, TaWorkspace *workspace)
{
  double steepness = ta_settings_get (settings, "lines-monotonicity-exponent");
  double size = ta_settings_get (settings, "lines-size-exponent");

  for (int rank = 0; rank < TA_2048_RANKS; rank++) {
    self->by_rank[STEEPNESS_OF_RANK][rank] = ta_2048_round_off (pow (rank, steepness));
    self->by_rank[SIZE_OF_RANK][rank] = ta_2048_round_off (pow (rank, size));
  }
  self->parent.value = value;
  ta_2048_tune_lines (self, workspace);
}

const Ta2048Evaluation ta_2048_lines = {
  &ta_2048_lines_settings, N_TERMS, units, prepare, measure, bound, rate, rate_all
};

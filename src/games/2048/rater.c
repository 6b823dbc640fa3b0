/* The tables of each evaluation, and the portable way to rate with them. */
#include "games/2048/rater.h"

#include "games/2048/large-network.h"
#include "games/2048/lines.h"
#include "games/2048/rater-avx2.h"
#include "games/2048/slopes.h"
#include "games/2048/tuned.h"
#include "games/2048/tuples.h"

#define SNAKE_TERMS 5
#define LINES_TERMS 4

/* The terms of `snake` for one row. In base 2 they are exact, so sums can go in any order. */
typedef struct {
  float order[2]; /* From the left, and from the right. */
  guint8 empty;
  guint8 rises;
  guint8 falls;
  guint8 top;
} SnakeRow;

typedef double LinesRow[LINES_TERMS];

typedef struct {
  double slid[TA_2048_PACKED_ROWS][2];
  double values[TA_2048_PACKED_ROWS];
  LinesRow terms[TA_2048_PACKED_ROWS];
} LinesTables;

G_ALWAYS_INLINE static inline void
find_snake_terms (const SnakeRow *table, Ta2048Packed board, double *raw)
{
  static const double row_shares[] = { 1, 0x1p-4, 0x1p-8, 0x1p-12 };
  Ta2048Packed transposed = ta_2048_transpose (board);
  Ta2048Slopes across = { 0, 0 };
  Ta2048Slopes down = { 0, 0 };
  guint empty = 0;
  guint top = 0;
  double order = 0;
  guint cornered;

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    const SnakeRow *row = &table[ta_2048_packed_row (board, i)];
    const SnakeRow *column = &table[ta_2048_packed_row (transposed, i)];

    empty += row->empty;
    top = MAX (top, row->top);
    order += row->order[i % 2] * row_shares[i];
    across = (Ta2048Slopes){ across.rises + row->rises, across.falls + row->falls };
    down = (Ta2048Slopes){ down.rises + column->rises, down.falls + column->falls };
  }
  cornered = ((board & 0xf) == top) | ((board >> 12 & 0xf) == top) | ((board >> 48 & 0xf) == top) |
             (board >> 60 == top);
  raw[0] = empty;
  raw[1] = -(across.rises + across.falls + down.rises + down.falls);
  raw[2] = -(MIN (across.rises, across.falls) + MIN (down.rises, down.falls));
  raw[3] = cornered * top;
  raw[4] = order;
}

static inline double
snake_value (const Ta2048Rater *self, Ta2048Packed leaf)
{
  double raw[SNAKE_TERMS];

  find_snake_terms (self->table, leaf, raw);
  return ta_2048_weigh (self->evaluator, raw, SNAKE_TERMS);
}

static void
rate_snake (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  ta_2048_rate_each (self, axis, batch, snake_value);
}

static void
measure_snake (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw)
{
  double terms[SNAKE_TERMS];

  find_snake_terms (self->table, leaf, terms);
#pragma GCC unroll 5
  for (int term = 0; term < SNAKE_TERMS; term++)
    raw[term] += chance * terms[term];
}

static gpointer
fill_snake_rows (gpointer data)
{
  SnakeRow *table = data;

  for (guint index = 0; index < TA_2048_PACKED_ROWS; index++) {
    Ta2048Board row = ta_2048_unpack_row (index);
    Ta2048Slopes slopes = ta_2048_sum_slopes (&row, TA_2048_LEFT);
    SnakeRow *entry = &table[index];

    entry->rises = (guint8) slopes.rises;
    entry->falls = (guint8) slopes.falls;
    entry->top = (guint8) ta_2048_top_rank (&row);
    for (int cell = 0; cell < 4; cell++) {
      float tile = row.ranks[cell] != 0 ? (float) (1 << row.ranks[cell]) : 0;

      entry->empty += row.ranks[cell] == 0;
      entry->order[0] += tile / (float) (1 << cell);
      entry->order[1] += tile / (float) (8 >> cell);
    }
  }
  return table;
}

static inline double
sum_rows (const double *table, Ta2048Packed board)
{
  return table[ta_2048_packed_row (board, 0)] + table[ta_2048_packed_row (board, 1)] +
         table[ta_2048_packed_row (board, 2)] + table[ta_2048_packed_row (board, 3)];
}

static inline double
lines_value (const Ta2048Rater *self, Ta2048Packed leaf)
{
  return sum_rows (self->table, leaf) + sum_rows (self->table, ta_2048_transpose (leaf));
}

static void
rate_lines (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  ta_2048_rate_each (self, axis, batch, lines_value);
}

static void
measure_lines (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw)
{
  const double *table = self->terms;
  Ta2048Packed transposed = ta_2048_transpose (leaf);
  LinesRow terms = { 0 };

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    for (guint term = 0; term < LINES_TERMS; term++)
      terms[term] += table[ta_2048_packed_row (leaf, i) * LINES_TERMS + term] +
                     table[ta_2048_packed_row (transposed, i) * LINES_TERMS + term];
  for (int term = 0; term < LINES_TERMS; term++)
    raw[term] += chance * terms[term];
}

static inline Ta2048Packed
as_seen (const Ta2048Rater *self, Ta2048Packed leaf)
{
  Ta2048Packed seen = 0;

#pragma GCC unroll 16
  for (int shift = 0; shift < 64; shift += 4)
    seen |= (Ta2048Packed) self->seen_as[leaf >> shift & 0xf] << shift;
  return seen;
}

static inline double
network_value (const Ta2048Rater *self, Ta2048Packed leaf)
{
  return ta_2048_rater_points (self, leaf) + ta_2048_predict (self->table, as_seen (self, leaf));
}

static void
rate_network (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  ta_2048_rate_each (self, axis, batch, network_value);
}

static void
measure_network (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw)
{
  raw[0] += chance * ta_2048_rater_points (self, leaf);
  raw[1] += chance * ta_2048_predict (self->table, as_seen (self, leaf));
}

static inline double
large_network_value (const Ta2048Rater *self, Ta2048Packed leaf)
{
  return ta_2048_rater_points (self, leaf) +
         ta_2048_large_predict (self->table, as_seen (self, leaf), self->made);
}

static void
rate_large_network (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch)
{
  ta_2048_rate_each (self, axis, batch, large_network_value);
}

static void
measure_large_network (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw)
{
  raw[0] += chance * ta_2048_rater_points (self, leaf);
  raw[1] += chance * ta_2048_large_predict (self->table, as_seen (self, leaf), self->made);
}

/* A tile of rank r counts (r − 3) × 2^r. A merge then raises the sum by just what it scores, and a
 * new 2 and a new 4 both lower it by 4. */
static gpointer
fill_row_points (gpointer data)
{
  gint32 *table = data;

  for (guint row = 0; row < TA_2048_PACKED_ROWS; row++)
    for (int cells = (int) row; cells != 0; cells >>= 4)
      table[row] += (cells & 15) != 0 ? ((cells & 15) - 3) * (1 << (cells & 15)) : 0;
  return table;
}

static void
survey (Ta2048Survey *boards)
{
  ta_2048_survey (boards);
}

static Ta2048Rates
choose_rates (void)
{
  const Ta2048Rates *vectors = ta_2048_avx2_rates ();

  return vectors != NULL ? *vectors : (Ta2048Rates){ survey, rate_snake, rate_lines, rate_network };
}

static Ta2048Rater *
attach_rater (TaEvaluator *evaluator, TaWorkspace *workspace, const char *name)
{
  Ta2048Rater *self = ta_workspace_block (workspace, name, sizeof *self);

  *self = (Ta2048Rater){ { ta_2048_tuned_expectimax, ta_2048_tuned_expectation },
                         .survey = choose_rates ().survey,
                         .slides = ta_2048_get_slides (),
                         .evaluator = evaluator };
  evaluator->tuned = &self->parent;
  return self;
}

static gboolean
is_four_by_four (const Ta2048Evaluator *evaluator)
{
  return evaluator->shape.rows == 4 && evaluator->shape.columns == 4;
}

void
ta_2048_tune_snake (Ta2048Evaluator *evaluator, TaWorkspace *workspace)
{
  static GOnce once = G_ONCE_INIT;
  static SnakeRow table[TA_2048_PACKED_ROWS];
  Ta2048Rater *self;

  if (!is_four_by_four (evaluator) || evaluator->shape.base != 2)
    return;
  self = attach_rater (&evaluator->parent, workspace, "2048-snake-rater");
  self->rate = choose_rates ().snake;
  self->measure = measure_snake;
  self->table = g_once (&once, fill_snake_rows, table);
}

void
ta_2048_tune_lines (Ta2048Evaluator *evaluator, TaWorkspace *workspace)
{
  Ta2048Board row = ta_2048_unpack_row (0);
  LinesTables *tables;
  Ta2048Rater *self;

  if (!is_four_by_four (evaluator))
    return;
  tables = ta_workspace_block (workspace, "2048-lines-tables", sizeof *tables);
  self = attach_rater (&evaluator->parent, workspace, "2048-lines-rater");
  for (guint index = 0; index < TA_2048_PACKED_ROWS; index++) {
    for (int cell = 0; cell < 4; cell++)
      row.ranks[cell] = index >> (4 * cell) & 0xf;
    tables->values[index] = ta_2048_lines_value_of (
        evaluator, &row, ta_2048_line (&row, TA_2048_LEFT, 0), tables->terms[index]);
  }
  for (guint index = 0; index < TA_2048_PACKED_ROWS; index++) {
    tables->slid[index][0] = tables->values[self->slides->left[index]];
    tables->slid[index][1] = tables->values[self->slides->right[index]];
  }
  self->rate = choose_rates ().lines;
  self->measure = measure_lines;
  self->table = tables->values;
  self->slid = tables->slid;
  self->terms = tables->terms;
}

Ta2048Rater *
ta_2048_tune_line_table (TaEvaluator *evaluator, TaWorkspace *workspace)
{
  Ta2048Rater *self = attach_rater (evaluator, workspace, "2048-script-rater");

  self->rate = choose_rates ().lines;
  return self;
}

double
ta_2048_rate_by_lines (const Ta2048Rater *self, Ta2048Packed leaf)
{
  return lines_value (self, leaf);
}

static const gint32 *
get_row_points (void)
{
  static GOnce once = G_ONCE_INIT;
  static gint32 table[TA_2048_PACKED_ROWS];

  return g_once (&once, fill_row_points, table);
}

Ta2048Rater *
ta_2048_tune_network (TaEvaluator *evaluator, TaWorkspace *workspace)
{
  Ta2048Rater *self = attach_rater (evaluator, workspace, "2048-network-rater");

  self->rate = choose_rates ().network;
  self->measure = measure_network;
  self->row_points = get_row_points ();
  return self;
}

Ta2048Rater *
ta_2048_tune_large_network (TaEvaluator *evaluator, TaWorkspace *workspace)
{
  Ta2048Rater *self = attach_rater (evaluator, workspace, "2048-large-network-rater");

  self->rate = rate_large_network;
  self->measure = measure_large_network;
  self->row_points = get_row_points ();
  return self;
}

#include "games/2048/tuned.h"

#include "games/2048/lines.h"
#include "games/2048/packed.h"
#include "games/2048/slopes.h"
#include "search/search.h"

/* The terms of `snake` for one row. In base 2 they are exact, so sums can go in any order. */
typedef struct {
  float order[2]; /* From the left, and from the right. */
  guint8 empty;
  guint8 rises;
  guint8 falls;
  guint8 top;
} SnakeRow;

typedef struct {
  TaSearch *search;
  const Ta2048Evaluator *evaluator;
  const Ta2048Slides *slides;
  gboolean is_snake;
  int base_chance;
} Tuned;

static double average_outcome (const Tuned *tuned, Ta2048Packed board, int depth, TaCounts *level);

static inline double
snake_value (const Ta2048Evaluator *evaluator, Ta2048Packed board, Ta2048Packed transposed)
{
  static const double row_shares[] = { 1, 0x1p-4, 0x1p-8, 0x1p-12 };
  const SnakeRow *table = evaluator->rows;
  Ta2048Slopes across = { 0, 0 };
  Ta2048Slopes down = { 0, 0 };
  guint empty = 0;
  guint top = 0;
  double order = 0;
  gboolean cornered;

  for (int i = 0; i < 4; i++) {
    const SnakeRow *row = &table[ta_2048_packed_row (board, i)];
    const SnakeRow *column = &table[ta_2048_packed_row (transposed, i)];

    empty += row->empty;
    top = MAX (top, row->top);
    order += row->order[i % 2] * row_shares[i];
    across = (Ta2048Slopes){ across.rises + row->rises, across.falls + row->falls };
    down = (Ta2048Slopes){ down.rises + column->rises, down.falls + column->falls };
  }
  cornered = (board & 0xf) == top || (board >> 12 & 0xf) == top || (board >> 48 & 0xf) == top ||
             board >> 60 == top;

  const double raw[] = {
    empty,
    -(across.rises + across.falls + down.rises + down.falls),
    -(MIN (across.rises, across.falls) + MIN (down.rises, down.falls)),
    cornered ? top : 0,
    order,
  };

  return ta_2048_weigh (&evaluator->parent, raw, G_N_ELEMENTS (raw));
}

static inline double
sum_rows (const double *table, Ta2048Packed board)
{
  return table[ta_2048_packed_row (board, 0)] + table[ta_2048_packed_row (board, 1)] +
         table[ta_2048_packed_row (board, 2)] + table[ta_2048_packed_row (board, 3)];
}

static inline double
leaf_value (const Tuned *tuned, Ta2048Packed board)
{
  if (tuned->is_snake)
    return snake_value (tuned->evaluator, board, ta_2048_transpose (board));
  return sum_rows (tuned->evaluator->rows, board) +
         sum_rows (tuned->evaluator->rows, ta_2048_transpose (board));
}

/* `level` holds the counts for this position's ply, and the next one those for its children. */
static double
best_move (const Tuned *tuned, Ta2048Packed board, int depth, TaCounts *level)
{
  Ta2048Packed transposed = ta_2048_transpose (board);
  Ta2048Packed after[] = {
    ta_2048_transpose (ta_2048_slide_rows (transposed, tuned->slides->left)),
    ta_2048_transpose (ta_2048_slide_rows (transposed, tuned->slides->right)),
    ta_2048_slide_rows (board, tuned->slides->left),
    ta_2048_slide_rows (board, tuned->slides->right),
  };
  double best = -INFINITY;
  guint legal = 0;

  for (guint i = 0; i < G_N_ELEMENTS (after); i++) {
    double value;

    if (after[i] == board)
      continue;
    legal++;
    value = depth == 1 ? leaf_value (tuned, after[i])
                       : average_outcome (tuned, after[i], depth - 1, level + 1);
    best = MAX (best, value);
  }
  level[1].nodes += legal;
  return legal > 0 ? best : ta_search_loss_value (tuned->search, depth);
}

static double
average_outcome (const Tuned *tuned, Ta2048Packed board, int depth, TaCounts *level)
{
  TaSearch *search = tuned->search;
  TaKey key = { board, 0 };
  double probabilities[3];
  double average = 0;
  int shifts[16];
  int places = 0;

  ta_search_tick (search);
  if (search->stopped)
    return 0;
  if (search->cache != NULL && ta_cache_find (search->cache, key, depth, &average)) {
    level->cache_hits++;
    return average;
  }

  for (int shift = 0; shift < 64; shift += 4) {
    shifts[places] = shift;
    places += (board >> shift & 0xf) == 0;
  }
  for (int rank = 1; rank <= 2; rank++) {
    probabilities[rank] = ta_2048_tile_probability (tuned->base_chance, rank, places);
    level[1].nodes += probabilities[rank] > 0 ? (guint) places : 0;
  }
  for (int i = 0; i < places; i++)
    for (int rank = 1; rank <= 2; rank++)
      if (probabilities[rank] > 0)
        average += probabilities[rank] *
                   best_move (tuned, board | (Ta2048Packed) rank << shifts[i], depth, level + 1);

  if (search->cache != NULL && !search->stopped)
    ta_cache_store (search->cache, key, depth, average);
  return average;
}

/* Four bits hold rank 15 at most, so the tiles must not add up to a 16 within the search. */
static gboolean
stays_packable (const Ta2048Board *board, int depth)
{
  int mass = 4 * depth;

  for (int cell = 0; cell < 16; cell++)
    mass += 1 << board->ranks[cell];
  return mass < 1 << 16;
}

static gboolean
tuned_expectimax (TaSearch *search, const TaPosition *position, int depth, double *value)
{
  const Ta2048Evaluator *evaluator = (const Ta2048Evaluator *) search->evaluator;
  const Ta2048Board *board = ta_2048_board (position);
  Tuned tuned = { search, evaluator, ta_2048_get_slides (), evaluator->evaluation == &ta_2048_snake,
                  board->base_chance };
  Ta2048Packed packed;

  if (board->evil || !ta_2048_pack (board, &packed) || !stays_packable (board, depth))
    return FALSE;
  *value = (board->tiles_due > 0 ? average_outcome : best_move) (&tuned, packed, depth,
                                                                 &search->levels[search->ply]);
  return TRUE;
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

static gboolean
is_four_by_four (const Ta2048Evaluator *evaluator)
{
  return evaluator->shape.rows == 4 && evaluator->shape.columns == 4;
}

void
ta_2048_tune_snake (Ta2048Evaluator *evaluator)
{
  static GOnce once = G_ONCE_INIT;
  static SnakeRow table[TA_2048_PACKED_ROWS];

  if (!is_four_by_four (evaluator) || evaluator->shape.base != 2)
    return;
  evaluator->rows = g_once (&once, fill_snake_rows, table);
  evaluator->parent.tuned_expectimax = tuned_expectimax;
}

void
ta_2048_tune_lines (Ta2048Evaluator *evaluator, TaWorkspace *workspace)
{
  double *table;

  if (!is_four_by_four (evaluator))
    return;
  table = ta_workspace_block (workspace, "2048-lines-rows", TA_2048_PACKED_ROWS * sizeof *table);
  for (guint index = 0; index < TA_2048_PACKED_ROWS; index++) {
    Ta2048Board row = ta_2048_unpack_row (index);

    table[index] = ta_2048_lines_value_of (evaluator, &row, ta_2048_line (&row, TA_2048_LEFT, 0));
  }
  evaluator->rows = table;
  evaluator->parent.tuned_expectimax = tuned_expectimax;
}

/* 2048 for scripts. A heuristic whose terms all rate single lines is put in a table, and then
 * searches as fast as `lines`. */
#include "games/2048/game.h"

#include "games/2048/facts.h"
#include "games/2048/rater.h"
#include "games/2048/words.h"
#include "search/scripting.h"

#define LINES_ON_A_BOARD 8
#define PACKED_RANKS 16
#define LINES_AT_ONCE 2048

typedef double Terms[TA_MAX_OWN_TERMS];

/* It grows with the tiles: only lines with ranks below `n_ranks` are filled in. */
typedef struct {
  int script;
  int base;
  int n_ranks;
  Terms terms[TA_2048_PACKED_ROWS];

  int n_weighed_ranks;
  double weights[TA_MAX_TERMS];
  double values[TA_2048_PACKED_ROWS];
  double slid[TA_2048_PACKED_ROWS][2];
  double least[PACKED_RANKS]; /* Of the lines with no rank above this one. */
} Table;

static guint
encode (const TaPosition *position, int player, guint8 *bytes)
{
  const Ta2048Board *board = ta_2048_board (position);
  guint cells = (guint) ta_2048_count_cells (board);

  bytes[0] = board->rows;
  bytes[1] = board->columns;
  bytes[2] = board->base;
  memcpy (bytes + 3, board->ranks, cells);
  return 3 + cells;
}

static void
plan (TaSearch *search, TaEvaluator *evaluator)
{
  search->method = TA_METHOD_EXPECTIMAX;
  evaluator->study = ta_2048_study;
}

static int
top_rank_of (guint row)
{
  int top = 0;

  for (; row != 0; row >>= 4)
    top = MAX (top, (int) (row & 0xf));
  return top;
}

/* Adds the lines whose largest rank is the next one. */
static gboolean
measure_next_rank (Table *self, guint n_terms, TaLineTerms *terms)
{
  g_autofree TaPosition *lines = g_new0 (TaPosition, LINES_AT_ONCE);
  g_autofree double *raw = g_new (double, (gsize) LINES_AT_ONCE *n_terms);
  guint rows[LINES_AT_ONCE];

  for (guint row = 0; row < TA_2048_PACKED_ROWS;) {
    guint count = 0;

    for (; row < TA_2048_PACKED_ROWS && count < LINES_AT_ONCE; row++) {
      Ta2048Board *line = (Ta2048Board *) lines[count].bytes;

      if (top_rank_of (row) != self->n_ranks)
        continue;
      *line = ta_2048_unpack_row (row);
      line->base = (guint8) self->base;
      rows[count++] = row;
    }
    if (count > 0 && !terms->measure (terms, lines, count, raw))
      return FALSE;
    for (gsize i = 0; i < count; i++)
      memcpy (self->terms[rows[i]], raw + i * n_terms, n_terms * sizeof *raw);
  }
  self->n_ranks++;
  return TRUE;
}

static gboolean
is_weighed (const Table *self, const TaEvaluator *evaluator)
{
  for (guint term = 0; term < evaluator->n_terms; term++)
    if (self->weights[term] != evaluator->weights[term])
      return FALSE;
  return self->n_weighed_ranks == self->n_ranks;
}

static void
weigh (Table *self, const TaEvaluator *evaluator)
{
  const Ta2048Slides *slides = ta_2048_get_slides ();

  for (int rank = 0; rank < PACKED_RANKS; rank++)
    self->least[rank] = INFINITY;
  for (guint row = 0; row < TA_2048_PACKED_ROWS; row++) {
    int top = top_rank_of (row);

    if (top >= self->n_ranks)
      continue;
    self->values[row] = ta_2048_weigh (evaluator, self->terms[row], evaluator->n_terms);
    self->least[top] = MIN (self->least[top], self->values[row]);
  }
  for (int rank = 1; rank < PACKED_RANKS; rank++)
    self->least[rank] = MIN (self->least[rank], self->least[rank - 1]);
  for (guint row = 0; row < TA_2048_PACKED_ROWS; row++) {
    self->slid[row][0] = self->values[slides->left[row]];
    self->slid[row][1] = self->values[slides->right[row]];
  }
  memcpy (self->weights, evaluator->weights, sizeof self->weights);
  self->n_weighed_ranks = self->n_ranks;
}

static void
add_terms (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw)
{
  const Terms *table = (const Terms *) self->terms;
  Ta2048Packed transposed = ta_2048_transpose (leaf);

  for (guint term = 0; term < self->evaluator->n_terms; term++) {
    double sum = 0;

    for (int i = 0; i < 4; i++)
      sum += table[ta_2048_packed_row (leaf, i)][term] +
             table[ta_2048_packed_row (transposed, i)][term];
    raw[term] += chance * sum;
  }
}

static Ta2048Packed
pack (const TaPosition *position)
{
  Ta2048Packed packed = 0;

  ta_2048_pack (ta_2048_board (position), &packed);
  return packed;
}

static void
measure (const TaEvaluator *evaluator, const TaPosition *position, double *raw)
{
  memset (raw, 0, evaluator->n_terms * sizeof *raw);
  add_terms ((const Ta2048Rater *) evaluator->tuned, pack (position), 1, raw);
}

static double
value (const TaEvaluator *evaluator, const TaPosition *position)
{
  return ta_2048_rate_by_lines ((const Ta2048Rater *) evaluator->tuned, pack (position));
}

/* The rank of all the tiles merged with all that a search adds. */
static int
largest_rank_in_reach (const Ta2048Board *board)
{
  double mass = 4 * (TA_MAX_DEPTH + 1);

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    mass += ldexp (1, board->ranks[cell]);
  return ilogb (mass);
}

static gboolean
tabulate (TaEvaluator *evaluator, const TaPosition *root, TaLineTerms *terms,
          TaWorkspace *workspace)
{
  const Ta2048Board *board = ta_2048_board (root);
  int top = largest_rank_in_reach (board);
  Ta2048Rater *rater;
  Table *self;

  if (board->rows != 4 || board->columns != 4 || top >= PACKED_RANKS)
    return FALSE;
  self = ta_workspace_block (workspace, "2048-script-table", sizeof *self);
  if (self->script != terms->script || self->base != board->base) {
    self->script = terms->script;
    self->base = board->base;
    self->n_ranks = self->n_weighed_ranks = 0;
  }
  while (self->n_ranks <= top)
    if (!measure_next_rank (self, evaluator->n_terms, terms))
      return FALSE;
  if (!is_weighed (self, evaluator))
    weigh (self, evaluator);

  rater = ta_2048_tune_line_table (evaluator, workspace);
  rater->measure = add_terms;
  rater->table = self->values;
  rater->slid = self->slid;
  rater->terms = self->terms;
  evaluator->value = value;
  evaluator->measure = measure;
  evaluator->least = LINES_ON_A_BOARD * self->least[top];
  return TRUE;
}

const TaScripting ta_2048_scripting = {
  .encode = encode,
  .usual_depth = 2,
  .greatest_depth = TA_MAX_DEPTH,
  .has_lines = TRUE,
  .narrator = &ta_2048_narrator,
  .plan = plan,
  .tabulate = tabulate,
};

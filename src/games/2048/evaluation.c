#include "games/2048/evaluation.h"

#include <math.h>

#include "games/2048/facts.h"
#include "games/2048/fan-search.h"
#include "games/2048/words.h"
#include "search/search.h"

static void
measure (const TaEvaluator *evaluator, const TaPosition *position, double *raw)
{
  const Ta2048Evaluator *self = (const Ta2048Evaluator *) evaluator;

  memset (raw, 0, evaluator->n_terms * sizeof *raw);
  self->evaluation->measure (self, ta_2048_board (position), raw, NULL);
}

static void
locate (const TaEvaluator *evaluator, const TaPosition *position, double (*parts)[TA_MAX_CELLS])
{
  const Ta2048Evaluator *self = (const Ta2048Evaluator *) evaluator;
  double raw[TA_MAX_TERMS] = { 0 };

  self->evaluation->measure (self, ta_2048_board (position), raw, parts);
}

double
ta_2048_measured_value (const TaEvaluator *evaluator, const TaPosition *position)
{
  double raw[TA_MAX_TERMS];

  measure (evaluator, position, raw);
  return ta_2048_weigh (evaluator, raw, evaluator->n_terms);
}

void
ta_2048_set_path (Ta2048Evaluator *self, int step, int cell, double factor)
{
  self->path[step].offset = (gsize) cell * sizeof (Ta2048Lanes);
  for (int rank = 0; rank < TA_2048_FAN_RANKS; rank++)
    self->path[step].parts[rank] = self->by_rank[0][rank] * factor;
}

double
ta_2048_round_off (double number)
{
  int exponent;
  double fraction = frexp (number, &exponent);

  return ldexp (round (ldexp (fraction, 36)), exponent - 36);
}

double
ta_2048_tile_logarithm (int base, int rank)
{
  return rank * ta_2048_round_off (log10 (base));
}

/* The largest rank that a board of this size can be played to. A typed board can hold more, and
 * then it is the rank of all its tiles merged with all that a search adds. */
static int
largest_possible_rank (const Ta2048Board *board)
{
  int cells = ta_2048_count_cells (board);
  double mass = 4 * TA_MAX_DEPTH;

  for (int cell = 0; cell < cells; cell++)
    mass += ldexp (1, board->ranks[cell]);
  return MAX (cells + 1, ilogb (mass));
}

static gboolean
is_prepared (const Ta2048Evaluator *self, const Ta2048Evaluation *evaluation,
             const TaSettings *settings, const Ta2048Board *board)
{
  const TaSetting *declared = evaluation->settings->settings;

  if (self->evaluation != evaluation || self->shape.rows != board->rows ||
      self->shape.columns != board->columns || self->shape.base != board->base)
    return FALSE;
  for (guint i = 0; declared[i].name != NULL; i++)
    if (self->prepared_for[i] != ta_settings_get (settings, declared[i].name))
      return FALSE;
  return TRUE;
}

static void
prepare (Ta2048Evaluator *self, const Ta2048Evaluation *evaluation, const TaSettings *settings,
         const Ta2048Board *board, TaWorkspace *workspace)
{
  const TaSetting *declared = evaluation->settings->settings;

  *self = (Ta2048Evaluator){
    .parent = { .n_terms = evaluation->n_terms,
                .measure = measure,
                .locate = locate,
                .study = ta_2048_study,
                .narrator = &ta_2048_narrator,
                .search_faster = ta_2048_search_fans,
                .value_outcomes = ta_2048_value_new_tiles },
    .evaluation = evaluation,
    .shape = { .rows = board->rows, .columns = board->columns, .base = board->base },
  };
  for (const TaSetting *setting = declared; setting->name != NULL; setting++)
    self->prepared_for[setting - declared] = ta_settings_get (settings, setting->name);
  for (guint term = 0; term < evaluation->n_terms; term++) {
    g_assert (declared[term].name != NULL);
    self->parent.weights[term] = self->prepared_for[term];
    self->parent.terms[term] = (TaTerm){
      .name = strchr (declared[term].name, '-') + 1,
      .title = declared[term].title,
      .help = declared[term].help,
      .unit = evaluation->units[term],
      .setting = declared[term].name,
    };
  }
  evaluation->prepare (self, settings, workspace);
}

static void
set_matrix (Ta2048Evaluator *self, const double *matrix)
{
  int columns = self->shape.columns;

  for (int cell = 0; cell < ta_2048_count_cells (&self->shape); cell++) {
    int row = cell / columns;
    int column = cell % columns;
    int fixed = row == 0 ? columns - column : -row - column;

    self->matrix[cell] = matrix != NULL ? matrix[cell] : fixed;
    ta_2048_set_path (self, cell, cell, self->matrix[cell]);
  }
}

const TaEvaluator *
ta_2048_evaluator_get (const Ta2048Evaluation *evaluation, const TaSettings *settings,
                       const Ta2048Board *board, const double *matrix, TaWorkspace *workspace)
{
  Ta2048Evaluator *self = ta_workspace_block (workspace, "2048-evaluator", sizeof *self);
  double least[TA_MAX_TERMS] = { 0 };

  if (!is_prepared (self, evaluation, settings, board))
    prepare (self, evaluation, settings, board, workspace);
  if (evaluation == &ta_2048_gradient)
    set_matrix (self, matrix);
  evaluation->bound (self, board, largest_possible_rank (board), least);
  self->parent.least = ta_2048_weigh (&self->parent, least, evaluation->n_terms);
  return &self->parent;
}

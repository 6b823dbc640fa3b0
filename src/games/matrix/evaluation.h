/* How the greedy and the searching agent rate a board: points, plus potential. On the first turn,
 * when every slot looks much the same, the original's opening rule adds a bonus. */
#pragma once

#include "games/matrix/board.h"
#include "search/evaluator.h"

enum {
  TA_MATRIX_POINTS,
  TA_MATRIX_POTENTIAL,
  TA_MATRIX_OPENING,
};

extern const TaSettingGroup ta_matrix_weight_settings;

/* Sets up the terms, the weights and `value` and `measure`. */
void ta_matrix_evaluator_init (TaEvaluator *self, const TaQuestion *question);

static inline double
ta_matrix_weigh (const TaEvaluator *self, TaWorth worth)
{
  return worth.points * self->weights[TA_MATRIX_POINTS] +
         worth.halves * 0.5 * self->weights[TA_MATRIX_POTENTIAL];
}

TaGaps ta_matrix_evaluator_gaps (const TaEvaluator *self);

/* The table-driven path for 4×4 boards. It gives the values and counts of search/expectimax.c to
 * the last bit, and a test holds it to that. Any other board takes the readable path. */
#pragma once

#include "games/2048/evaluation.h"

/* Each gives the evaluator a `tuned_expectimax`, if its board allows one. */
void ta_2048_tune_snake (Ta2048Evaluator *evaluator);
void ta_2048_tune_lines (Ta2048Evaluator *evaluator, TaWorkspace *workspace);

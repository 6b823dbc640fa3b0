#pragma once

#include "games/2048/evaluation.h"

/* What one row or column adds to the `lines` evaluation. `raw` gets its terms. */
double ta_2048_lines_value_of (const Ta2048Evaluator *self, const Ta2048Board *board,
                               Ta2048Line line, double *raw);

/* Opens a network's prediction into terms that a person can look at. */
#pragma once

#include "search/network.h"

/* For an evaluator's terms. */
extern const TaTerm ta_points_term;
extern const TaTerm ta_prediction_term;

/* What a network makes of one board. */
typedef struct {
  guint n_patterns;
  guint (*list_cells) (guint pattern, guint8 *cells);
  float weights[TA_MAX_PATTERNS];
  double sum;
} TaReading;

void ta_patterns_read (const TaNetworkShape *shape, const float *weights, const TaPosition *seen,
                       TaReading *reading);

/* Replaces the explanation's second term, the prediction, with the few patterns that most set the
 * choice apart from the next move that predicts otherwise, and one term for all the rest. If two
 * moves predict the same from different patterns, it stays whole.
 *
 * `parts` has each pattern's part of the prediction, for each candidate in turn. `now` is of the
 * question's position, and the standing of the points must be there already. */
void ta_patterns_open (TaExplanation *explanation, const TaReading *now, const double *parts);

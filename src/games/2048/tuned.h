/* The fast path for 4×4 boards. It gives the values and counts of search/expectimax.c to the last
 * bit, and the terms of search/backup.c, and tests hold it to that. Any other board is searched on
 * fans, or by the readable path. */
#pragma once

#include "search/backup.h"

/* The functions of a TaTuned. */
gboolean ta_2048_tuned_expectimax (TaSearch *search, const TaPosition *position, int depth,
                                   double *value);
gboolean ta_2048_tuned_expectation (TaSearch *search, TaMemo *memo, const TaPosition *position,
                                    int depth, TaExpectation *expectation);

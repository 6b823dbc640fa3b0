/* The searches of search/expectimax.c and search/alphabeta.c on fans, for any size and any rules.
 * They give the same values and counts to the last bit, and tests hold them to that. */
#pragma once

#include "search/search.h"

/* An evaluator's `search_faster`. It starts where a new tile is due. */
gboolean ta_2048_search_fans (TaSearch *search, const TaPosition *position, int depth,
                              TaSearchWindow window, double *value);

/* An evaluator's `value_outcomes`. */
gboolean ta_2048_value_new_tiles (const TaSearch *search, const TaPosition *position,
                                  const TaBranch *tiles, guint count, double *values);

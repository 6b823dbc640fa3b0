#pragma once

#include "search/search.h"

/* The minimax value of a position if it lies inside the window. Otherwise a bound on it: the true
 * value is at most a result ≤ alpha, and at least a result ≥ beta. A tie prunes. */
double ta_alphabeta (TaSearch *search, const TaPosition *position, int depth,
                     TaSearchWindow window);

/* Shares an expectimax search among threads. They fill the cache with the values of the positions a
 * few moves down, and the ordinary search then finds them there. So the sums, and their order, are
 * the same with any number of threads. */
#pragma once

#include "search/search.h"

/* Does nothing if threads would not be faster. It adds what it searches to the counts, and returns
 * the number of positions that it shared out. The first visit to each of those finds it in the
 * cache, but should not count as a hit. */
guint ta_search_ahead (TaSearch *search, const TaPosition *root, int depth, guint threads);

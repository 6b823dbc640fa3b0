/* Shares an expectimax search among threads. They fill the cache with the values of the positions a
 * few moves down, and the ordinary search then finds them there. So the sums, and their order, are
 * the same with any number of threads. */
#pragma once

#include "search/search.h"

/* Does nothing if threads would not pay. It counts what it searches, and returns how many of those
 * positions there were: the first visit to each is not truly a cache hit. */
guint ta_search_ahead (TaSearch *search, const TaPosition *root, int depth, guint threads);

#pragma once

#include "search/search.h"

/* If the search orders its moves: puts first the branches that look best, for whoever chooses, by
 * one evaluation each. The sooner the best is found, the more alpha-beta prunes. */
void ta_order_branches (const TaSearch *search, const TaPosition *position, TaNodeKind kind,
                        int depth, TaBranch *branches, guint count);

/* Keeps the `most` branches with the highest promise, in that order, and returns how many those
 * are. Ties keep their own order. */
guint ta_keep_best (TaBranch *branches, double *promise, guint count, guint most);

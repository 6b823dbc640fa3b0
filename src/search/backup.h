/* Splits a searched value into terms. Each term is its expected value at the leaves under the
 * search's own best play, so the terms add up to the value that decided. */
#pragma once

#include "search/search.h"

/* The evaluator's terms, then the chance of losing. Returns how many there are. */
guint ta_backup_list_terms (const TaSearch *search, TaTerm *terms);

/* `shares` follows that list. It means nothing if the search has stopped. */
void ta_backup_shares (TaSearch *search, TaWorkspace *workspace, const TaPosition *position,
                       int depth, TaShare *shares);

/* The leaf that best play leads to, in a search with no averages. */
TaPosition ta_backup_best_leaf (TaSearch *search, const TaPosition *position, int depth);

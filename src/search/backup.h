/* Splits a searched value into terms. Each term is its expected value at the leaves under the
 * search's own best play, so the terms add up to the value that decided. */
#pragma once

#include "search/search.h"

/* The evaluator's terms, then winning if the game has wins, then the chance of losing. Returns how
 * many there are. */
guint ta_backup_list_terms (const TaSearch *search, TaTerm *terms);

/* `shares` follows that list. It means nothing if the search has stopped. */
void ta_backup_shares (TaSearch *search, TaWorkspace *workspace, const TaPosition *position,
                       int depth, TaShare *shares);

/* This move and the best play after it, down to a leaf, in a search with no averages. */
TaLine ta_backup_best_line (TaSearch *search, const TaPosition *position, TaMove move, int depth);

/* The branch that MIN takes here. FALSE if MIN has no choice to make. */
gboolean ta_backup_worst_reply (TaSearch *search, const TaPosition *position, int depth,
                                TaMove *reply);

/* Splits a searched value into terms. Each term is its expected value at the leaves under the
 * search's own best play, so the terms add up to the value that decided. */
#pragma once

#include "search/search.h"

struct TaExpectation {
  double raw[TA_MAX_TERMS]; /* The one after the evaluator's terms is the chance of losing. */
  double loss_value;
  gboolean won; /* No game with wins has chance in its search, so a win is never averaged. */
  double win_value;
};

void ta_expectation_add (TaExpectation *sum, double chance, const TaExpectation *part);

/* Best play reaches the same position by many lines, just as the search does. */
const TaExpectation *ta_memo_find (const TaMemo *self, TaKey key, int depth);
void ta_memo_store (TaMemo *self, TaKey key, int depth, const TaExpectation *expectation);

/* The evaluator's terms, then winning if the game has wins, then the chance of losing. Returns how
 * many there are. */
guint ta_backup_list_terms (const TaSearch *search, TaTerm *terms);

/* `shares` follows that list. It means nothing if the search has stopped. */
void ta_backup_shares (TaSearch *search, TaWorkspace *workspace, const TaPosition *position,
                       int depth, TaShare *shares);

/* Moves `position` and `depth` along the branch that the search prefers at a node of MAX or MIN,
 * and returns its place among the branches, which it may put in another order. */
guint ta_backup_follow (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count,
                        TaPosition *position, int *depth);

/* The same branch with less searching, for a position whose exact value is known. */
guint ta_backup_retrace (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count,
                         TaPosition *position, int *depth, double value);

/* Plays MAX's best move on the position. FALSE if there is none. */
gboolean ta_backup_play_best (TaSearch *search, TaPosition *position, int depth);

/* This move and the best play after it, down to a leaf, in a search with no averages. */
TaLine ta_backup_best_line (TaSearch *search, const TaPosition *position, const TaCandidate *choice,
                            int depth);

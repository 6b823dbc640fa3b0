/* The play that a search expects, found by asking that search for its best move at each turn. */
#pragma once

#include "search/search.h"

/* Gives a candidate of the search's own explanation its `line` and its `shares`. */
void ta_forecast_candidate (TaSearch *search, TaWorkspace *workspace, TaExplanation *explanation,
                            TaCandidate *candidate);

/* Is handed one way that play can go, from the candidate's move on, and the chance of it. */
typedef void (*TaVisit) (const TaLineStep *steps, guint count, double chance, gpointer data);

/* Visits every way that best play can go after a candidate, through all the outcomes of chance, for
 * `moves` of the agent's own or to the end of the game. The chances add up to 1, so a game backs a
 * fact up by adding them. The work grows like that of the search: keep `moves` small. */
void ta_forecast_walk (TaSearch *search, const TaExplanation *explanation,
                       const TaCandidate *candidate, int moves, TaVisit visit, gpointer data);

/* How well a way suits a purpose, from 0 to TA_WAY_SUITS. */
#define TA_WAY_SUITS 2
typedef int (*TaWayRating) (const TaLineStep *steps, guint count, gpointer data);

/* If some of those ways rate higher than the candidate's line, the line then begins with the
 * likeliest of the highest. */
void ta_forecast_pick_line (TaSearch *search, TaExplanation *explanation, TaCandidate *candidate,
                            int moves, TaWayRating rate, gpointer data);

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

typedef gboolean (*TaWayTest) (const TaLineStep *steps, guint count, gpointer data);

/* Makes the candidate's line begin with the likeliest of those ways that passes the test. One must.
 */
void ta_forecast_pick_line (TaSearch *search, TaExplanation *explanation, TaCandidate *candidate,
                            int moves, TaWayTest test, gpointer data);

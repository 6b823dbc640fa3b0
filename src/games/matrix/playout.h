#pragma once

#include "games/matrix/board.h"
#include "search/montecarlo.h"

/* For a TaPlayoutPolicy. It plays by the agent's network if it has one, and else by its setting
 * `playout`. The facts begin with a TaMatrixTally. */
void ta_matrix_play_out (const TaQuestion *question, TaMove move, guint first, guint count,
                         float *scores, gpointer facts);
float ta_matrix_find_swing (const TaQuestion *question);

/* For a TaMctsRules, on the first board: a greedy playout, and up to `most` free slots in the order
 * in which that prefers them. */
double ta_matrix_finish_greedily (const TaPosition *position, TaRng *luck, GArray *moves);
guint ta_matrix_rank_slots (const TaPosition *position, guint most, TaBranch *slots);

/* Gives each candidate the start of one of its playouts as its line. All have the same pieces:
 * those of the playout in which the choice came nearest to its mean. */
void ta_matrix_plan_from_playouts (TaExplanation *explanation);

/* The board at the end of one of the playouts of a Monte Carlo decision. */
TaMatrixBoard ta_matrix_replay_playout (const TaQuestion *question, TaMove move, guint number);

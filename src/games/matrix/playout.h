#pragma once

#include "games/matrix/board.h"
#include "search/montecarlo.h"

/* By the agent's network if it has one, and else by its setting `playout`. */
extern const TaPlayoutPolicy ta_matrix_playouts;

/* The board at the end of one of the playouts of a Monte Carlo decision. */
TaMatrixBoard ta_matrix_replay_playout (const TaQuestion *question, TaMove move, guint number);

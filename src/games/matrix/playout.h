#pragma once

#include "core/explanation.h"
#include "games/matrix/board.h"

/* A TaPlayOut: by the agent's network if it has one, and else by its setting `playout`. */
void ta_matrix_play_out (const TaQuestion *question, TaMove move, guint first, guint count,
                         float *scores);

/* The board at the end of one of the playouts of a Monte Carlo decision. */
TaMatrixBoard ta_matrix_replay_playout (const TaQuestion *question, TaMove move, guint number);

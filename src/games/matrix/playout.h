#pragma once

#include "core/explanation.h"
#include "games/matrix/board.h"

/* The board at the end of one of the playouts of a Monte Carlo decision. */
TaMatrixBoard ta_matrix_replay_playout (const TaQuestion *question, TaMove move, guint number);

#pragma once

#include "games/2048/board.h"

/* Random moves until the board is stuck, for a TaMctsRules. */
double ta_2048_play_out (const TaPosition *position, TaRng *luck, GArray *moves);

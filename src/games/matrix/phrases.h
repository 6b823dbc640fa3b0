/* Lines of the board in the user's language, as noun phrases for a sentence to hold. */
#pragma once

#include "games/matrix/board.h"

/* "a row of three 9s from c2 to e2" */
char *ta_matrix_name_run (const TaStreak *run);

/* "a diagonal of 10s that needs one more at the top of f3" */
char *ta_matrix_name_window (const TaStreak *window);

/* The piece in hand, such as "9-9-7". */
char *ta_matrix_name_hand (const TaPosition *position);

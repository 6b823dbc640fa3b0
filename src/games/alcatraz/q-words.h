/* The Q-learner's values and updates, in the user's language. */
#pragma once

#include "games/alcatraz/q-table.h"

/* A value with all its digits, and its sign: "+45", "0" or "−20.25". */
char *ta_q_format_value (double value);

/* What happened in this step, and what that does to the move's value. */
char *ta_q_step_tell (const TaQStep *step);

/* The update with its numbers, as Pango markup. */
char *ta_q_update_write_out (const TaQUpdate *update);

/* What a step says of a move that a student gave as the answer. */
#pragma once

#include "lessons/solution.h"

/* What the agent thinks of a move that it would not have played. It names no right answer. */
char *ta_solution_tell_miss (const TaSolution *self, TaMove move);
/* Whether an accepted second try is the move to compare with the best: its fault is plain, and so
 * is that of the first, which the verdict then tells. */
gboolean ta_solution_shows_catch (const TaSolution *self, TaMove move);
/* What there is to say of a move that is accepted; may be "". */
char *ta_solution_tell_hit (const TaSolution *self, TaMove move);
/* What to say after a second try has failed, or NULL. */
char *ta_solution_hint_at_second_try (const TaSolution *self);

/* What speaks against a slot, beside the one that was chosen. */
#pragma once

#include "core/reasons.h"
#include "games/matrix/board.h"

/* A clause on the cause that makes up most of the gap, or NULL. */
char *ta_matrix_tell_drawback (const TaExplanation *explanation, const TaCandidate *candidate);

/* The plainest thing in which a rival does worse on the board, however little of the gap that
 * makes up. NULL if there is none. */
char *ta_matrix_tell_contrast (const TaExplanation *explanation, const TaCandidate *candidate);

/* The window that the choice sets up beside its run, if that is held against the candidate. */
gboolean ta_matrix_find_missed_window (const TaExplanation *explanation,
                                       const TaCandidate *candidate, TaStreak *window);
/* The window that the candidate would spoil, if that is held against it. */
gboolean ta_matrix_find_spoiled_window (const TaExplanation *explanation,
                                        const TaCandidate *candidate, TaStreak *window);

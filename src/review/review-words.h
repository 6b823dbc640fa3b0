/* A whole review in words, the same for the window and the command line. */
#pragma once

#include "review/review.h"

/* Who judges, and whether it is exact or an estimate. */
char *ta_review_tell_judge (const TaPlayer *judge);
/* "3 mistakes in 27 moves". */
char *ta_review_count_mistakes (const TaReview *review, int player);
/* What one player's choices did, against what luck did. NULL if no move was graded. */
char *ta_review_weigh_luck (const TaReview *review, int player);

/* "Move 12", counting the mover's own moves; or where a turn is two moves, "Turn 7, second card",
 * counting the turns of both players. */
char *ta_name_moment (const TaMatch *match, guint played);

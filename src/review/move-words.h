/* One graded move in words, the same for the window and the command line. */
#pragma once

#include "review/review.h"

const char *ta_grade_title (TaGrade grade);
/* The same for one move. One that was made when nothing could win any more is called that. */
const char *ta_review_name_grade (const TaReview *review, guint played);

/* "Move 12: Up". */
char *ta_review_name_move (const TaReview *review, guint played);
/* What it cost, without naming the better move. */
char *ta_review_tell_loss (const TaReview *review, guint played);
/* The same in a few words, for a list of mistakes. */
char *ta_review_sum_up_mistake (const TaReview *review, guint played);
/* How it compares with the judge's choice, and why, as far as the review knows. */
char *ta_review_tell_move (const TaReview *review, guint played);
/* The same, but for a clear mistake with the reason that a second try at it would give. */
char *ta_review_tell_plainly (const TaReview *review, guint played);
/* NULL, unless it is a mistake that the game's familiar agent does not see either. */
char *ta_review_tell_second_opinion (const TaReview *review, guint played);
/* What chance did after this move, and what the opponent then made of it. NULL if there is
 * nothing worth a word. */
char *ta_review_tell_luck (const TaReview *review, guint played);

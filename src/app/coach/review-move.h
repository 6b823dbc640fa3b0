/* One move of a review: the board with what was played, beside the judge's choice, and why. */
#pragma once

#include "app/widgets/template.h"
#include "review/review.h"

#define TA_TYPE_REVIEW_MOVE (ta_review_move_get_type ())
G_DECLARE_FINAL_TYPE (TaReviewMove, ta_review_move, TA, REVIEW_MOVE, AdwBin)

/* A better move stays covered until it is asked for. The review must last while it is on show. */
void ta_review_move_show (TaReviewMove *self, const TaReview *review, guint played);
void ta_review_move_uncover (TaReviewMove *self);

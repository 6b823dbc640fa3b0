/* A review in words and in JSON, the same for the window and the command line. */
#pragma once

#include "lab/review.h"

/* Who judges, and whether it is exact or an estimate. */
char *ta_review_tell_judge (const TaReview *review);
/* The mistakes of one player, and its choices against its luck. */
char *ta_review_tell_player (const TaReview *review, int player);

/* "Move 12: Up". */
char *ta_review_name_move (const TaReview *review, guint played);
/* How it compares with the judge's choice, and with an explanation also why. */
char *ta_review_tell_move (const TaReview *review, guint played);
/* NULL if chance did nothing worth a word after this move. */
char *ta_review_tell_luck (const TaReview *review, guint played);

/* A loss or some luck, with its unit. */
char *ta_review_format (const TaReview *review, double amount);

JsonObject *ta_review_to_json (const TaReview *review);

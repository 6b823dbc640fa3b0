/* A strong judge also faults moves for reasons that no student could see. A mistake is clear if the
 * game's familiar agent faults it too, and likes the judge's choice. */
#pragma once

#include "review/review.h"

/* Fills in the `opinion` of every mistake. */
gboolean ta_review_ask_second_opinion (TaReview *review, const TaThinking *thinking,
                                       GError **error);

/* The places of up to TA_REVIEW_EXPLAINED of the player's mistakes, the costliest first. They are
 * the clear ones among at least three moves. If there is none, others stand in. */
guint ta_review_pick_for_another_try (const TaReview *review, int player, gboolean only_by_person,
                                      guint *places);

/* Between two moves, the better needs no thought. */
gboolean ta_review_leaves_a_choice (const TaReview *review, guint played);

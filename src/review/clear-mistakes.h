/* A strong judge also faults moves for reasons that no student could see. A mistake is clear if the
 * game's familiar agent faults it too, and would do as the judge does. */
#pragma once

#include "review/review.h"

/* Fills in the `opinion` of every mistake, if the judge is the game's usual agent. If that is
 * exact, small losses get one too. */
gboolean ta_review_ask_second_opinion (TaReview *review, const TaThinking *thinking,
                                       GError **error);

/* The places of up to TA_REVIEW_EXPLAINED of the player's mistakes: first the plain and the clear
 * ones, and among equals the costliest. One that cost many times as much as any of those takes the
 * last place. Where a person played, only their own moves count. */
guint ta_review_pick_for_another_try (const TaReview *review, int player, guint *places);

/* The same, of those that leave a choice and are plain or clear, and with no place for the
 * costliest.
 */
guint ta_review_pick_for_practice (const TaReview *review, int player, guint *places);

/* Who grades a second try at a clear mistake: the familiar agent, whose reasons a student can
 * follow, or else this judge. Unref it. */
TaPlayer *ta_find_tutor (const TaMatch *match, TaPlayer *judge);
/* The same for Practice, which keeps no note of who found the fault. */
TaPlayer *ta_find_practice_tutor (const TaMatch *match, TaPlayer *judge);

/* Whether it can be put to that tutor. */
gboolean ta_review_suits_tutor (const TaReview *review, guint played);

/* Whether it lost something, by a fault that a student could find without guessing. */
gboolean ta_review_can_ask_again (const TaReview *review, guint played);

/* Between two moves, the better needs no thought. */
gboolean ta_review_leaves_a_choice (const TaReview *review, guint played);

/* Whether an agent made this move, in a seat where a person moved too. */
gboolean ta_review_was_played_for_person (const TaReview *review, guint played);

gboolean ta_review_ended_game (const TaReview *review, guint played);

/* Why a slot was chosen, in terms of the runs that it makes or sets up. */
#pragma once

#include "core/reasons.h"
#include "games/matrix/placing.h"

/* For every agent but the learned one. Each candidate has a line. If the agent plays out, the
 * candidate's facts are a TaMatrixTally. */
extern const TaNarrator ta_matrix_narrator;

/* Parts of it. */
char *ta_matrix_tell_choice (const TaExplanation *explanation);
TaMargin ta_matrix_measure_margin (const TaExplanation *explanation, const TaCandidate *rival);

char *ta_matrix_hint_at_choice (const TaExplanation *explanation);

/* The run or window that the sentence on the choice names. FALSE if it names none. */
gboolean ta_matrix_find_named_streak (const TaExplanation *explanation, TaStreak *streak);

/* For an agent whose values are final scores. */
#define TA_MATRIX_SCORE_GAPS ((TaGaps){ .toss_up = 1, .close = 8, .worse = 25 })

/* Gives each candidate a line of one step, for an agent that looks no further. */
void ta_matrix_plan_one_move (TaExplanation *explanation);

/* The words part it from a slot at the end of the sentence before. */
const char *ta_matrix_name_rival (const TaExplanation *explanation, const TaCandidate *rival);

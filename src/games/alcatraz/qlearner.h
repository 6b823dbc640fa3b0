/* The prisoner who learns a value for each move, by Q-learning. */
#pragma once

#include "core/explanation.h"
#include "games/alcatraz/q-table.h"

/* The details of his decisions. */
typedef struct {
  gboolean explores;
} TaQDecision;

extern const TaDetailsType ta_qlearner_details;

/* How many of his moves ta_qlearner_repeat_ending () goes back. */
#define TA_Q_ENDING_MOVES 3

/* Plays the end of one of his games again, and returns the table with what that has taught him. He
 * chooses as always, by the seed. The guards answer as they did then, or in a new position
 * perfectly. */
GBytes *ta_qlearner_repeat_ending (GBytes *knowledge, const TaSettings *settings,
                                   const TaQGame *played, guint64 seed);

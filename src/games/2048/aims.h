/* Why an agent minds the thing that a reason names. */
#pragma once

#include "games/2048/fact.h"

/* A translated sentence, or NULL. `term` is the one that the fact goes with. */
const char *ta_2048_find_aim (const TaExplanation *explanation, const TaTerm *term,
                              const TaCandidate *rival);

/* The same for a rival that is clearly worse, with no fact against it. */
const char *ta_2048_find_hidden_aim (const TaExplanation *explanation, const TaCandidate *rival);

/* Whether the largest tile is in a corner other than the top left, or the rival puts it there. */
gboolean ta_2048_builds_elsewhere (const Ta2048Board *board, const TaCandidate *rival);

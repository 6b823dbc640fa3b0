#pragma once

#include "games/memory/thought.h"

/* Gives the explanation its sentence for the flip, and the solver's its words against other cards.
 * None of them names a face that the flip leaves hidden. */
void ta_memory_put_into_words (TaExplanation *explanation);

/* Only what it does and why, without its chance of winning. */
char *ta_memory_tell_rule (const TaExplanation *explanation);

#pragma once

#include "games/memory/thought.h"

/* The agent's sentence for a flip. It names no face that the flip leaves hidden. */
char *ta_memory_tell (const TaExplanation *explanation);

/* Only what it does and why, without its chance of winning. */
char *ta_memory_tell_rule (const TaExplanation *explanation);

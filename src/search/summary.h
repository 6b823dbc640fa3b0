#pragma once

#include "search/search.h"

/* A ranked decision in a sentence or two, from its own numbers: what was chosen, what came
 * second, and what made the difference. */
char *ta_summarise (const TaSearch *search, const TaExplanation *explanation);

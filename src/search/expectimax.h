#pragma once

#include "search/search.h"

/* The value of a position for one player against chance, looking `depth` of their moves ahead. */
double ta_expectimax (TaSearch *search, const TaPosition *position, int depth);

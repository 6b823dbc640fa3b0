/* What a 2048 search saw that a person can see too. For each move that it did not choose, it takes
 * the term that decided, and finds the thing on the board that shows that term best. */
#pragma once

#include "games/2048/fact.h"

/* The choice's `facts`: the move that it means to make next, if it nearly always makes it. */
typedef struct {
  Ta2048Direction direction;
  int rank; /* The largest that it makes with that; 0 if there is no such plan. */
  double chance;
} Ta2048FollowUp;

/* An evaluator's `study`. */
void ta_2048_study (TaSearch *search, TaExplanation *explanation);

/* Whether there is room, and no tile has been built up yet: in the standard game, none is 32 or
 * more. */
gboolean ta_2048_is_opening (const Ta2048Board *board);

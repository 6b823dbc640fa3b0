/* How every position ends under perfect play, worked out backwards from the end of the clock. */
#pragma once

#include "core/match.h"
#include "games/alcatraz/prison.h"

typedef struct {
  gboolean caught;
  int moves; /* The prisoner's, until the game ends. The winner hurries, and the loser holds out. */
} TaFate;

TaFate ta_prison_fate (TaPrison prison);
/* The same if this move is played, with the move counted in. */
TaFate ta_prison_fate_after (TaPrison prison, TaMove move);

/* The first of the moves that perfect play allows. The game is not over. */
TaMove ta_prison_best_move (TaPrison prison);

/* For that side: positive for a win, and further from 0 the sooner the end. */
int ta_fate_value (TaFate fate, int side);
TaFate ta_fate_from_value (int value, int side);

/* Guards of habit take no notice of the clock, which frees him however long they would hold him. */
static inline TaFate
ta_fate_within_clock (TaFate fate, TaPrison prison)
{
  if (!fate.caught)
    fate.moves = MIN (fate.moves, TA_PRISON_CLOCK - prison.clock);
  return fate;
}

/* Whether this move of the prisoner's gets him caught, the clock aside. */
gboolean ta_prison_move_loses (TaPrison prison, TaMove move);

/* How many such moves there are, in all the positions that a game can reach. */
guint ta_prison_count_losing_moves (void);

/* The last move by which this side threw a win away, as the number of moves before it. FALSE if
 * it never did. */
gboolean ta_prison_find_blunder (const TaMatch *match, int side, guint *played);

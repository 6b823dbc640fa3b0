/* What the tuned search and its terms share: a position as a packed board, and its new tiles. */
#pragma once

#include "games/2048/rater.h"
#include "games/2048/reach.h"

/* After a move at least one cell is taken, and each of the others can get two tiles. */
#define TA_2048_MOST_OUTCOMES 30
#define TA_2048_ROOM_FOR_OUTCOMES (TA_2048_MOST_OUTCOMES + 8)

/* Each empty cell can get `each` tiles. Outcome i has its rank, its odds and whether it is rare in
 * place i % 2. */
typedef struct {
  guint count;
  guint skipped;
  guint each;
  guint ranks[2];
  guint rare[2];
  double odds[2];
} Ta2048Outcomes;

/* Within a walk a position is its own key: `low` is the board, and `high` its rare tiles. */
typedef struct {
  TaSearch *search;
  Ta2048Rater rater;
  guint64 rare_limit;
  Ta2048Outcomes outcomes[2][16]; /* By whether rare tiles are skipped, and the empty cells. */
} Ta2048Walk;

/* FALSE if the tuned search cannot take this position. It starts only where a new tile is due. */
gboolean ta_2048_walk_begin (Ta2048Walk *walk, TaSearch *search, const TaPosition *position,
                             int depth, TaKey *start);

static inline const Ta2048Outcomes *
ta_2048_walk_outcomes (const Ta2048Walk *walk, TaKey position)
{
  Ta2048Packed places = ta_2048_count_up (ta_2048_packed_empty (position.low)) >> 60;

  return &walk->outcomes[position.high >= walk->rare_limit][places];
}

G_ALWAYS_INLINE static inline void
ta_2048_put_ranks (Ta2048Packed board, Ta2048Packed cells, guint64 least, guint each,
                   Ta2048Packed *boards)
{
  do {
    /* Four at a time, so that the number of rounds is easy to predict. */
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++, cells &= cells - 1)
      for (guint tile = 0; tile < each; tile++)
        *boards++ = board | (cells & -cells) * (least + tile);
  } while (cells != 0);
}

/* Lists the board with each new tile in each of these cells, in the order of the readable game, and
 * says how many those are. It may write up to eight boards more. */
G_ALWAYS_INLINE static inline guint
ta_2048_put_tiles (const Ta2048Outcomes *outcomes, Ta2048Packed board, Ta2048Packed cells,
                   Ta2048Packed *boards)
{
  guint each = outcomes->each, count = (guint) (ta_2048_count_up (cells) >> 60) * each;

  /* Both tiles is the usual case, and quicker with constants. */
  if (each == 2)
    ta_2048_put_ranks (board, cells, 1, 2, boards);
  else
    ta_2048_put_ranks (board, cells, outcomes->ranks[0], 1, boards);
  return count;
}

/* As follow_best () in search/backup.c does. −1 if no move is legal. */
static inline int
ta_2048_pick_move (const double *values)
{
  double best = values[0];
  int chosen = 0;

#pragma GCC unroll 3
  for (int move = 1; move < TA_2048_DIRECTIONS; move++) {
    gboolean leads = ta_value_leads (values[move], best);

    chosen = leads ? move : chosen;
    best = leads ? values[move] : best;
  }
  return best > -INFINITY ? chosen : -1;
}

/* The value of each move from here, or −∞ if it is illegal, and the board that it leads to. */
void ta_2048_walk_rate_moves (const Ta2048Walk *walk, TaKey position, int depth,
                              Ta2048Packed *after, double *values);

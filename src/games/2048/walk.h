/* What the tuned search and its terms share: a position as a packed board, and its new tiles. */
#pragma once

#include "games/2048/rater.h"
#include "games/2048/reach.h"

/* After a move at least one cell is taken, and each of the others can get two tiles. */
#define TA_2048_MOST_OUTCOMES 30

/* Within a walk a position is its own key: `low` is the board, and `high` its rare tiles. */
typedef struct {
  TaSearch *search;
  Ta2048Rater rater;
  int base_chance;
  int rare_rank; /* 0 if no tile counts as rare. */
} Ta2048Walk;

/* Outcome i has the odds and the count of rare tiles in place i % 2. */
typedef struct {
  guint count;
  guint skipped;
  double odds[2];
  guint64 rare_tiles[2];
} Ta2048Outcomes;

/* FALSE if the tuned search cannot take this position. */
gboolean ta_2048_walk_begin (Ta2048Walk *walk, TaSearch *search, const TaPosition *position,
                             int depth, TaKey *start);

/* Puts the board of each outcome into `boards`, in the order of the readable game. */
static inline Ta2048Outcomes
ta_2048_walk_outcomes (const Ta2048Walk *walk, TaKey position, Ta2048Packed *boards)
{
  gboolean skips = walk->rare_rank != 0 && position.high >= (guint64) walk->search->rare_limit;
  int chance = !skips ? walk->base_chance : walk->rare_rank == 2 ? 100 : 0;
  int ranks[] = { chance > 0 ? 1 : 2, chance < 100 ? 2 : 1 };
  guint each = ranks[0] != ranks[1] ? 2 : 1;
  Ta2048Outcomes outcomes = { 0 };
  int places = 0;

  for (Ta2048Packed empty = ta_2048_packed_empty (position.low); empty != 0; empty &= empty - 1) {
    boards[outcomes.count] = position.low | (empty & -empty) * (guint) ranks[0];
    boards[outcomes.count + 1] = position.low | (empty & -empty) * (guint) ranks[1];
    outcomes.count += each;
    places++;
  }
  outcomes.skipped = skips ? outcomes.count : 0;
  for (int i = 0; i < 2; i++) {
    outcomes.odds[i] = ta_2048_tile_probability (chance, ranks[i], places);
    outcomes.rare_tiles[i] = position.high + (ranks[i] == walk->rare_rank);
  }
  return outcomes;
}

/* The value of each move from here, or −∞ if it is illegal, and the board that it leads to. */
void ta_2048_walk_rate_moves (const Ta2048Walk *walk, TaKey position, int depth,
                              Ta2048Packed *after, double *values);

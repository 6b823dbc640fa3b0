/* A second, naive 2048 written from the rules in docs/2048.md. It shares no code with the engine,
 * and has no cache, pruning or tables. */
#pragma once

#include "support.h"

typedef struct {
  const TaSettings *settings;
  gboolean worst_case;
  const double *loss_values; /* By the depth left. */
  const double *scores;      /* For the agent `gradient`: what it has learned of each cell. */

  /* For the agent `learned`: its weights, and where and how deep the search began. */
  const float *network;
  Ta2048Board root;
  int depth;
} Twin;

/* The value of a move searched to this depth, or NAN if it is illegal. */
double twin_move_value (const Twin *twin, const Ta2048Board *board, int direction, int depth);

/* The first of the best moves, or −1 if there is none. */
int twin_best_move (const Twin *twin, const Ta2048Board *board, int depth);

Ta2048Board twin_slide (const Ta2048Board *board, int direction);

/* A board with a new tile, and the value of playing on from there. */
typedef struct {
  Ta2048Board board;
  double chance;
  double value;
} TwinOutcome;

/* In reading order, and returns how many. `depth` moves are left. Follows every rare tile. */
int twin_list_outcomes (const Twin *twin, const Ta2048Board *after, int depth,
                        TwinOutcome *outcomes);

/* One way that play can go. */
typedef struct {
  Ta2048Board board;
  gboolean lost;
  int n_moves;
  int moves[TA_MAX_DEPTH];
  guint64 made[TA_MAX_DEPTH]; /* By each move, a bit for each rank that a merge makes. */
} TwinWay;

/* The average of `measure` over the ways of best play, `moves` into a search of this depth. */
double twin_expect (const Twin *twin, const Ta2048Board *board, int direction, int depth, int moves,
                    double (*measure) (const TwinWay *way, gconstpointer data), gconstpointer data);

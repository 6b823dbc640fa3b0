/* Monte Carlo tree search with the UCT rule. Each iteration selects a way down the tree, adds one
 * node, plays the game out from there, and backs the result up. The most visited move is played. */
#pragma once

#include "search/mcts-nodes.h"

/* A game on a large board hardly ever ends, so a playout stops after this many moves. */
#define TA_MCTS_LONGEST_PLAYOUT 200

/* Where one iteration has got to. */
typedef struct {
  guint32 node;
  TaPosition position;
  double points; /* Scored so far. */
  TaRng luck;
  gboolean has_new_move; /* Selection stopped at a move or an outcome that has no node yet. */
  TaMove new_move;
} TaMctsWalk;

/* Selection takes the child for which these two add up to most. */
typedef struct {
  double mean; /* For the player who chooses. */
  double bonus;
} TaMctsAppeal;

void ta_mcts_iterate (TaMcts *self);

/* Its four phases. */
TaMctsWalk ta_mcts_select (const TaMcts *self);
void ta_mcts_expand (TaMcts *self, TaMctsWalk *walk);
double ta_mcts_play_out (const TaMcts *self, const TaMctsWalk *walk, GArray *moves);
void ta_mcts_back_up (TaMcts *self, guint32 node, double result);

/* `chooser` is the player who moves at the child's parent. */
TaMctsAppeal ta_mcts_weigh (const TaMcts *self, guint32 child, int chooser);
/* Whether the first is the better choice: it has more visits, or as many and a higher mean. */
gboolean ta_mcts_outranks (const TaMcts *self, guint32 child, guint32 sibling, int chooser);

/* Random moves to the end of the game, as `play_out` in the rules. It changes the position. */
double ta_mcts_play_at_random (const TaGame *game, TaPosition *position, TaRng *luck,
                               GArray *moves);

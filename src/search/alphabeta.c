/* Minimax with alpha-beta pruning: where I choose, take the best; where my opponent chooses, take
 * the worst; and stop looking at a position as soon as one of us would never let it arise. */
#include "search/alphabeta.h"

#include <float.h>

#include "search/ordering.h"
#include "util/fraction.h"

/* An error in an average that is larger than this is no mere rounding. */
#define MOST_ROUNDING 1e-9

static double
value_after (TaSearch *search, const TaPosition *position, TaBranch branch, int depth,
             TaSearchWindow window)
{
  TaPosition next = ta_search_enter (search, position, branch, window);

  return ta_search_leave (search, ta_alphabeta (search, &next, depth, window));
}

static double
best_move (TaSearch *search, const TaPosition *position, TaBranch *moves, guint count, int depth,
           TaSearchWindow window)
{
  double best = -INFINITY;

  ta_order_branches (search, position, TA_NODE_MAX, depth, moves, count);
  for (guint i = 0; i < count; i++) {
    best = fmax (best, value_after (search, position, moves[i], depth - 1, window));
    if (search->pruning)
      window.alpha = fmax (window.alpha, best);
    if (ta_search_is_closed (search, window)) {
      ta_search_prune (search, moves + i + 1, count - i - 1);
      break;
    }
  }
  return best;
}

static double
worst_reply (TaSearch *search, const TaPosition *position, TaBranch *replies, guint count,
             int depth, TaSearchWindow window)
{
  double worst = INFINITY;

  ta_order_branches (search, position, TA_NODE_MIN, depth, replies, count);
  for (guint i = 0; i < count; i++) {
    worst = fmin (worst, value_after (search, position, replies[i], depth, window));
    if (search->pruning)
      window.beta = fmin (window.beta, worst);
    if (ta_search_is_closed (search, window)) {
      ta_search_prune (search, replies + i + 1, count - i - 1);
      break;
    }
  }
  return worst;
}

/* An average needs every value exactly, so nothing above it can prune below it. */
static double
average_outcome (TaSearch *search, const TaPosition *position, const TaBranch *outcomes,
                 guint count, int depth)
{
  double average = 0;
  double rounding = 0;

  for (guint i = 0; i < count; i++) {
    double share = outcomes[i].probability *
                   value_after (search, position, outcomes[i], depth, TA_FULL_WINDOW);

    average += share;
    rounding += fabs (share) * DBL_EPSILON * (count + 2);
  }
  /* On paper, 0.1 × 3 + 0.9 × 3 is exactly 3, and a tie with a 3 decides what is pruned. */
  return search->evaluator->typed && rounding < MOST_ROUNDING
             ? ta_nearest_fraction (average, rounding)
             : average;
}

static void
note_left_out (TaSearch *search, const TaPosition *position, guint kept)
{
  if (search->evaluator->narrow != NULL)
    ta_search_level (search, search->ply + 1)->left_out +=
        ta_search_count_left_out (search, position, kept);
}

double
ta_alphabeta (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count;
  double value;

  if (ta_search_hand_over (search, position, depth, window, &value))
    return value;

  switch (ta_search_open (search, position, depth, branches, &count)) {
  case TA_NODE_MAX:
    note_left_out (search, position, count);
    return best_move (search, position, branches, count, depth, window);
  case TA_NODE_MIN:
    if (ta_search_recall (search, position, depth, window, &value))
      return value;
    note_left_out (search, position, count);
    value = worst_reply (search, position, branches, count, depth, window);
    return ta_search_remember (search, position, depth, window, value);
  case TA_NODE_CHANCE:
    return average_outcome (search, position, branches, count, depth);
  case TA_NODE_LEAF:
  default:
    return ta_search_leaf_value (search, position, depth);
  }
}

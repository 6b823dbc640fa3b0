/* Expectimax: where I choose, take the best; where chance chooses, take the average. */
#include "search/expectimax.h"

static double
value_after (TaSearch *search, const TaPosition *position, TaBranch branch, int depth)
{
  TaPosition next = ta_search_enter (search, position, branch, TA_FULL_WINDOW);

  return ta_search_leave (search, ta_expectimax (search, &next, depth));
}

static double
best_move (TaSearch *search, const TaPosition *position, const TaBranch *moves, guint count,
           int depth)
{
  double best = -INFINITY;

  for (guint i = 0; i < count; i++)
    best = fmax (best, value_after (search, position, moves[i], depth - 1));
  return best;
}

static double
average_outcome (TaSearch *search, const TaPosition *position, const TaBranch *outcomes,
                 guint count, int depth)
{
  TaClaim claim = ta_search_claim (search, position, depth);
  double average = 0;

  if (claim.state == TA_CLAIM_KNOWN)
    return claim.value;

  for (guint i = 0; i < count; i++)
    average += outcomes[i].probability * value_after (search, position, outcomes[i], depth);
  ta_search_report_skipped (search, position);
  return ta_search_settle (search, claim, average);
}

double
ta_expectimax (TaSearch *search, const TaPosition *position, int depth)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count;
  double value;

  if (ta_search_hand_over (search, position, depth, TA_FULL_WINDOW, &value))
    return value;

  switch (ta_search_open (search, position, depth, branches, &count)) {
  case TA_NODE_MAX:
    return best_move (search, position, branches, count, depth);
  case TA_NODE_CHANCE:
    return average_outcome (search, position, branches, count, depth);
  case TA_NODE_LEAF:
    return ta_search_leaf_value (search, position, depth);
  case TA_NODE_MIN: /* An opponent calls for alphabeta.c. */
  default:
    g_assert_not_reached ();
  }
}

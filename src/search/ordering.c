#include "search/ordering.h"

void
ta_order_branches (const TaSearch *search, const TaPosition *position, TaNodeKind kind, int depth,
                   TaBranch *branches, guint count)
{
  double *promise;

  /* The root is not sorted, because ties are broken by notation order. Nor are leaves: evaluating
   * them to sort them would be the whole search. */
  if (!search->ordering || search->ply == 0 || (kind == TA_NODE_MAX && depth == 1))
    return;

  promise = g_newa (double, count);
  for (guint i = 0; i < count; i++) {
    TaBranch branch = branches[i];
    TaPosition next = *position;
    guint place = i;
    double value;

    search->game->apply (&next, branch.move);
    value = search->evaluator->value (search->evaluator, &next) * (kind == TA_NODE_MAX ? 1 : -1);
    for (; place > 0 && value > promise[place - 1]; place--) {
      promise[place] = promise[place - 1];
      branches[place] = branches[place - 1];
    }
    promise[place] = value;
    branches[place] = branch;
  }
}

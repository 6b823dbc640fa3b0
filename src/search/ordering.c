#include "search/ordering.h"

guint
ta_keep_best (TaBranch *branches, double *promise, guint count, guint most)
{
  guint kept = 0;

  for (guint i = 0; i < count; i++) {
    TaBranch branch = branches[i];
    double value = promise[i];
    guint place = kept;

    if (kept == most && value <= promise[kept - 1])
      continue;
    place -= kept == most;
    kept += kept < most;
    for (; place > 0 && value > promise[place - 1]; place--) {
      promise[place] = promise[place - 1];
      branches[place] = branches[place - 1];
    }
    promise[place] = value;
    branches[place] = branch;
  }
  return kept;
}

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
    TaPosition next = *position;

    search->game->apply (&next, branches[i].move);
    promise[i] =
        search->evaluator->value (search->evaluator, &next) * (kind == TA_NODE_MAX ? 1 : -1);
  }
  ta_keep_best (branches, promise, count, count);
}

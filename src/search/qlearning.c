#include "search/qlearning.h"

#include <math.h>

/* A product such as 0.9 × 12.35 is an exact half on paper, but can be a hair less in binary. */
#define HAIR 1e-9

static double
round_value (double value)
{
  long steps = lround (value * TA_Q_STEPS_PER_POINT + copysign (HAIR, value));

  return (double) steps / TA_Q_STEPS_PER_POINT;
}

/* Q(s, a) ← Q(s, a) + α (r + γ max Q(s′, a′) − Q(s, a)) */
void
ta_q_update (TaQUpdate *self)
{
  self->target = round_value (self->reward + self->discount * self->best_next);
  self->new_value = round_value (self->old_value + self->rate * (self->target - self->old_value));
}

double
ta_q_best (const double *values, guint count)
{
  double best = count > 0 ? values[0] : 0;

  for (guint i = 1; i < count; i++)
    best = MAX (best, values[i]);
  return best;
}

/* ε-greedy. */
TaQChoice
ta_q_choose (const double *values, guint count, double exploration, TaRng *rng)
{
  guint best = 0;

  if ((double) (ta_rng_next (rng) >> 11) * 0x1p-53 < exploration)
    return (TaQChoice){ ta_rng_below (rng, count), .explores = TRUE };
  for (guint i = 1; i < count; i++)
    if (values[i] > values[best])
      best = i;
  return (TaQChoice){ best };
}

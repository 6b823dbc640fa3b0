#include "util/rng.h"

#define GOLDEN_STEP G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

TaRng
ta_rng_for (guint64 seed, guint stream, guint64 move_number)
{
  guint64 key = ta_mix (seed + GOLDEN_STEP);

  key = ta_mix (key + GOLDEN_STEP * (stream + 1));
  return (TaRng){ ta_mix (key + GOLDEN_STEP * (move_number + 1)) };
}

guint64
ta_rng_next (TaRng *rng)
{
  rng->counter += GOLDEN_STEP;
  return ta_mix (rng->counter);
}

guint
ta_rng_below (TaRng *rng, guint limit)
{
  /* Scaling, not a remainder: boards on one seed then get their tiles in similar places. */
  return (guint) (((ta_rng_next (rng) >> 32) * limit) >> 32);
}

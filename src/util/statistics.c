#include "util/statistics.h"

#include <math.h>

#define NORMAL_95 1.959963984540054

void
ta_sample_add (TaSample *self, double value)
{
  double from_old_mean = value - self->mean;

  self->mean += from_old_mean / ++self->count;
  self->squares += from_old_mean * (value - self->mean);
}

double
ta_sample_sd (const TaSample *self)
{
  return self->count > 1 ? sqrt (self->squares / (self->count - 1)) : 0;
}

/* The chance that |T| < √freedom · tan (angle): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
static double
central_probability (double angle, guint freedom)
{
  gboolean odd = freedom % 2 == 1;
  double cosine = cos (angle);
  double term = odd ? cosine : 1;
  double sum = 0;

  for (guint power = odd ? 1 : 0; power + 2 <= freedom; power += 2) {
    sum += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  return odd ? (angle + sin (angle) * sum) / G_PI_2 : sin (angle) * sum;
}

static double
normal_quantile (double level)
{
  double low = 0, high = 10;

  for (int halving = 0; halving < 60; halving++) {
    double middle = (low + high) / 2;

    if (erf (middle / G_SQRT2) < level)
      low = middle;
    else
      high = middle;
  }
  return low;
}

/* The series of Abramowitz and Stegun, 26.7.5. From 100 degrees on it is good to ten digits. */
static double
large_sample_t (double freedom, double level)
{
  const double z = level == 0.95 ? NORMAL_95 : normal_quantile (level);
  const double s = z * z;
  const double terms[] = { (s + 1) / 4, ((5 * s + 16) * s + 3) / 96,
                           (((3 * s + 19) * s + 17) * s - 15) / 384,
                           ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160 };

  return z * (1 + (terms[0] + (terms[1] + (terms[2] + terms[3] / freedom) / freedom) / freedom) /
                      freedom);
}

double
ta_sample_margin_at (const TaSample *self, double level)
{
  guint freedom = self->count - 1;
  double low = 0;
  double high = G_PI_2;

  if (self->count < 2)
    return 0;
  if (freedom >= 100)
    return large_sample_t (freedom, level) * ta_sample_sd (self) / sqrt (self->count);
  for (int halving = 0; halving < 50; halving++) {
    double middle = (low + high) / 2;

    if (central_probability (middle, freedom) < level)
      low = middle;
    else
      high = middle;
  }
  return sqrt (freedom) * tan (low) * ta_sample_sd (self) / sqrt (self->count);
}

double
ta_sample_margin (const TaSample *self)
{
  return ta_sample_margin_at (self, 0.95);
}

double
ta_sample_wary_margin (const TaSample *self, double level, double swing)
{
  /* The highest chance that an event can have and still plausibly be missed every time. */
  double unseen = 1 - pow ((1 - level) / 2, 1.0 / MAX (self->count, 1));

  return hypot (ta_sample_margin_at (self, level), unseen * swing);
}

double
ta_level_for_pairs (guint count)
{
  return 1 - 0.05 / MAX (count * (count - 1.0) / 2, 1);
}

TaInterval
ta_share_interval (double share, guint count)
{
  double pull = NORMAL_95 * NORMAL_95 / MAX (count, 1);
  double centre = (share + pull / 2) / (1 + pull);
  double margin = sqrt (pull * share * (1 - share) + pull * pull / 4) / (1 + pull);

  return (TaInterval){ share > 0 ? centre - margin : 0, share < 1 ? centre + margin : 1 };
}

int
ta_compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

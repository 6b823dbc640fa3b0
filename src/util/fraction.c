#include "util/fraction.h"

#include <math.h>

#define LARGEST_DENOMINATOR 1e9

/* The convergents of its continued fraction are its best approximations, simplest first. */
double
ta_nearest_fraction (double number, double slack)
{
  double above = 1, below = 0;
  double earlier_above = 0, earlier_below = 1;
  double rest = fabs (number);

  while (isfinite (rest) && below <= LARGEST_DENOMINATOR) {
    double whole = floor (rest);
    double next_above = whole * above + earlier_above;
    double next_below = whole * below + earlier_below;

    earlier_above = above;
    earlier_below = below;
    above = next_above;
    below = next_below;
    if (fabs (above / below - fabs (number)) <= slack)
      return copysign (above / below, number) + 0.0;
    rest = 1 / (rest - whole);
  }
  return number;
}

/* Takes the rounding errors out of a sum of decimals and fractions. */
#pragma once

/* The simplest fraction within `slack` of the number, as near as a double holds it: 0.3 for
 * 0.1 + 0.2. If there is no simple one, the number itself. */
double ta_nearest_fraction (double number, double slack);

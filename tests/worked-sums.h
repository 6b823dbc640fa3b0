/* Does what a student does with an update that is written out. */
#pragma once

#include <glib.h>

/* Reads the two sums from the markup, and works each out in whole numbers. Rounded to so many
 * decimals, each must give the result that is printed. Returns the new value. */
double recompute_update (const char *markup, int decimals);

#include "util/clock.h"

#include <time.h>

static _Thread_local double charged;

double
ta_clock_read (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9 + charged;
}

void
ta_clock_charge (double seconds)
{
  charged += seconds;
}

double
ta_clock_read_charged (void)
{
  return charged;
}

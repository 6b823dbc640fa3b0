#include "util/priority.h"

#include <sys/resource.h>

#define NICENESS 10

/* On Linux this holds for one thread. It fails only if the thread is lower already. */
void
ta_thread_give_way (void)
{
  (void) setpriority (PRIO_PROCESS, 0, NICENESS);
}

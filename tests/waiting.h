/* Ways for a test to wait for a condition, and never for a time. */
#pragma once

#include <gio/gio.h>

#define spin_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Runs the main loop until no thread works and no timer is set: nothing more can happen then. */
void spin_until_idle (void);
/* Lets the next thing happen, if any is on its way. */
void spin_once (void);

/* The engine's threads that are waiting on a GCond. */
int count_waiting_threads (void);

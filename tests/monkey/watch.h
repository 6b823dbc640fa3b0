/* Looks over the app's shoulder, and aborts at an answer or a move that is stale, and at a
 * window that hears no more keys. */
#pragma once

#include <glib.h>

typedef struct {
  guint agent_moves; /* Each was checked. */
  gboolean searching;
  gboolean training;
} Activity;

void watch_begin (void);

/* Checks the answer on show in every game. */
Activity watch_check (void);

void watch_stop_training (void);

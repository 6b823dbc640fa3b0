/* How long slow work still takes, in words. */
#pragma once

#include <glib.h>

typedef struct {
  double seconds;       /* Negative while there is nothing to go by. */
  gboolean is_at_least; /* It may well be much longer. */
} TaTimeLeft;

#define TA_TIME_UNKNOWN ((TaTimeLeft){ -1 })

/* For work that goes at a steady pace. */
TaTimeLeft ta_time_left_from_pace (double seconds_so_far, double fraction_done);

/* Such as "12 of 40 games · about 3 min left". Takes `progress`, and returns just that while the
 * time is unknown. */
char *ta_time_left_append (char *progress, TaTimeLeft left);

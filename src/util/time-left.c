#include "util/time-left.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"

/* Before this, the pace is mostly that of getting started. */
#define SHORTEST_SAMPLE_SECONDS 0.5

TaTimeLeft
ta_time_left_from_pace (double seconds_so_far, double fraction_done)
{
  if (fraction_done <= 0 || seconds_so_far < SHORTEST_SAMPLE_SECONDS)
    return TA_TIME_UNKNOWN;
  return (TaTimeLeft){ seconds_so_far * MAX (1 - fraction_done, 0) / fraction_done };
}

static char *
format_span (double seconds)
{
  double unit = seconds < 100 ? 1 : seconds < 100 * 60 ? 60 : 3600;
  g_autofree char *count = ta_format_number (MAX (round (seconds / unit), 1));

  /* Translators: seconds, minutes and hours */
  return g_strdup_printf (unit == 1 ? _ ("%s s") : unit == 60 ? _ ("%s min") : _ ("%s h"), count);
}

char *
ta_time_left_append (char *progress, TaTimeLeft left)
{
  g_autofree char *done = progress;
  g_autofree char *span = left.seconds >= 0 ? format_span (left.seconds) : NULL;

  if (span == NULL)
    return g_steal_pointer (&done);
  /* Translators: such as "12 of 40 games" and "3 min" */
  return g_strdup_printf (left.is_at_least ? _ ("%s · at least %s left") : _ ("%s · about %s left"),
                          done, span);
}

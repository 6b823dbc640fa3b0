/* How a page tells a lesson's task what the student has done on it. */
#pragma once

#include <gtk/gtk.h>

/* `deed` is one of the page's goals in lessons/try-it.c, and `amount` how much of it is done by
 * now. `widget` is any in the page. Nothing happens if the page has no task. */
static inline void
ta_report_deed (gpointer widget, const char *deed, guint amount)
{
  gtk_widget_activate_action (widget, "task.report", "(su)", deed, amount);
}

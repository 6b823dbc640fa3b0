#include "app/lessons/waiting-view.h"

#include <glib/gi18n.h>

/* Most steps are ready sooner, and then nothing flashes up. */
#define REFRESH_MILLISECONDS 250

static gboolean
refresh (gpointer bar)
{
  double fraction;
  TaTimeLeft left = ta_lesson_solver_estimate (g_object_get_data (bar, "ta-solver"), &fraction);
  g_autofree char *text = ta_time_left_append (g_strdup (_ ("Thinking")), left);

  gtk_widget_set_visible (bar, TRUE);
  gtk_progress_bar_set_text (bar, text);
  if (left.seconds < 0)
    gtk_progress_bar_pulse (bar);
  else
    gtk_progress_bar_set_fraction (bar, fraction);
  return G_SOURCE_CONTINUE;
}

GtkWidget *
ta_waiting_view_new (TaLessonSolver *solver, const char *failure)
{
  g_autofree char *markup = g_markup_escape_text (failure != NULL ? failure : "", -1);
  GtkWidget *bar;
  guint source;

  if (failure != NULL)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                         _ ("This Step Has No Answer"), "description", markup, NULL);
  bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "visible", FALSE, "halign",
                      GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request", 280, NULL);
  ta_widget_set_spoken (bar, _ ("Thinking"));
  g_object_set_data_full (G_OBJECT (bar), "ta-solver", g_object_ref (solver), g_object_unref);
  source = g_timeout_add (REFRESH_MILLISECONDS, refresh, bar);
  g_signal_connect_swapped (bar, "destroy", G_CALLBACK (g_source_remove),
                            GUINT_TO_POINTER (source));
  return bar;
}

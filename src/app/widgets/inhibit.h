/* Keeps the desktop from dimming the screen or going to sleep during long work. */
#pragma once

#include <gtk/gtk.h>

#define TA_INHIBIT_COOKIE_KEY "ta-inhibit-cookie"

static inline void
ta_widget_uninhibit (GtkWidget *widget)
{
  g_autofree guint *cookie = g_object_steal_data (G_OBJECT (widget), TA_INHIBIT_COOKIE_KEY);

  g_signal_handlers_disconnect_by_func (widget, ta_widget_uninhibit, NULL);
  if (cookie != NULL && *cookie != 0) /* It is 0 if the desktop refused. */
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), *cookie);
}

/* Lasts until it is called again without `wanted`, or the widget leaves its window. A widget has
 * one reason at a time, which the desktop may show. */
static inline void
ta_widget_inhibit (GtkWidget *widget, gboolean wanted, GtkApplicationInhibitFlags what,
                   const char *reason)
{
  guint cookie;

  if (!wanted || !gtk_widget_get_realized (widget)) {
    ta_widget_uninhibit (widget);
  } else if (g_object_get_data (G_OBJECT (widget), TA_INHIBIT_COOKIE_KEY) == NULL) {
    cookie = gtk_application_inhibit (GTK_APPLICATION (g_application_get_default ()),
                                      GTK_WINDOW (gtk_widget_get_root (widget)), what, reason);
    g_object_set_data (G_OBJECT (widget), TA_INHIBIT_COOKIE_KEY,
                       g_memdup2 (&cookie, sizeof cookie));
    g_signal_connect (widget, "unrealize", G_CALLBACK (ta_widget_uninhibit), NULL);
  }
}

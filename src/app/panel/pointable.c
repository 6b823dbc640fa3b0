#include "app/panel/pointable.h"

typedef struct {
  void (*on_pointing) (GtkWidget *widget, gboolean pointed);
  gboolean pointed;
} Watch;

static void
on_state_changed (GtkWidget *widget, GtkStateFlags before, Watch *watch)
{
  GtkStateFlags state = gtk_widget_get_state_flags (widget);
  gboolean pointed = (state & GTK_STATE_FLAG_PRELIGHT) || (state & GTK_STATE_FLAG_FOCUSED);

  if (pointed == watch->pointed)
    return;
  watch->pointed = pointed;
  watch->on_pointing (widget, pointed);
}

void
ta_widget_watch_pointing (GtkWidget *widget,
                          void (*on_pointing) (GtkWidget *widget, gboolean pointed))
{
  Watch *watch = g_new0 (Watch, 1);

  watch->on_pointing = on_pointing;
  g_object_set_data_full (G_OBJECT (widget), "ta-pointing", watch, g_free);
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (on_state_changed), watch);
}

#include "app/panel/pointable.h"

#define POINTED (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED)

static void
on_state_changed (GtkWidget *widget, GtkStateFlags before,
                  void (*on_pointing) (GtkWidget *, gboolean))
{
  gboolean pointed = (gtk_widget_get_state_flags (widget) & POINTED) != 0;

  if (pointed != ((before & POINTED) != 0))
    on_pointing (widget, pointed);
}

void
ta_widget_watch_pointing (GtkWidget *widget,
                          void (*on_pointing) (GtkWidget *widget, gboolean pointed))
{
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (on_state_changed), on_pointing);
}

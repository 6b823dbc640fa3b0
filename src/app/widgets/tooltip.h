/* For a tooltip that is set at every refresh. */
#pragma once

#include <gtk/gtk.h>

/* GTK asks the display where the pointer is whenever a tooltip is set, even to the same text. */
static inline void
ta_widget_update_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

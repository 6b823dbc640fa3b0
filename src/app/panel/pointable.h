#pragma once

#include <gtk/gtk.h>

/* Calls back when the pointer or the keyboard's focus comes to a widget, and when it leaves. A
 * widget that appears under a resting pointer has not been pointed at. */
void ta_widget_watch_pointing (GtkWidget *widget,
                               void (*on_pointing) (GtkWidget *widget, gboolean pointed));

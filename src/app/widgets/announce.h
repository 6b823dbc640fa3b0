#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say this, without moving the focus. */
void ta_announce (GtkWidget *widget, const char *text);

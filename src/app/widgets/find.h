#pragma once

#include <gtk/gtk.h>

/* The first widget of this type that is on screen within another, or NULL. */
GtkWidget *ta_widget_find_shown (GtkWidget *within, GType type);

/* Buttons in a GtkFlowBox, with the arrow keys leading from one to the next. */
#pragma once

#include <gtk/gtk.h>

/* The box must not be hidden. */
void ta_flow_box_append_button (GtkFlowBox *box, GtkWidget *button);

gboolean ta_flow_box_focus_button (GtkWidget *button);

/* Recent Work: lists what has been replaced or closed, and brings any of it back. */
#pragma once

#include <gtk/gtk.h>

void ta_recent_dialog_present (GtkWidget *window);

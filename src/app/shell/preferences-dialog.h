#pragma once

#include <gtk/gtk.h>

/* `shelves` holds a TaShelf for each game. */
void ta_preferences_dialog_present (GtkWidget *parent, GPtrArray *shelves);

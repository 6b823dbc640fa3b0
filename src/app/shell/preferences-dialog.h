#pragma once

#include <gtk/gtk.h>

/* `contexts` holds a TaGameContext for each game. */
void ta_preferences_dialog_present (GtkWidget *parent, GPtrArray *contexts);

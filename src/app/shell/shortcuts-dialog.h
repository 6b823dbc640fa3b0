#pragma once

#include <gtk/gtk.h>

void ta_shortcuts_dialog_present (GtkWidget *parent);

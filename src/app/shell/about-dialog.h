#pragma once

#include <gtk/gtk.h>

void ta_about_dialog_present (GtkWidget *parent);

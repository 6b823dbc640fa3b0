/* Asks for the name to put on work that is handed in, and remembers it. */
#pragma once

#include <gtk/gtk.h>

/* The name has no outer spaces. It is empty only if it was not `required`. */
typedef void (*TaNameTaker) (GtkWidget *parent, const char *name);

void ta_name_dialog_present (GtkWidget *parent, const char *title, const char *note,
                             gboolean required, TaNameTaker take);

/* Fills a GtkListBox a row in each frame, since a row can take a few milliseconds to lay out. */
#pragma once

#include <gtk/gtk.h>

typedef GtkWidget *(*TaRowMaker) (GtkListBox *list, guint index, gpointer data);

/* Replaces the list's rows from the top, and any that were still to come. The first is there at
 * once. Each old row stays until its turn, so clear the list first if they would mislead. */
void ta_list_box_fill (GtkListBox *list, guint count, TaRowMaker make_row, gpointer data);

/* Fills a GtkListBox a few rows in each frame, since dozens at once would hold up the window. */
#pragma once

#include <gtk/gtk.h>

typedef GtkWidget *(*TaRowMaker) (GtkListBox *list, guint index, gpointer data);

/* Replaces the list's rows, and any that were still to come. The first few are there at once.
 * `free_data` may be NULL. */
void ta_list_box_fill (GtkListBox *list, guint count, TaRowMaker make_row, gpointer data,
                       GDestroyNotify free_data);

/* Adds the remaining rows now, for when their data is about to change. */
void ta_list_box_finish_filling (GtkListBox *list);

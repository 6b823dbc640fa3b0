/* A GtkGrid of labels whose rows change. */
#pragma once

#include <gtk/gtk.h>

/* Removes this row and all below it. */
void ta_label_grid_clear_from (GtkGrid *grid, int row);

/* Empties the labels but keeps them, for text that is about to come. */
void ta_label_grid_blank (GtkGrid *grid);

/* Takes the text. Every column but the first is for numbers. */
void ta_label_grid_put (GtkGrid *grid, int row, int column, char *text);

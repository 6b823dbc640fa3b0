#include "app/tree/label-grid.h"

#include "app/widgets/template.h"

void
ta_label_grid_clear_from (GtkGrid *grid, int row)
{
  while (gtk_grid_get_child_at (grid, 0, row) != NULL)
    gtk_grid_remove_row (grid, row);
}

void
ta_label_grid_put (GtkGrid *grid, int row, int column, char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", column > 0 ? 1.0 : 0.0, "hexpand", TRUE, "ellipsize",
                    column > 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);

  gtk_grid_attach (grid, label, column, row, 1, 1);
  ta_label_take (GTK_LABEL (label), text);
}

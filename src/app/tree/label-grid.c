#include "app/tree/label-grid.h"

#include "app/widgets/template.h"

void
ta_label_grid_clear_from (GtkGrid *grid, int row)
{
  while (gtk_grid_get_child_at (grid, 0, row) != NULL)
    gtk_grid_remove_row (grid, row);
}

void
ta_label_grid_blank (GtkGrid *grid)
{
  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (grid)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    gtk_label_set_label (GTK_LABEL (label), "");
}

void
ta_label_grid_put (GtkGrid *grid, int row, int column, char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, column, row);

  if (label == NULL) {
    label =
        g_object_new (GTK_TYPE_LABEL, "xalign", column > 0 ? 1.0 : 0.0, "hexpand", TRUE,
                      "ellipsize", column > 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
    gtk_grid_attach (grid, label, column, row, 1, 1);
  }
  ta_label_take (GTK_LABEL (label), text);
}

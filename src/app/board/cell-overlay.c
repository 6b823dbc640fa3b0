#include "app/board/cell-overlay.h"

#include <adwaita.h>

#include "app/widgets/template.h"

GPtrArray *
ta_cell_overlay_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
}

void
ta_cell_overlay_grow (GPtrArray *cells, GtkWidget *board, guint count)
{
  while (cells->len < count) {
    GtkWidget *cell = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                    "css-name", "cell", "focusable", TRUE, NULL);

    gtk_widget_set_parent (cell, board);
    g_ptr_array_add (cells, cell);
  }
}

void
ta_cell_overlay_name (GPtrArray *cells, guint count, TaDescribeCell describe,
                      const TaPosition *position, GtkWidget *unchanged)
{
  g_ptr_array_set_size (cells, (gint) count);
  for (guint cell = 0; cell < count; cell++) {
    g_autofree char *text = describe (position, (int) cell);

    if (g_ptr_array_index (cells, cell) != unchanged)
      ta_widget_set_spoken (g_ptr_array_index (cells, cell), text);
  }
}

void
ta_cell_overlay_place (GtkWidget *child, TaRect rect)
{

  /* GTK warns of a widget that is allocated without being measured. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ (int) rect.x, (int) rect.y, (int) rect.width, (int) rect.height },
      -1);
}

#include "app/panel/move-list.h"

#include "app/board/game-view.h"
#include "app/panel/move-row.h"

void
ta_move_list_fill (GtkListBox *list, TaViewModel *view_model)
{
  GtkSizeGroup *columns[TA_MOVE_ROW_COLUMNS];

  for (int i = 0; i < TA_MOVE_ROW_COLUMNS; i++)
    columns[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (guint place = 0; place < ta_view_model_get_view (view_model)->moves_listed; place++)
    gtk_list_box_append (list, ta_move_row_new (view_model, place, columns));
  for (int i = 0; i < TA_MOVE_ROW_COLUMNS; i++)
    g_object_unref (columns[i]);
}

void
ta_move_list_refresh (GtkListBox *list, TaViewModel *view_model)
{
  GtkListBoxRow *row;

  gtk_widget_set_visible (GTK_WIDGET (list),
                          !ta_match_is_over (ta_view_model_get_match (view_model)) &&
                              ta_view_model_get_view (view_model)->moves_listed > 0);
  for (int place = 0; (row = gtk_list_box_get_row_at_index (list, place)) != NULL; place++)
    ta_move_row_refresh (TA_MOVE_ROW (row));
}

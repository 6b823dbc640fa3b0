#include "app/widgets/player-list.h"

#include <glib/gi18n.h>

void
ta_player_list_fill (AdwComboRow *row, const TaGame *game, int seat, const TaAgent *selected)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint count = 0, place = 0;

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++) {
    g_autoptr (GObject) item = NULL;

    if (!ta_agent_can_sit (*agent, game, seat))
      continue;
    gtk_string_list_append (names, _ ((*agent)->title));
    place = *agent == selected ? count : place;
    item = g_list_model_get_item (G_LIST_MODEL (names), count++);
    g_object_set_data (item, "ta-agent", (gpointer) *agent);
  }
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, place);
}

const TaAgent *
ta_player_list_get_selected (AdwComboRow *row)
{
  GObject *item = adw_combo_row_get_selected_item (row);

  return item != NULL ? g_object_get_data (item, "ta-agent") : NULL;
}

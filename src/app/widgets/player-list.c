#include "app/widgets/player-list.h"

#include "app/store/player-store.h"

#define LONGEST_NAME_SHOWN 20

/* The Lab's copy of a player has no time limit, and our names change with the language. */
static gboolean
stands_for (gconstpointer listed, gconstpointer wanted)
{
  g_autoptr (TaPlayer) one = ta_player_copy (listed);
  g_autoptr (TaPlayer) other = ta_player_copy (wanted);

  ta_player_drop_time_limit (one);
  ta_player_drop_time_limit (other);
  return ta_player_plays_like (one, other) &&
         (g_str_equal (one->name, other->name) || (!one->has_own_name && !other->has_own_name));
}

void
ta_player_list_fill (AdwComboRow *row, const TaGame *game, int seat, const TaPlayer *selected)
{
  g_autoptr (GPtrArray) agents = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) players = NULL;
  g_autoptr (GListStore) list = g_list_store_new (TA_TYPE_PLAYER);
  g_autoptr (GtkExpression) name = gtk_property_expression_new (TA_TYPE_PLAYER, NULL, "name");
  guint place;

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    g_ptr_array_add (agents, ta_player_new (*agent, TA_DEFAULTS_PLAY));
  players = ta_list_players (game, agents);
  for (guint i = players->len; seat != TA_ANY_SEAT && i-- > 0;)
    if (!ta_agent_can_sit (TA_PLAYER (g_ptr_array_index (players, i))->agent, game, seat))
      g_ptr_array_remove_index (players, i);
  if (!g_ptr_array_find_with_equal_func (players, selected, stands_for, &place)) {
    place = players->len;
    g_ptr_array_add (players, ta_player_copy (selected));
  }
  g_list_store_splice (list, 0, 0, players->pdata, players->len);
  adw_combo_row_set_expression (row, name);
  adw_combo_row_set_model (row, G_LIST_MODEL (list));
  adw_combo_row_set_selected (row, place);
}

gboolean
ta_player_list_shows (AdwComboRow *row, const TaPlayer *player)
{
  const TaPlayer *selected = adw_combo_row_get_selected_item (row);

  return selected != NULL && stands_for (selected, player);
}

static void
show_short_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item,
      g_object_new (GTK_TYPE_LABEL, "label",
                    gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign", 0.0,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_NAME_SHOWN, NULL));
}

void
ta_drop_down_shorten_names (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  if (gtk_drop_down_get_list_factory (drop_down) == NULL)
    gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  g_signal_connect (factory, "bind", G_CALLBACK (show_short_name), NULL);
  gtk_drop_down_set_factory (drop_down, factory);
}

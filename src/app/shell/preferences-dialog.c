#include "app/shell/preferences-dialog.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/store/shelf.h"
#include "app/widgets/dialog.h"
#include "app/widgets/settings-view.h"

static void
on_agent_selected (AdwComboRow *row, GParamSpec *spec, AdwBin *settings)
{
  GObject *item = adw_combo_row_get_selected_item (row);

  if (item != NULL)
    adw_bin_set_child (settings, ta_settings_view_new (g_object_get_data (item, "ta-tuning")));
}

static void
on_style_selected (AdwComboRow *row)
{
  g_settings_set_enum (ta_preferences (), "style", (int) adw_combo_row_get_selected (row));
}

/* Sets `current` to the place of the agent that is in use, if its game is the open page. */
static void
list_agents (GListStore *list, TaShelf *shelf, guint *current)
{
  g_autofree char *page = g_settings_get_string (ta_preferences (), "page");
  g_autofree char *advisor = g_settings_get_string (ta_shelf_get_settings (shelf), "advisor");
  GPtrArray *agents = ta_shelf_get_agents (shelf);

  for (guint i = 0; i < agents->len; i++) {
    const TaAgent *agent = TA_PLAYER (g_ptr_array_index (agents, i))->agent;
    g_autofree char *name =
        g_strdup_printf ("%s · %s", _ (ta_shelf_get_game (shelf)->title), _ (agent->title));
    g_autoptr (GtkStringObject) item = gtk_string_object_new (name);

    g_object_set_data_full (G_OBJECT (item), "ta-tuning",
                            g_object_ref (g_ptr_array_index (agents, i)), g_object_unref);
    if (g_str_equal (page, ta_shelf_get_game (shelf)->id) && g_str_equal (advisor, agent->id))
      *current = g_list_model_get_n_items (G_LIST_MODEL (list));
    if (agent->settings != NULL)
      g_list_store_append (list, item);
  }
}

void
ta_preferences_dialog_present (GtkWidget *parent, GPtrArray *shelves)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("shell/preferences-dialog.ui"));
  g_autoptr (GListStore) agents = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  AdwComboRow *agent_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "agent"));
  AdwComboRow *style_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "style"));
  AdwBin *settings = ADW_BIN (gtk_builder_get_object (builder, "settings"));
  guint current = 0;

  adw_combo_row_set_selected (style_row, (guint) g_settings_get_enum (ta_preferences (), "style"));
  g_signal_connect (style_row, "notify::selected", G_CALLBACK (on_style_selected), NULL);
  g_settings_bind (ta_preferences (), "restart-when-over",
                   gtk_builder_get_object (builder, "restart"), "active", G_SETTINGS_BIND_DEFAULT);

  for (guint i = 0; i < shelves->len; i++)
    list_agents (agents, g_ptr_array_index (shelves, i), &current);
  adw_combo_row_set_model (agent_row, G_LIST_MODEL (agents));
  adw_combo_row_set_selected (agent_row, current);
  on_agent_selected (agent_row, NULL, settings);
  g_signal_connect_object (agent_row, "notify::selected", G_CALLBACK (on_agent_selected), settings,
                           0);
  ta_dialog_present (parent, _ ("Preferences"),
                     GTK_WIDGET (gtk_builder_get_object (builder, "body")), NULL, 700);
}

#include "app/shell/players-dialog.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/shell/player-row.h"
#include "app/store/player-store.h"
#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/navigator.h"
#include "app/widgets/player-editor.h"
#include "lab/player-file.h"

#define DIALOG_HEIGHT 560
#define ROOM_FOR_MORE 50 /* The row of a new player. */

struct _TaPlayersDialog {
  AdwBin parent_instance;
  GtkWidget *window;
  const TaGame *game;
  GSignalGroup *store_signals;
  AdwComboRow *games;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TaPlayersDialog, ta_players_dialog, ADW_TYPE_BIN)

/* The list has a row for each player, and then those that add one. */
static void
on_players_changed (TaPlayersDialog *self, guint place, guint removed, guint added,
                    GListModel *store)
{
  for (guint i = 0; i < removed; i++)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) place)));
  for (guint i = place; i < place + added; i++) {
    g_autoptr (TaPlayer) player = g_list_model_get_item (store, i);

    gtk_list_box_insert (self->list, ta_player_row_new (self->game, player), (int) i);
  }
}

static void
on_game_selected (TaPlayersDialog *self)
{
  guint selected = adw_combo_row_get_selected (self->games);
  guint shown = 0;
  GListModel *store;

  if (self->store_signals == NULL || selected == GTK_INVALID_LIST_POSITION)
    return;
  if (self->game != NULL)
    shown = g_list_model_get_n_items (G_LIST_MODEL (ta_player_store_get (self->game)));
  self->game = ta_game_views[selected]->game;
  store = G_LIST_MODEL (ta_player_store_get (self->game));
  g_signal_group_set_target (self->store_signals, store);
  on_players_changed (self, 0, shown, g_list_model_get_n_items (store), store);
}

static void
select_game (TaPlayersDialog *self, const char *id)
{
  for (guint i = 0; ta_game_views[i] != NULL; i++)
    if (g_str_equal (ta_game_views[i]->game->id, id))
      adw_combo_row_set_selected (self->games, i);
}

static void
on_made (TaPlayerEditor *editor, TaPlayersDialog *self)
{
  g_autoptr (TaPlayer) player = ta_player_editor_make (editor);

  ta_player_store_add (ta_player_store_get (self->game), player);
}

/* It starts as the agent that was last used, so that settings found with the sliders can be kept.
 */
static void
on_new (TaPlayersDialog *self)
{
  const TaPlayer *last =
      ta_game_context_find_current_agent (ta_navigator_get_context (self->window, self->game));
  g_autoptr (TaPlayer) model = ta_player_new_with (last->agent, last->settings);

  ta_player_editor_present (ta_player_editor_new (self->game, model), GTK_WIDGET (self),
                            _ ("New Player"), _ ("_Add"), G_CALLBACK (on_made), self);
}

static gboolean
read_preset (GtkWidget *widget, GBytes *bytes, GError **error)
{
  const TaGame *game = NULL;
  g_autoptr (TaPlayer) player = ta_player_from_bytes (bytes, &game, error);

  if (player == NULL)
    return FALSE;
  select_game (TA_PLAYERS_DIALOG (widget), game->id);
  ta_keep_player (widget, game, player);
  return TRUE;
}

static void
on_import (TaPlayersDialog *self)
{
  ta_open_file (GTK_WIDGET (self), _ ("Import a Preset"),
                ta_file_filter_new (_ ("Presets"), "thinkaloud-preset"), read_preset);
}

void
ta_players_dialog_present (GtkWidget *window)
{
  TaPlayersDialog *self = g_object_new (TA_TYPE_PLAYERS_DIALOG, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autofree char *page = g_settings_get_string (ta_preferences_batched (), "page");

  self->window = window;
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    gtk_string_list_append (titles, _ ((*view)->game->title));
  adw_combo_row_set_model (self->games, G_LIST_MODEL (titles));
  select_game (self, page);
  on_game_selected (self);
  ta_dialog_present (window, _ ("Your Players"), GTK_WIDGET (self), NULL,
                     ta_dialog_fit (window, GTK_WIDGET (self), DIALOG_HEIGHT - ROOM_FOR_MORE) +
                         ROOM_FOR_MORE);
}

static void
ta_players_dialog_dispose (GObject *object)
{
  g_clear_object (&TA_PLAYERS_DIALOG (object)->store_signals);
  G_OBJECT_CLASS (ta_players_dialog_parent_class)->dispose (object);
}

static void
ta_players_dialog_class_init (TaPlayersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_players_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("shell/players-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayersDialog, games);
  gtk_widget_class_bind_template_child (widget_class, TaPlayersDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_game_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_new);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
}

static void
ta_players_dialog_init (TaPlayersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->store_signals = g_signal_group_new (TA_TYPE_PLAYER_STORE);
  g_signal_group_connect_swapped (self->store_signals, "items-changed",
                                  G_CALLBACK (on_players_changed), self);
}

#include "app/widgets/player-editor.h"

#include <glib/gi18n.h>

#include "app/store/player-store.h"
#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/present.h"
#include "app/widgets/settings-view.h"
#include "app/widgets/toast.h"
#include "lab/player-file.h"

#define DIALOG_HEIGHT 700

struct _TaPlayerEditor {
  AdwBin parent_instance;
  const TaGame *game;
  TaSettingFlags hidden;
  TaPlayer *model;
  TaPlayer *edited;
  char *offered_name; /* What was put into the field when an own player was picked. */
  GtkEditable *name;
  AdwComboRow *agent;
  AdwBin *settings;
  GtkWidget *buttons;
};

TA_DEFINE_TEMPLATE_TYPE (TaPlayerEditor, ta_player_editor, ADW_TYPE_BIN)

static guint applied_signal;

static void
start_from (TaPlayerEditor *self, const TaPlayer *player)
{
  g_clear_object (&self->edited);
  self->edited = ta_player_new_with (player->agent, player->settings);
  ta_bin_replace (self->settings, ta_settings_view_new (self->edited, self->hidden));
}

static void
on_agent_selected (TaPlayerEditor *self)
{
  const TaPlayer *picked = adw_combo_row_get_selected_item (self->agent);
  const char *typed = gtk_editable_get_text (self->name);

  if (self->edited == NULL || picked == NULL)
    return;
  start_from (self, picked);
  if (*typed != '\0' && g_strcmp0 (typed, self->offered_name) != 0)
    return;
  g_free (self->offered_name);
  self->offered_name = g_strdup (picked->has_own_name ? picked->name : "");
  gtk_editable_set_text (self->name, self->offered_name);
}

TaPlayer *
ta_player_editor_make (TaPlayerEditor *self)
{
  TaPlayer *player = ta_player_copy (self->edited);

  ta_player_set_name (player, gtk_editable_get_text (self->name));
  if (!player->has_own_name && !self->model->has_own_name &&
      ta_player_plays_like (player, self->model))
    ta_player_set_stock_name (player, self->model->name);
  return player;
}

void
ta_export_player (GtkWidget *widget, const TaGame *game, const TaPlayer *player)
{
  g_autofree char *name = g_strconcat (player->name, ".thinkaloud-preset", NULL);

  ta_save_text_as (widget, _ ("Export the Preset"), g_strdelimit (name, "/\\:?*\"<>|", '-'),
                   ta_player_to_text (player, game));
}

void
ta_keep_player (GtkWidget *widget, const TaGame *game, const TaPlayer *player)
{
  const TaPlayer *kept = ta_player_store_add (ta_player_store_get (game), player);
  /* Translators: a player's name, and a game */
  g_autofree char *sentence =
      g_strdup_printf (_ ("“%s” is now one of your players in %s"), kept->name, _ (game->title));

  ta_toast (widget, sentence);
}

static void
on_export (TaPlayerEditor *self)
{
  g_autoptr (TaPlayer) player = ta_player_editor_make (self);

  ta_export_player (GTK_WIDGET (self), self->game, player);
}

static void
on_keep (TaPlayerEditor *self)
{
  g_autoptr (TaPlayer) player = ta_player_editor_make (self);

  ta_keep_player (GTK_WIDGET (self), self->game, player);
}

static void
on_applied (TaPlayerEditor *self)
{
  g_signal_emit (self, applied_signal, 0);
  ta_close_dialog (GTK_WIDGET (self));
}

void
ta_player_editor_present (TaPlayerEditor *self, GtkWidget *parent, const char *title,
                          const char *verb, GCallback apply, gpointer data)
{
  GtkWidget *button = ta_dialog_new_button (verb);

  g_signal_connect (self, "applied", apply, data);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_applied), self);
  ta_dialog_present (parent, title, GTK_WIDGET (self), button, DIALOG_HEIGHT);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static TaPlayerEditor *
new_editor (const TaGame *game, int seat, const TaPlayer *model, TaSettingFlags hidden)
{
  TaPlayerEditor *self = g_object_new (TA_TYPE_PLAYER_EDITOR, NULL);
  g_autoptr (TaPlayer) plain = ta_player_new (model->agent, TA_DEFAULTS_PLAY);

  self->game = game;
  self->hidden = hidden;
  self->model = ta_player_copy (model);
  ta_player_list_fill (self->agent, game, seat, model->agent->source != NULL ? model : plain);
  gtk_editable_set_text (self->name, model->has_own_name ? model->name : "");
  start_from (self, model);
  return self;
}

TaPlayerEditor *
ta_player_editor_new (const TaGame *game, const TaPlayer *model)
{
  return new_editor (game, TA_ANY_SEAT, model, 0);
}

TaPlayerEditor *
ta_player_editor_new_for_lab (const TaGame *game, int seat, const TaPlayer *model)
{
  TaPlayerEditor *self = new_editor (game, seat, model, TA_SETTING_PLAY_ONLY);

  gtk_widget_set_visible (self->buttons, TRUE);
  return self;
}

static void
ta_player_editor_dispose (GObject *object)
{
  TaPlayerEditor *self = TA_PLAYER_EDITOR (object);

  g_clear_object (&self->edited);
  g_clear_object (&self->model);
  g_clear_pointer (&self->offered_name, g_free);
  G_OBJECT_CLASS (ta_player_editor_parent_class)->dispose (object);
}

static void
ta_player_editor_class_init (TaPlayerEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_player_editor_dispose;
  applied_signal = ta_signal_new (klass, "applied");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("widgets/player-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayerEditor, name);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerEditor, agent);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerEditor, settings);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerEditor, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_agent_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_applied);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

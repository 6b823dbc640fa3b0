#include "app/shell/player-row.h"

#include <glib/gi18n.h>

#include "app/store/player-store.h"
#include "app/widgets/player-editor.h"
#include "app/widgets/toast.h"
#include "lab/experiment.h"

struct _TaPlayerRow {
  AdwActionRow parent_instance;
  const TaGame *game;
  TaPlayer *player;
  GtkWidget *menu_button;
};

TA_DEFINE_TEMPLATE_TYPE (TaPlayerRow, ta_player_row, ADW_TYPE_ACTION_ROW)

static void
refresh (TaPlayerRow *self)
{
  g_autoptr (TaPlayer) repeatable = ta_player_copy (self->player);
  g_autofree char *description = NULL;
  /* Translators: a button that opens a menu; %s is a player's name */
  g_autofree char *more = g_strdup_printf (_ ("More for %s"), self->player->name);

  ta_player_drop_time_limit (repeatable);
  description = ta_describe_contestant (repeatable);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), self->player->name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), description);
  ta_widget_set_spoken (self->menu_button, more);
}

static void
on_edited (TaPlayerEditor *editor, TaPlayerRow *self)
{
  g_autoptr (TaPlayer) edited = ta_player_editor_make (editor);

  ta_player_store_replace (ta_player_store_get (self->game), self->player, edited);
}

static void
edit (TaPlayerRow *self)
{
  ta_player_editor_present (ta_player_editor_new (self->game, self->player), GTK_WIDGET (self),
                            _ ("Edit the Player"), _ ("_Apply"), G_CALLBACK (on_edited), self);
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPlayerRow *self = TA_PLAYER_ROW (widget);

  ta_player_store_add (ta_player_store_get (self->game), self->player);
}

static void export(GtkWidget *widget, const char *action, GVariant *unused)
{
  ta_export_player (widget, TA_PLAYER_ROW (widget)->game, TA_PLAYER_ROW (widget)->player);
}

static void
bring_back (gpointer row)
{
  ta_player_store_take_back (ta_player_store_get (TA_PLAYER_ROW (row)->game),
                             TA_PLAYER_ROW (row)->player);
}

static void
delete_player (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPlayerRow *self = TA_PLAYER_ROW (widget);
  g_autofree char *sentence = g_strdup_printf (_ ("“%s” deleted"), self->player->name);

  ta_close_popovers (self);
  ta_toast_with_undo (widget, sentence, bring_back, g_object_ref (self), g_object_unref);
  gtk_widget_grab_focus (gtk_widget_get_next_sibling (widget));
  ta_player_store_delete (ta_player_store_get (self->game), self->player);
}

GtkWidget *
ta_player_row_new (const TaGame *game, TaPlayer *player)
{
  TaPlayerRow *self = g_object_new (TA_TYPE_PLAYER_ROW, NULL);

  self->game = game;
  ta_own (self, player, g_object_ref (player), g_object_unref);
  ta_connect (player, "notify", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
ta_player_row_class_init (TaPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "player.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "player.export", NULL, export);
  gtk_widget_class_install_action (widget_class, "player.delete", NULL, delete_player);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/player-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayerRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

#include "app/widgets/player-chooser.h"

#include <glib/gi18n.h>

struct _TaPlayerChooser {
  AdwBin parent_instance;
  TaLens *lens;
  GPtrArray *agents;
  GtkDropDown *drop_down;
  GtkStringList *names;
};

G_DEFINE_FINAL_TYPE (TaPlayerChooser, ta_player_chooser, ADW_TYPE_BIN)

static void
refresh (GtkWidget *widget)
{
  TaPlayerChooser *self = TA_PLAYER_CHOOSER (widget);
  TaTuning *player = ta_session_get_player (ta_lens_get_session (self->lens), 0);
  guint index;

  gtk_drop_down_set_selected (self->drop_down,
                              g_ptr_array_find (self->agents, player, &index) ? index + 1 : 0);
}

static void
on_selected (TaPlayerChooser *self)
{
  guint selected = gtk_drop_down_get_selected (self->drop_down);
  TaTuning *player;

  if (self->lens == NULL)
    return;
  player = selected > 0 ? g_ptr_array_index (self->agents, selected - 1) : NULL;
  if (player != ta_session_get_player (ta_lens_get_session (self->lens), 0))
    ta_session_set_player (ta_lens_get_session (self->lens), 0, player);
}

void
ta_player_chooser_set_lens (TaPlayerChooser *self, TaLens *lens, GPtrArray *agents)
{
  gtk_string_list_append (self->names, _ ("You"));
  for (guint i = 0; i < agents->len; i++)
    gtk_string_list_append (self->names,
                            _ (ta_tuning_get_agent (g_ptr_array_index (agents, i))->title));
  self->agents = g_ptr_array_ref (agents);
  self->lens = ta_lens_follow (lens, self, refresh);
}

static void
ta_player_chooser_finalize (GObject *object)
{
  g_clear_pointer (&TA_PLAYER_CHOOSER (object)->agents, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_player_chooser_parent_class)->finalize (object);
}

static void
ta_player_chooser_class_init (TaPlayerChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_player_chooser_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("player-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayerChooser, drop_down);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerChooser, names);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
ta_player_chooser_init (TaPlayerChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

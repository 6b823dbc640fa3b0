#include "app/board/player-chooser.h"

#include <glib/gi18n.h>

struct _TaPlayerChooser {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GPtrArray *agents;
  int seat;
  gboolean for_advisor;
  GPtrArray *choices; /* Of TaTuning, and NULL for the person. */
  gboolean refreshing;
  GtkLabel *caption;
  GtkDropDown *drop_down;
  GtkStringList *names;
};

G_DEFINE_FINAL_TYPE (TaPlayerChooser, ta_player_chooser, ADW_TYPE_BIN)

static void
list_choices (TaPlayerChooser *self)
{
  const TaGame *game = ta_match_get_game (ta_view_model_get_match (self->view_model));

  gtk_string_list_splice (self->names, 0, self->choices->len, NULL);
  g_ptr_array_set_size (self->choices, 0);
  if (!self->for_advisor) {
    g_ptr_array_add (self->choices, NULL);
    gtk_string_list_append (self->names, _ ("You"));
  }
  for (guint i = 0; i < self->agents->len; i++) {
    const TaAgent *agent = ta_tuning_get_agent (g_ptr_array_index (self->agents, i));

    if (self->for_advisor ? agent->advises : ta_agent_can_sit (agent, game, self->seat)) {
      g_ptr_array_add (self->choices, g_ptr_array_index (self->agents, i));
      gtk_string_list_append (self->names, _ (agent->title));
    }
  }
  if (game->n_players == 2) {
    gtk_label_set_label (self->caption,
                         self->for_advisor ? _ ("Advisor") : _ (game->seats[self->seat].title));
    gtk_widget_set_visible (GTK_WIDGET (self->caption), TRUE);
    ta_widget_set_spoken (self->drop_down, gtk_label_get_label (self->caption));
  }
}

static void
refresh (GtkWidget *widget)
{
  TaPlayerChooser *self = TA_PLAYER_CHOOSER (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  gboolean for_advisor = self->seat >= ta_match_count_players (ta_session_get_match (session));
  guint index = 0;

  self->refreshing = TRUE;
  if (self->choices->len == 0 || for_advisor != self->for_advisor) {
    self->for_advisor = for_advisor;
    list_choices (self);
  }
  g_ptr_array_find (self->choices,
                    for_advisor ? ta_session_get_advisor (session)
                                : ta_session_get_player (session, self->seat),
                    &index);
  gtk_drop_down_set_selected (self->drop_down, index);
  gtk_widget_set_sensitive (widget, !for_advisor || ta_session_get_player (session, 0) == NULL);
  self->refreshing = FALSE;
}

static void
on_selected (TaPlayerChooser *self)
{
  guint selected = gtk_drop_down_get_selected (self->drop_down);

  if (self->view_model == NULL || self->refreshing || selected >= self->choices->len)
    return;
  if (self->for_advisor)
    ta_session_set_advisor (ta_view_model_get_session (self->view_model),
                            g_ptr_array_index (self->choices, selected));
  else
    ta_session_set_player (ta_view_model_get_session (self->view_model), self->seat,
                           g_ptr_array_index (self->choices, selected));
}

void
ta_player_chooser_set_view_model (TaPlayerChooser *self, TaViewModel *view_model, GPtrArray *agents,
                                  int seat)
{
  self->agents = g_ptr_array_ref (agents);
  self->choices = g_ptr_array_new ();
  self->seat = seat;
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  refresh (GTK_WIDGET (self));
}

static void
ta_player_chooser_dispose (GObject *object)
{
  TaPlayerChooser *self = TA_PLAYER_CHOOSER (object);

  self->refreshing = TRUE;
  g_clear_pointer (&self->agents, g_ptr_array_unref);
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_player_chooser_parent_class)->dispose (object);
}

static void
ta_player_chooser_class_init (TaPlayerChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_player_chooser_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("board/player-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlayerChooser, caption);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerChooser, drop_down);
  gtk_widget_class_bind_template_child (widget_class, TaPlayerChooser, names);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
ta_player_chooser_init (TaPlayerChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

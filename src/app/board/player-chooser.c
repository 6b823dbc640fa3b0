#include "app/board/player-chooser.h"

#include <glib/gi18n.h>

#include "app/board/choice-row.h"
#include "app/board/ladder.h"
#include "app/store/player-store.h"
#include "app/widgets/announce.h"
#include "app/widgets/player-list.h"

#define TALLEST_LIST 560

struct _TaPlayerChooser {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GPtrArray *agents;
  int seat;
  gboolean for_advisor;
  GPtrArray *choices; /* Of TaPlayer, and NULL for the person. */
  gboolean is_stale;
  gboolean refreshing;
  GtkLabel *caption;
  GtkDropDown *drop_down;
  GtkStringList *names;
};

G_DEFINE_FINAL_TYPE (TaPlayerChooser, ta_player_chooser, ADW_TYPE_BIN)

static void
offer (TaPlayerChooser *self, TaPlayer *player)
{
  g_ptr_array_add (self->choices, player != NULL ? g_object_ref (player) : NULL);
  gtk_string_list_append (self->names, player != NULL ? player->name : _ ("You"));
}

/* Whoever is seated stays on the list, even a player that has been deleted. */
static void
list_choices (TaPlayerChooser *self, TaPlayer *seated)
{
  const TaGame *game = ta_match_get_game (ta_view_model_get_match (self->view_model));
  g_autoptr (GPtrArray) agents =
      ta_ladder_sort (ta_view_model_get_view (self->view_model), self->agents);
  g_autoptr (GPtrArray) players = ta_list_players (game, agents);

  gtk_string_list_splice (self->names, 0, self->choices->len, NULL);
  g_ptr_array_set_size (self->choices, 0);
  if (!self->for_advisor)
    offer (self, NULL);
  for (guint i = 0; i < players->len; i++) {
    TaPlayer *player = g_ptr_array_index (players, i);

    if (self->for_advisor ? player->agent->advises
                          : ta_agent_can_sit (player->agent, game, self->seat))
      offer (self, player);
  }
  if (!g_ptr_array_find (self->choices, seated, NULL))
    offer (self, seated);
  if (self->seat == TA_COACH_SEAT) {
    ta_widget_set_spoken (self->drop_down, _ ("Who Coaches"));
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->drop_down), _ ("Who Coaches"));
  } else if (game->n_players == 2) {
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
  TaPlayer *seated =
      for_advisor ? ta_session_get_advisor (session) : ta_session_get_player (session, self->seat);
  guint index = 0;

  self->refreshing = TRUE;
  if (self->is_stale || for_advisor != self->for_advisor ||
      !g_ptr_array_find (self->choices, seated, NULL)) {
    self->is_stale = FALSE;
    self->for_advisor = for_advisor;
    list_choices (self, seated);
  }
  g_ptr_array_find (self->choices, seated, &index);
  gtk_drop_down_set_selected (self->drop_down, index);
  gtk_widget_set_sensitive (widget, !for_advisor || self->seat == TA_COACH_SEAT ||
                                        ta_session_get_player (session, 0) == NULL);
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

static void
bind_row (TaPlayerChooser *self, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  guint place = gtk_list_item_get_position (item);
  GtkWidget *scroller;
  TaPlayer *player = self->choices != NULL && place < self->choices->len
                         ? g_ptr_array_index (self->choices, place)
                         : NULL;
  gboolean has_level =
      player != NULL && !self->for_advisor && g_ptr_array_find (self->agents, player, NULL);

  /* Old GTK binds a row again when the pointer enters it, and must find its widgets still there. */
  if (g_object_get_data (G_OBJECT (item), "shown") == gtk_list_item_get_item (item) &&
      gtk_list_item_get_child (item) != NULL)
    return;
  g_object_set_data_full (G_OBJECT (item), "shown", g_object_ref (gtk_list_item_get_item (item)),
                          g_object_unref);
  gtk_list_item_set_child (
      item, ta_choice_row_new (
                name, player,
                has_level ? ta_ladder_find_level (ta_view_model_get_view (self->view_model),
                                                  player->agent, self->seat)
                          : 0,
                self->drop_down, place));
  ta_name_list_item (item, name);
  /* At its usual height, the list would hide the hardest players with no sign that there are more.
   */
  scroller = gtk_widget_get_ancestor (gtk_list_item_get_child (item), GTK_TYPE_SCROLLED_WINDOW);
  if (scroller != NULL)
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), TALLEST_LIST);
}

static void
on_players_changed (TaPlayerChooser *self)
{
  self->is_stale = TRUE;
  if (self->choices != NULL)
    refresh (GTK_WIDGET (self));
}

static void
drop_choice (gpointer player)
{
  if (player != NULL)
    g_object_unref (player);
}

void
ta_player_chooser_set_view_model (TaPlayerChooser *self, TaViewModel *view_model, GPtrArray *agents,
                                  int seat)
{
  self->agents = g_ptr_array_ref (agents);
  self->choices = g_ptr_array_new_with_free_func (drop_choice);
  self->seat = seat;
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_connect (ta_player_store_get (ta_match_get_game (ta_view_model_get_match (view_model))),
              "changed", on_players_changed, self);
  on_players_changed (self);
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
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
ta_player_chooser_init (TaPlayerChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_drop_down_shorten_names (self->drop_down);
}

#include "app/panel/rival-chooser.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"

struct _TaRivalChooser {
  AdwBin parent_instance;
  TaViewModel *view_model; /* NULL while the list is being filled. */
  GtkDropDown *list;
  GtkStringList *names;
  GArray *moves; /* Of TaMove, as listed. */
};

G_DEFINE_FINAL_TYPE (TaRivalChooser, ta_rival_chooser, ADW_TYPE_BIN)

void
ta_rival_chooser_show (TaRivalChooser *self, TaViewModel *view_model)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (view_model);
  const TaCandidate *rival = ta_view_model_get_rival (view_model);
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->names));
  g_auto (GStrv) names = g_new0 (char *, explanation->n_candidates);
  gboolean same = shown == explanation->n_candidates - 1;
  guint selected = 0;

  self->view_model = NULL;
  g_array_set_size (self->moves, 0);
  for (guint i = 0; i < explanation->n_candidates; i++) {
    TaMove move = explanation->candidates[i].move;
    guint place = self->moves->len;

    if (move == explanation->move)
      continue;
    selected = move == rival->move ? place : selected;
    g_array_append_val (self->moves, move);
    names[place] = ta_keep_figures_in_order (
        GTK_WIDGET (self), ta_game_view_label_move (ta_view_model_get_view (view_model),
                                                    &explanation->question.position, move));
    same = same && g_str_equal (names[place], gtk_string_list_get_string (self->names, place));
  }
  if (!same)
    gtk_string_list_splice (self->names, 0, shown, (const char *const *) names);
  if (rival != NULL)
    gtk_drop_down_set_selected (self->list, selected);
  else
    ta_close_popovers (self);
  gtk_widget_set_visible (GTK_WIDGET (self), rival != NULL);
  self->view_model = view_model;
}

static void
on_selected (TaRivalChooser *self)
{
  guint selected = gtk_drop_down_get_selected (self->list);

  if (self->view_model != NULL && selected < self->moves->len)
    ta_view_model_pick_rival (self->view_model, g_array_index (self->moves, TaMove, selected));
}

static void
ta_rival_chooser_dispose (GObject *object)
{
  TaRivalChooser *self = TA_RIVAL_CHOOSER (object);

  self->view_model = NULL;
  g_clear_pointer (&self->moves, g_array_unref);
  G_OBJECT_CLASS (ta_rival_chooser_parent_class)->dispose (object);
}

static void
ta_rival_chooser_class_init (TaRivalChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ta_rival_chooser_dispose;
}

static void
ta_rival_chooser_init (TaRivalChooser *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (TaMove));
  self->names = gtk_string_list_new (NULL);
  self->list = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (self->names), NULL));
  gtk_widget_set_focus_on_click (GTK_WIDGET (self->list), FALSE);
  ta_widget_set_spoken (self->list, _ ("Compare With"));
  ta_connect (self->list, "notify::selected", on_selected, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

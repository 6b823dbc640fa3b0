#include "app/games/memory/lapse-view.h"

#include <glib/gi18n.h>

#include "app/games/memory/turn-list.h"
#include "app/widgets/list-filling.h"
#include "games/memory/lapses.h"
#include "games/memory/themes.h"

/* Two random players make hundreds. */
#define MOST_ROWS 150

struct _TaLapseView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GArray *lapses;      /* The missed pairs that are listed, in order, */
  GArray *flips;       /* and the seen cards that were turned again. */
  TaMemoryBoard board; /* Their cards. A new game may begin while rows are still being added. */
  char *listed_for;
  GtkLabel *verdict;
  GtkGrid *counts;
  GtkListBox *list;
  GtkWidget *flips_box;
  GtkListBox *flip_list;
  GtkWidget *history;
  GtkFlowBox *turns;
};

TA_DEFINE_TEMPLATE_TYPE (TaLapseView, ta_lapse_view, ADW_TYPE_BIN)

gboolean
ta_lapse_view_is_offered (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);

  return ta_game_is_over (ta_match_get_game (match),
                          &ta_match_get_step (match, ta_match_get_length (match))->position);
}

static const TaLapse *
get_lapse (TaLapseView *self, GtkListBox *list, guint index)
{
  return &g_array_index (list == self->flip_list ? self->flips : self->lapses, TaLapse, index);
}

static char *
tell_lapse (TaLapseView *self, const TaLapse *lapse)
{
  const char *player = ta_view_model_name_seat (self->view_model, lapse->player);
  const char *face = ta_memory_name_face (&self->board, self->board.faces[lapse->card]);

  if (lapse->kind == TA_LAPSE_MISSED_PAIR && lapse->other_pairs > 0)
    /* Translators: the first %s is a player, and may be "You" */
    return g_strdup_printf (
        ngettext ("%s, turn %u: missed the %s on cards %d and %d, and %u other known pair",
                  "%s, turn %u: missed the %s on cards %d and %d, and %u other known pairs",
                  lapse->other_pairs),
        player, lapse->turn, face, MIN (lapse->card, lapse->mate) + 1,
        MAX (lapse->card, lapse->mate) + 1, lapse->other_pairs);
  if (lapse->kind == TA_LAPSE_MISSED_PAIR)
    /* Translators: the first %s is a player, and may be "You" */
    return g_strdup_printf (_ ("%s, turn %u: missed the %s on cards %d and %d"), player,
                            lapse->turn, face, MIN (lapse->card, lapse->mate) + 1,
                            MAX (lapse->card, lapse->mate) + 1);
  /* Translators: the first %s is a player, and may be "You" */
  return g_strdup_printf (_ ("%s, turn %u: turned the %s on card %d again"), player, lapse->turn,
                          face, lapse->card + 1);
}

static const char *
tell_upshot (const TaLapse *lapse, gboolean is_persons)
{
  if (lapse->kind == TA_LAPSE_MISSED_PAIR)
    return lapse->was_lucky     ? _ ("A lucky guess found another pair")
           : lapse->was_decided ? _ ("The game was already decided")
                                : "";
  if (lapse->was_on_purpose)
    return _ ("On purpose, to show nothing new");
  if (lapse->kind == TA_LAPSE_WASTED_FLIP && lapse->is_first_card)
    return lapse->was_lucky ? _ ("That was a weak start, but a lucky guess found its mate")
           : lapse->best_rule == TA_MEMORY_TAKE_PAIR
               ? _ ("Here it was better to take a known pair")
               : _ ("Here it was better to start with a new card");
  if (lapse->kind == TA_LAPSE_WASTED_FLIP && lapse->best_rule == TA_MEMORY_TAKE_MATE)
    return _ ("Here it was better to take a known pair");
  if (lapse->kind == TA_LAPSE_WASTED_FLIP)
    return lapse->beat_a_guess
               ? _ ("A weak move, which lowered the chance of winning")
               : _ ("Weak this time: here a guess gave the better chance of winning");
  /* Said of an agent that has only forgotten the card, a benefit would sound like its plan. */
  return is_persons && lapse->beat_a_guess && !lapse->is_first_card
             ? _ ("That kept a new card from the other player")
             : _ ("Here that did not lower the chance of winning");
}

static GtkWidget *
new_row (GtkListBox *list, guint index, gpointer data)
{
  TaLapseView *self = data;
  const TaLapse *lapse = get_lapse (self, list, index);
  g_autofree char *title = tell_lapse (self, lapse);
  GtkWidget *row = g_object_new (
      ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle",
      tell_upshot (lapse, lapse->player == ta_view_model_find_person (self->view_model)),
      "activatable", TRUE, NULL);

  /* A player's name is set last, so that it is never taken for markup. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  return row;
}

static char *
tell_verdict (TaLapseView *self, const guint *totals)
{
  int person = ta_view_model_find_person (self->view_model);

  if (totals[0] + totals[1] == 0)
    return g_strdup (_ ("Neither player missed a known pair."));
  if (person < 0)
    return g_strdup (_ ("This is where each player did worse than a perfect memory."));
  if (totals[person] == 0)
    return g_strdup (_ ("You missed no known pair."));
  return g_strdup_printf (ngettext ("In %u of your turns, you missed a known pair.",
                                    "In %u of your turns, you missed known pairs.", totals[person]),
                          totals[person]);
}

static GtkLabel *
get_cell (TaLapseView *self, int column, int row)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->counts, column, row));
}

static void
list_flips (TaLapseView *self, const GArray *all)
{
  g_array_set_size (self->flips, 0);
  for (guint i = 0; i < all->len && self->flips->len < MOST_ROWS; i++)
    if (g_array_index (all, TaLapse, i).kind != TA_LAPSE_MISSED_PAIR)
      g_array_append_val (self->flips, g_array_index (all, TaLapse, i));
  ta_list_box_clear (self->flip_list);
  ta_list_box_fill (self->flip_list, self->flips->len, new_row, self);
  gtk_widget_set_visible (self->flips_box, self->flips->len > 0);
}

static void
list_lapses (TaLapseView *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  g_autoptr (GArray) all = ta_memory_find_lapses (match);
  int first = ta_view_model_find_person (self->view_model) == 1;
  guint totals[TA_MAX_PLAYERS] = { 0 };

  self->board =
      *ta_memory_board (&ta_match_get_step (match, ta_match_get_length (match))->position);
  g_array_set_size (self->lapses, 0);
  /* A person's own come first. */
  for (int place = 0; place < TA_MAX_PLAYERS; place++) {
    int seat = first ^ place;

    for (guint i = 0; i < all->len; i++) {
      const TaLapse *lapse = &g_array_index (all, TaLapse, i);

      if (lapse->player == seat && lapse->kind == TA_LAPSE_MISSED_PAIR &&
          ++totals[seat] <= MOST_ROWS)
        g_array_append_vals (self->lapses, lapse, 1);
    }
    gtk_label_set_label (get_cell (self, place + 1, 0),
                         ta_view_model_name_seat (self->view_model, seat));
    ta_label_take (get_cell (self, place + 1, 1), g_strdup_printf ("%u", totals[seat]));
  }
  ta_list_box_clear (self->list);
  ta_list_box_fill (self->list, self->lapses->len, new_row, self);
  ta_label_take (self->verdict, tell_verdict (self, totals));
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->lapses->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->counts), self->lapses->len > 0);
  list_flips (self, all);
  gtk_widget_set_visible (self->history, TRUE);
  gtk_widget_set_visible (self->history, ta_turn_list_fill (self->turns, self->view_model, all));
}

/* The list is not rebuilt at every step of a replay. That would take the focus from the row that
 * began the replay. */
static void
refresh (GtkWidget *widget)
{
  TaLapseView *self = TA_LAPSE_VIEW (widget);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%" G_GUINT64_FORMAT " %s %s", ta_match_get_seed (match),
                   ta_view_model_name_seat (self->view_model, 0),
                   ta_view_model_name_seat (self->view_model, 1));
  for (guint played = 1; played <= ta_match_get_length (match); played++)
    g_string_append_printf (key, " %u", ta_match_get_step (match, played)->play.move);
  if (g_strcmp0 (key->str, self->listed_for) != 0)
    list_lapses (self);
  ta_own (self, listed_for, g_string_free (key, FALSE), g_free);
}

static void
on_row_activated (TaLapseView *self, GtkListBoxRow *row, GtkListBox *list)
{
  TaLapse lapse = *get_lapse (self, list, (guint) gtk_list_box_row_get_index (row));

  if (lapse.played > ta_match_get_length (ta_view_model_get_match (self->view_model)))
    return;
  ta_session_seek (ta_view_model_get_session (self->view_model), lapse.played);
  ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_AT_MOVE, (TaMove) lapse.card });
}

GtkWidget *
ta_lapse_view_new (TaViewModel *view_model)
{
  TaLapseView *self = g_object_new (TA_TYPE_LAPSE_VIEW, NULL);

  ta_own (self, lapses, g_array_new (FALSE, FALSE, sizeof (TaLapse)), g_array_unref);
  ta_own (self, flips, g_array_new (FALSE, FALSE, sizeof (TaLapse)), g_array_unref);
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  return GTK_WIDGET (self);
}

static void
ta_lapse_view_class_init (TaLapseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/memory/lapse-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, counts);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, list);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, flips_box);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, flip_list);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, history);
  gtk_widget_class_bind_template_child (widget_class, TaLapseView, turns);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

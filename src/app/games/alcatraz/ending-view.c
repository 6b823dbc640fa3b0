#include "app/games/alcatraz/ending-view.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/drawing.h"
#include "app/games/alcatraz/lesson-bar.h"
#include "app/games/alcatraz/mark-row.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "core/reasons.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/q-words.h"

struct _TaEndingView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean shown;
  const TaAgent *learner;
  guint blunder_played;
  TaPrison blunder_position;
  TaMove blunder_move;

  GtkWidget *lesson;
  GtkLabel *lesson_title;
  GtkBox *marks;
  GtkLabel *update;
  GtkWidget *blunder;
  GtkLabel *blunder_text;
  GtkDrawingArea *picture;
};

TA_DEFINE_TEMPLATE_TYPE (TaEndingView, ta_ending_view, ADW_TYPE_BIN)

/* Takes the title. */
static void
show_marks (TaEndingView *self, char *title, const TaMark *marks, guint count)
{
  ta_widget_remove_children (self->marks);
  for (guint i = 0; i < count; i++) {
    GtkWidget *row = ta_mark_row_new ();

    ta_mark_row_show (TA_MARK_ROW (row), &marks[i]);
    gtk_box_append (self->marks, row);
  }
  ta_label_take (self->lesson_title, title);
  gtk_widget_set_visible (self->lesson, TRUE);
}

static void
show_lesson (TaEndingView *self, const TaMark *marks, guint count)
{
  show_marks (self,
              g_strdup (count == 0
                            ? _ ("He knew that he was lost, so there is nothing new to write.")
                        : count == 1 ? _ ("He crosses out his last move in his notebook")
                                     : _ ("He crosses out his last move, and what led to it")),
              marks, count);
}

static void
show_learned (TaEndingView *self, const TaMatch *match)
{
  const TaNotebook *notebook =
      ta_notebook (ta_match_get_knowledge (match, &ta_alcatraz_learner, TA_PRISONER));
  guint count = notebook->log.now.marks;

  if (count == 0)
    show_marks (
        self,
        g_strdup (_ ("The prisoner has learned nothing yet. Catch him, and he crosses out the move "
                     "that got him caught.")),
        NULL, 0);
  else
    show_marks (
        self,
        g_strdup_printf (ngettext ("The prisoner has learned %u losing move:",
                                   "The prisoner has learned %u losing moves. The latest:", count),
                         count),
        &notebook->marks[count - 1], 1);
}

/* Of the Q-learner's last move. */
static void
show_update (TaEndingView *self, const TaMatch *match)
{
  const TaQTable *table =
      ta_q_table (ta_match_get_knowledge (match, &ta_alcatraz_qlearner, TA_PRISONER));
  guint place = table->n_recent - 1;
  TaQStep step;

  if (table->n_recent == 0)
    return;
  step = ta_q_table_recall (table, place, ta_q_game_count_steps (&table->recent[place]) - 1);
  show_marks (self,
              g_strdup_printf (_ ("He updates the value of his last move, %d→%d. Updates has the "
                                  "rest of the game."),
                               ta_move_from (step.move), ta_move_to (step.move)),
              NULL, 0);
  ta_label_take (self->update, ta_q_update_write_out (&step.update));
  gtk_widget_set_visible (GTK_WIDGET (self->update), TRUE);
}

static void
draw_blunder (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaEndingView *self = data;
  TaPalette palette = ta_palette_get ();

  ta_alcatraz_draw_move (cr, (TaRect){ 0, 0, width, height }, self->blunder_position,
                         &self->blunder_move, 1, &palette);
}

/* One that came after the move that threw the win away, and is easier to see than that. */
static gboolean
find_hasty_loss (const TaMatch *match, int loser, guint *played)
{
  for (guint step = ta_match_get_length (match); step-- > *played;) {
    TaPrison prison = *ta_prison (&ta_match_get_step (match, step)->position);
    TaFate fate = ta_prison_fate_after (prison, ta_match_get_play (match, step + 1).move);

    if (prison.turn == loser &&
        ta_scale_is_hasty_loss (&ta_alcatraz_solver.scale,
                                ta_fate_value (ta_prison_fate (prison), loser),
                                ta_fate_value (fate, loser))) {
      *played = step;
      return TRUE;
    }
  }
  return FALSE;
}

static char *
ask_for_better (const TaExplanation *better, TaMove move, gboolean is_hasty)
{
  g_autofree char *played = ta_explanation_name_move (better, move);

  if (is_hasty)
    return g_strdup_printf (
        _ ("Here there was no sure win, and %s led to a quick loss. Can you keep the game "
           "going instead? Your opponent may still make a mistake."),
        played);
  return g_strdup_printf (
      ta_explanation_hides_fault (better, move)
          ? _ ("Here you had a sure win, and %s gave it up. That is very hard to see, but Coach "
               "marks the moves that win.")
          : _ ("Here you had a sure win, and %s gave it up. Can you find a better move?"),
      played);
}

static void
show_blunder (TaEndingView *self, const TaMatch *match, int loser)
{
  gboolean is_person =
      ta_session_get_player (ta_view_model_get_session (self->view_model), loser) == NULL;
  gboolean is_hasty = is_person && find_hasty_loss (match, loser, &self->blunder_played);
  g_autoptr (TaSettings) settings = ta_settings_new (NULL, TA_DEFAULTS_PLAY);
  g_auto (TaQuestion) question =
      ta_match_ask_at (match, self->blunder_played, &ta_alcatraz_solver, settings);
  g_autoptr (TaExplanation) better =
      ta_alcatraz_solver.decide (&question, &(TaThinking){ 0 }, NULL);
  g_autofree char *played = NULL;
  g_autofree char *reason = NULL;

  self->blunder_position = *ta_prison (&question.position);
  self->blunder_move = ta_match_get_step (match, self->blunder_played + 1)->play.move;
  played = ta_explanation_name_move (better, self->blunder_move);
  reason = ta_explanation_tell_against (better, self->blunder_move);
  /* A person gets to look for the better move, here or in the review. */
  if (is_person)
    ta_label_take (self->blunder_text, ask_for_better (better, self->blunder_move, is_hasty));
  else
    ta_label_take (
        self->blunder_text,
        g_strdup_printf (loser == TA_GUARDS
                             ? _ ("The guards lost the game here, with %s. Instead: %s")
                             : _ ("The prisoner lost the game here, with %s. Instead: %s"),
                         played, reason));
  gtk_widget_set_visible (self->blunder, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
refresh (GtkWidget *widget)
{
  TaEndingView *self = TA_ENDING_VIEW (widget);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  TaEnding ending = ta_prison_ending (*ta_prison (&ta_match_now (match)->position));
  int loser = ending == TA_ENDING_CAUGHT ? TA_PRISONER : TA_GUARDS;
  const TaAgent *learner = ta_prisoner_store_find_learner (self->view_model);
  const TaMark *marks;
  guint count;

  if (self->shown && learner == self->learner)
    return;
  self->learner = learner;
  self->shown = TRUE;
  gtk_widget_set_visible (self->lesson, FALSE);
  gtk_widget_set_visible (self->blunder, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->update), FALSE);
  if (ta_prison_find_last_prisoner (match) == &ta_alcatraz_qlearner)
    show_update (self, match);
  if (ta_lesson_find_marks (match, &marks, &count))
    show_lesson (self, marks, count);
  else if (ending != TA_ENDING_NONE && ta_prison_find_blunder (match, loser, &self->blunder_played))
    show_blunder (self, match, loser);
  else if (learner == &ta_alcatraz_learner)
    show_learned (self, match);
}

static void
on_match_changed (TaEndingView *self)
{
  self->shown = FALSE;
}

static void
on_go_back (TaEndingView *self)
{
  if (self->shown)
    ta_session_seek (ta_view_model_get_session (self->view_model), self->blunder_played);
}

GtkWidget *
ta_ending_view_new (TaViewModel *view_model)
{
  TaEndingView *self = g_object_new (TA_TYPE_ENDING_VIEW, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  gtk_drawing_area_set_draw_func (self->picture, draw_blunder, self, NULL);
  ta_connect (ta_view_model_get_session (view_model), "match-changed", on_match_changed, self);
  return GTK_WIDGET (self);
}

static void
ta_ending_view_class_init (TaEndingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/ending-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, lesson);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, marks);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, update);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, blunder);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, blunder_text);
  gtk_widget_class_bind_template_child (widget_class, TaEndingView, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_go_back);
}

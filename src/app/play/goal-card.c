#include "app/play/goal-card.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/store/progress.h"
#include "lessons/course.h"

struct _TaGoalCard {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean has_moved;
  GtkLabel *goal;
  GtkLabel *controls;
  GtkLabel *surprise;
  GtkWidget *lesson_button;
  GtkWidget *play_button;
};

TA_DEFINE_TEMPLATE_TYPE (TaGoalCard, ta_goal_card, ADW_TYPE_BIN)

static void
hold_opponent (TaGoalCard *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    ta_session_set_running (ta_view_model_get_session (self->view_model), FALSE);
}

static void
dismiss (TaGoalCard *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  gboolean is_on_screen = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  ta_progress_visit (ta_view_model_get_view (self->view_model)->game->id);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (!is_on_screen)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "game.focus", NULL);
  if (ta_session_is_duel (session))
    ta_session_set_running (session, TRUE);
}

/* Whoever has begun to play has read enough. This comes after the move, and not in its middle. */
static void
refresh (GtkWidget *widget)
{
  TaGoalCard *self = TA_GOAL_CARD (widget);

  if (self->has_moved)
    dismiss (self);
}

static void
on_moved (TaGoalCard *self)
{
  self->has_moved = TRUE;
}

void
ta_goal_card_greet (TaGoalCard *self, TaViewModel *view_model, GtkWidget *page)
{
  const TaGameView *view = ta_view_model_get_view (view_model);
  const char *lesson = ta_course_find_first (view->game);
  gboolean is_in_lesson =
      ta_game_context_get_storage (ta_view_model_get_context (view_model)) != ta_storage_home ();

  if (view->words->goal == NULL || ta_progress_was_visited (view->game->id))
    return;
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  gtk_label_set_label (self->goal, _ (view->words->goal));
  gtk_label_set_label (self->controls, _ (view->words->controls));
  gtk_label_set_label (self->surprise, _ (view->words->surprise));
  if (lesson != NULL && !ta_progress_is_finished (lesson) && !is_in_lesson) {
    ta_actionable_aim (self->lesson_button, "win.open-lesson", lesson);
    gtk_widget_set_visible (self->lesson_button, TRUE);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  hold_opponent (self);
  g_signal_connect_object (page, "map", G_CALLBACK (hold_opponent), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ta_connect (ta_view_model_get_session (view_model), "moved", on_moved, self);
}

static void
ta_goal_card_class_init (TaGoalCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "play_button");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("play/goal-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaGoalCard, goal);
  gtk_widget_class_bind_template_child (widget_class, TaGoalCard, controls);
  gtk_widget_class_bind_template_child (widget_class, TaGoalCard, surprise);
  gtk_widget_class_bind_template_child (widget_class, TaGoalCard, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, TaGoalCard, play_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

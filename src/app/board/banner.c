#include "app/board/banner.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "util/format.h"

struct _TaBanner {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean dismissed;
  GtkLabel *title;
  GtkLabel *body;
  GtkWidget *card;
  GtkWidget *continue_button;
  GtkWidget *new_button;
  GtkWidget *review_button;
};

G_DEFINE_FINAL_TYPE (TaBanner, ta_banner, ADW_TYPE_BIN)

static char *
name_winner (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaResult result = ta_match_get_game (match)->result (&ta_match_now (match)->position, 0);
  int winner = result == TA_RESULT_LOSS;

  if (result == TA_RESULT_DRAW)
    return g_strdup (_ ("A draw"));
  if (ta_view_model_find_person (view_model) == winner)
    return g_strdup (_ ("You win!"));
  /* Translators: an agent or a side, such as "Winner: Guards" */
  return g_strdup_printf (_ ("Winner: %s"), ta_view_model_name_seat (view_model, winner));
}

char *
ta_banner_tell_details (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  g_autofree char *score = ta_format_number (ta_match_now (match)->scores[0]);
  g_autofree char *moves = ta_format_number (ta_match_get_cursor (match));

  if (ta_view_model_get_view (view_model)->tell_end != NULL)
    return ta_view_model_get_view (view_model)->tell_end (&ta_match_now (match)->position);
  return g_strdup_printf (
      ngettext ("%s points in %s move", "%s points in %s moves", ta_match_get_cursor (match)),
      score, moves);
}

char *
ta_banner_describe (TaViewModel *view_model)
{
  const TaGameView *view = ta_view_model_get_view (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaMilestones *milestones = view->game->milestones;

  if (ta_match_just_reached_goal (match)) {
    g_autofree char *goal = milestones->print (&ta_match_now (match)->position, milestones->goal);

    return view->tell_goal (goal, ta_match_is_over (match));
  }
  if (ta_match_is_over (match))
    return ta_match_count_players (match) == 2 ? name_winner (view_model)
                                               : g_strdup (_ (view->over_text));
  /* The limit is only for agents. */
  return ta_match_is_capped (match) && ta_match_now (match)->play.agent != NULL
             ? g_strdup (_ ("Stopped at the move limit"))
             : NULL;
}

static void
refresh (GtkWidget *widget)
{
  TaBanner *self = TA_BANNER (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  gboolean ended = !ta_session_agent_can_move (session);
  g_autofree char *title = ta_banner_describe (self->view_model);
  gboolean shown = title != NULL && !self->dismissed && (ended || !ta_session_is_running (session));

  gtk_widget_set_visible (self->card, shown);
  gtk_widget_set_can_target (widget, shown);
  if (!shown)
    return;
  gtk_label_set_label (self->title, title);
  ta_label_take (self->body, ta_banner_tell_details (self->view_model));
  gtk_button_set_label (GTK_BUTTON (self->continue_button),
                        ended ? _ ("See the Board") : _ ("Keep Going"));
  ta_widget_set_class (self->continue_button, "suggested-action", !ended);
  gtk_widget_set_visible (self->new_button, ended);
  gtk_widget_set_visible (self->review_button, ended);
}

static void
on_dismissed (TaBanner *self)
{
  self->dismissed = TRUE;
  refresh (GTK_WIDGET (self));
}

static void
on_match_changed (TaBanner *self)
{
  self->dismissed = FALSE;
}

void
ta_banner_set_view_model (TaBanner *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  /* Under the board it is one row, and hides nothing. */
  if (ta_view_model_get_view (view_model)->game->n_players == 2) {
    g_object_set (self->card, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 6, NULL);
    gtk_widget_set_visible (self->continue_button, FALSE);
  }
  g_signal_connect_object (ta_view_model_get_session (view_model), "match-changed",
                           G_CALLBACK (on_match_changed), self, G_CONNECT_SWAPPED);
}

static void
ta_banner_class_init (TaBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("board/banner.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaBanner, title);
  gtk_widget_class_bind_template_child (widget_class, TaBanner, body);
  gtk_widget_class_bind_template_child (widget_class, TaBanner, card);
  gtk_widget_class_bind_template_child (widget_class, TaBanner, continue_button);
  gtk_widget_class_bind_template_child (widget_class, TaBanner, new_button);
  gtk_widget_class_bind_template_child (widget_class, TaBanner, review_button);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
}

static void
ta_banner_init (TaBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

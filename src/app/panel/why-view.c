#include "app/panel/why-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/panel/graph.h"
#include "app/panel/move-row.h"
#include "app/widgets/hint.h"
#include "util/format.h"

struct _TaWhyView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean hides_history;
  GtkLabel *speaker;
  GtkSpinner *spinner;
  GtkToggleButton *coach;
  GtkLabel *summary;
  AdwBin *figure;
  GtkListBox *moves;
  GtkWidget *facts;
  GtkLabel *depth;
  GtkLabel *depth_caption;
  GtkLabel *positions;
  GtkLabel *spared;
  GtkLabel *spared_caption;
  GtkLabel *time;
  GtkLabel *time_caption;
  GtkWidget *history;
  GtkLabel *graph_title;
  TaGraph *graph;
};

G_DEFINE_FINAL_TYPE (TaWhyView, ta_why_view, ADW_TYPE_BIN)

static guint move_opened_signal;

static void
show_facts (TaWhyView *self, const TaExplanation *explanation)
{
  g_autofree char *time =
      ta_format_fixed (explanation->milliseconds, explanation->milliseconds < 10);
  int plies = 2 * explanation->depth - 1;

  ta_label_take (self->depth, g_strdup_printf (_ ("Depth %d"), explanation->depth));
  ta_label_take (self->depth_caption,
                 g_strdup_printf (ngettext ("%d ply", "%d plies", plies), plies));
  ta_label_take (self->positions, ta_format_number ((double) explanation->counts.nodes));
  ta_label_take (self->spared, ta_format_number ((double) (explanation->has_threat
                                                               ? explanation->counts.pruned
                                                               : explanation->counts.cache_hits)));
  ta_label_take (self->spared_caption,
                 g_strdup (explanation->has_threat ? _ ("pruned") : _ ("cache hits")));
  ta_label_take (self->time, g_strdup_printf (_ ("%s ms"), time));
  ta_label_take (self->time_caption,
                 g_strdup (explanation->out_of_time ? _ ("time ran out") : _ ("thinking")));
}

static char *
name_speaker (TaViewModel *view_model, const TaExplanation *explanation, gboolean deepening)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaAgent *agent = explanation != NULL
                             ? explanation->question.agent
                             : ta_tuning_get_agent (ta_session_get_thinker (session));
  gboolean for_two = ta_match_count_players (match) == 2;
  guint subject;

  if (!ta_session_get_subject (session, &subject) && for_two)
    return g_strdup (ta_match_is_over (match) ? _ ("Game over") : _ ("Your move"));
  if (deepening)
    return g_strdup_printf (_ ("%s is looking deeper…"), _ (agent->title));
  if (explanation != NULL && explanation == ta_view_model_get_live_explanation (view_model) &&
      subject < ta_match_get_cursor (match))
    return g_strdup_printf (explanation->move == ta_match_get_step (match, subject + 1)->play.move
                                ? _ ("%s, on its last move")
                                : _ ("%s would now choose otherwise"),
                            _ (agent->title));
  if (for_two && explanation == ta_view_model_get_live_explanation (view_model) &&
      ta_session_person_can_move (session))
    return g_strdup_printf (_ ("%s, as your coach"), _ (agent->title));
  return g_strdup_printf (_ ("%s thinks"), _ (agent->title));
}

/* For when there is no explanation. */
static char *
tell_state (TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaPosition *position = &ta_match_now (match)->position;
  guint subject;

  if (ta_match_is_over (match) && ta_match_count_players (match) == 2)
    return ta_view_model_get_view (view_model)->tell_end (position);
  if (ta_match_is_over (match))
    return g_strdup (
        _ ("The game is over. Click on the graph to go back and see where it went wrong."));
  if (ta_game_awaits_entry (ta_match_get_game (match), position))
    return g_strdup (_ ("Enter what was dealt, and the advice appears here."));
  if (ta_session_get_subject (session, &subject))
    return g_strdup ("");
  return g_strdup (ta_session_is_duel (session)
                       ? _ ("Once your opponent has moved, it says why here.")
                       : _ ("No agent is playing. Choose one below, or turn on the coach."));
}

static void
refresh (GtkWidget *widget)
{
  TaWhyView *self = TA_WHY_VIEW (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  const TaAgent *rater = ta_graph_find_rater (self->view_model, NULL);
  gboolean deepening =
      ta_session_is_thinking (session) && ta_session_get_explanation (session) != NULL;
  GtkListBoxRow *row;

  ta_label_take (self->speaker, name_speaker (self->view_model, explanation, deepening));
  gtk_spinner_set_spinning (self->spinner, deepening);
  gtk_toggle_button_set_active (self->coach, ta_session_get_coached (session));
  gtk_widget_set_visible (GTK_WIDGET (self->coach),
                          ta_match_count_players (match) == 2 &&
                              (ta_session_get_player (session, 0) == NULL ||
                               ta_session_get_player (session, 1) == NULL));
  ta_label_take (self->summary, explanation != NULL ? g_strdup (explanation->summary)
                                                    : tell_state (self->view_model));

  gtk_widget_set_visible (GTK_WIDGET (self->moves),
                          !ta_match_is_over (match) &&
                              ta_view_model_get_view (self->view_model)->moves_listed > 0);
  for (int place = 0; (row = gtk_list_box_get_row_at_index (self->moves, place)) != NULL; place++)
    ta_move_row_refresh (TA_MOVE_ROW (row));
  gtk_widget_set_visible (self->facts, explanation != NULL && explanation->depth > 0);
  if (explanation != NULL && explanation->depth > 0)
    show_facts (self, explanation);
  gtk_widget_set_visible (self->history, rater != NULL && !self->hides_history);
  if (rater != NULL)
    ta_label_take (self->graph_title, ta_graph_title (self->view_model));
}

static void
on_coach_toggled (TaWhyView *self)
{
  ta_session_set_coached (ta_view_model_get_session (self->view_model),
                          gtk_toggle_button_get_active (self->coach));
}

static void
on_row_activated (TaWhyView *self, TaMoveRow *row)
{
  g_signal_emit (self, move_opened_signal, 0, ta_move_row_get_move (row));
}

void
ta_why_view_set_view_model (TaWhyView *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  if (ta_view_model_get_view (view_model)->new_figure != NULL)
    adw_bin_set_child (self->figure, ta_view_model_get_view (view_model)->new_figure (view_model));
  gtk_widget_set_visible (GTK_WIDGET (self->figure), adw_bin_get_child (self->figure) != NULL);
  for (guint place = 0; place < ta_view_model_get_view (view_model)->moves_listed; place++)
    gtk_list_box_append (self->moves, ta_move_row_new (view_model, place));
  ta_graph_set_view_model (self->graph, view_model);
}

void
ta_why_view_hide_history (TaWhyView *self)
{
  self->hides_history = TRUE;
}

static void
ta_why_view_class_init (TaWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  move_opened_signal = g_signal_new ("move-opened", TA_TYPE_WHY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (TA_TYPE_GRAPH);
  g_type_ensure (TA_TYPE_HINT);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/why-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, speaker);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, spinner);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, summary);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, moves);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, facts);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, depth);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, depth_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, positions);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, spared);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, spared_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, coach);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, figure);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, history);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph_title);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, time);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, time_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_coach_toggled);
}

static void
ta_why_view_init (TaWhyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

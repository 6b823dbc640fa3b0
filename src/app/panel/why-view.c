#include "app/panel/why-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/board/how-to-play.h"
#include "app/board/player-chooser.h"
#include "app/panel/cost-line.h"
#include "app/panel/graph.h"
#include "app/panel/move-list.h"
#include "app/panel/move-row.h"
#include "app/panel/plan-view.h"
#include "app/panel/what-if-view.h"
#include "core/reasons.h"
#include "util/format.h"

struct _TaWhyView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean hides_history;
  gboolean hides_what_ifs;
  GtkWidget *introduction;
  GtkLabel *speaker;
  GtkSpinner *spinner;
  GtkSwitch *coach;
  AdwBin *coach_chooser;
  GtkLabel *summary;
  GtkLabel *aim;
  AdwBin *figure;
  GtkWidget *odds_caption;
  GtkListBox *moves;
  TaPlanView *plan;
  TaWhatIfView *what_if;
  TaCostLine *cost;
  GtkLabel *regret;
  GtkWidget *primer;
  GtkWidget *how_to_play; /* Made when it is first shown. */
  GtkWidget *history;
  GtkLabel *graph_title;
  GtkWidget *graph_note;
  TaGraph *graph;
};

TA_DEFINE_TEMPLATE_TYPE (TaWhyView, ta_why_view, ADW_TYPE_BIN)

static guint rival_opened_signal;

static char *
name_speaker (TaViewModel *view_model, const TaExplanation *explanation, gboolean deepening)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const char *name =
      ta_view_model_name_thinker (view_model, explanation != NULL ? &explanation->question : NULL);
  gboolean for_two = ta_match_count_players (match) == 2;
  TaGameContext *context = ta_view_model_get_context (view_model);
  guint subject;

  if (!ta_session_get_subject (session, &subject) && (for_two || ta_match_is_over (match)))
    return g_strdup (ta_match_is_over (match) ? _ ("Game over") : _ ("Your move"));
  if (ta_session_get_error (session) != NULL)
    return g_strdup_printf (_ ("%s could not decide"), name);
  if (deepening)
    return g_strdup_printf (_ ("%s is looking deeper…"), name);
  if (explanation != NULL && explanation == ta_view_model_get_live_explanation (view_model) &&
      subject < ta_match_get_cursor (match))
    return g_strdup_printf (explanation->move == ta_match_get_step (match, subject + 1)->play.move
                                ? _ ("Last move of %s")
                                : _ ("%s would now choose otherwise"),
                            name);
  if (for_two && explanation == ta_view_model_get_live_explanation (view_model) &&
      ta_session_person_can_move (session) && ta_session_get_coached (session))
    return g_strdup_printf (_ ("%s, as your coach"), name);
  if (!for_two && ta_session_get_player (session, 0) == NULL && context != NULL &&
      ta_game_context_keeps_scores (context))
    /* Translators: %s is an agent, such as Expectimax */
    return g_strdup_printf (_ ("Hint from the AI “%s”"), name);
  if (ta_view_model_stands_in_for_judge (view_model))
    return g_strdup_printf (_ ("A simpler AI, “%s”, agrees with the judge and can show why"), name);
  /* Beside the coach's switch there is room only for the name. */
  if (context != NULL && for_two && !ta_view_model_get_shows_seen (view_model))
    return g_strdup_printf (_ ("%s thinks"), name);
  return g_strdup_printf (_ ("The AI “%s” thinks"), name);
}

/* For when there is no explanation. */
static char *
tell_state (TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);
  const TaMatch *match = ta_view_model_get_match (view_model);
  const TaPosition *position = &ta_match_now (match)->position;
  guint subject;

  if (ta_session_get_error (session) != NULL)
    return g_strdup (ta_session_get_error (session)->message);
  if (ta_match_is_over (match))
    return ta_join_sentences (
        ta_match_count_players (match) == 2
            ? ta_view_model_get_view (view_model)->words->tell_end (position)
            : NULL,
        ta_view_model_get_shows_seen (view_model)
            ? NULL
            : g_strdup (_ ("Open Review to look for mistakes, and to try those moves again.")));
  if (!ta_match_has_choice (match))
    return g_strdup (ta_match_get_game (match)->ask_for_entry (position));
  if (ta_session_get_subject (session, &subject))
    return g_strdup ("");
  return g_strdup (ta_session_is_duel (session)
                       ? _ ("Once your opponent has moved, it says why here.")
                       : _ ("No agent is playing. Choose one below, or turn on the coach."));
}

static void
show_coach (TaWhyView *self, gboolean coached)
{
  TaGameContext *context = ta_view_model_get_context (self->view_model);

  gtk_switch_set_active (self->coach, coached);
  gtk_widget_set_visible (GTK_WIDGET (self->coach_chooser), coached && context != NULL);
  if (coached && context != NULL && adw_bin_get_child (self->coach_chooser) == NULL) {
    TaPlayerChooser *chooser = g_object_new (TA_TYPE_PLAYER_CHOOSER, NULL);

    adw_bin_set_child (self->coach_chooser, GTK_WIDGET (chooser));
    ta_player_chooser_set_view_model (chooser, self->view_model,
                                      ta_game_context_get_agents (context), TA_COACH_SEAT);
  }
}

/* Until the person's first move in a duel there is little to explain, so the rules take the room.
 * They keep it against an opponent that draws lots, which has no plan and no graph. A game that
 * lists no moves fills the page with its own figure. */
static void
show_primer (TaWhyView *self, gboolean has_explanation)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  int person = ta_session_get_player (session, 0) != NULL;
  gboolean shown =
      ta_session_is_duel (session) && !ta_session_get_coached (session) && view->moves_listed > 0 &&
      !ta_match_is_over (match) &&
      (ta_match_get_cursor (match) <= (guint) (ta_match_get_turn_at (match, 0) != person) ||
       ta_session_get_player (session, !person)->agent->scale.unit == TA_UNIT_ODDS);

  gtk_widget_set_visible (self->primer, shown);
  if (!shown)
    return;
  if (self->how_to_play == NULL) {
    self->how_to_play = ta_how_to_play_new (view);
    gtk_box_append (GTK_BOX (self->primer), self->how_to_play);
  }
  if (view->new_figure != NULL) { /* That leaves no room for the picture. */
    gtk_widget_set_visible (gtk_widget_get_first_child (self->how_to_play), FALSE);
    gtk_widget_add_css_class (self->primer, "words-alone");
  }
  if (!has_explanation)
    gtk_widget_set_visible (GTK_WIDGET (self->moves), FALSE);
}

/* Says why the agent minds what the reason holds against the rival. */
static void
show_aim (TaWhyView *self, const TaExplanation *explanation)
{
  const TaCandidate *rival =
      explanation != NULL ? ta_view_model_get_rival (self->view_model) : NULL;
  gboolean shown = rival != NULL && rival->aim != NULL &&
                   !ta_view_model_is_racing (self->view_model) &&
                   ta_explanation_margin (explanation, rival) > TA_MARGIN_TOSS_UP;

  ta_label_show (self->aim, shown ? rival->aim : NULL);
}

static gboolean
is_lost_alone (const TaMatch *match)
{
  return ta_match_count_players (match) == 1 && ta_match_is_over (match) &&
         ta_match_get_game (match)->result (&ta_match_now (match)->position, 0) == TA_RESULT_LOSS;
}

static void
refresh (GtkWidget *widget)
{
  TaWhyView *self = TA_WHY_VIEW (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  /* After the game it would give away what the review asks for. */
  const char *regret =
      ta_match_is_over (match) ? NULL : ta_view_model_get_regret (self->view_model);
  gboolean has_history = !self->hides_history && ta_graph_has_a_line (self->view_model);
  gboolean deepening =
      ta_session_is_thinking (session) && ta_session_get_explanation (session) != NULL;

  ta_label_take (self->speaker, name_speaker (self->view_model, explanation, deepening));
  gtk_spinner_set_spinning (self->spinner, deepening);
  show_coach (self, ta_session_get_coached (session));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->coach)),
                          ta_match_count_players (match) == 2 &&
                              (ta_session_get_player (session, 0) == NULL ||
                               ta_session_get_player (session, 1) == NULL));
  ta_label_take (self->summary, explanation != NULL ? ta_view_model_tell_reason (self->view_model)
                                                    : tell_state (self->view_model));
  show_aim (self, explanation);
  ta_plan_view_refresh (self->plan);
  ta_move_list_refresh (self->moves, self->view_model);
  if (!self->hides_what_ifs)
    ta_what_if_view_refresh (self->what_if);
  ta_cost_line_show (self->cost, explanation, !self->hides_what_ifs);
  show_primer (self, explanation != NULL);
  gtk_widget_set_visible (self->odds_caption,
                          gtk_widget_get_visible (GTK_WIDGET (self->moves)) &&
                              explanation != NULL &&
                              explanation->question.agent->scale.unit == TA_UNIT_ODDS);
  gtk_widget_set_visible (self->history, has_history);
  gtk_widget_set_visible (self->graph_note, is_lost_alone (match));
  if (has_history)
    ta_label_take (self->graph_title, ta_graph_title (self->view_model));
  gtk_widget_set_visible (GTK_WIDGET (self->regret), regret != NULL);
  ta_label_take (self->regret, regret != NULL ? g_markup_printf_escaped (
                                                    "<b>%s</b> %s", _ ("Your last move:"), regret)
                                              : g_strdup (""));
}

static void
on_coach_toggled (TaWhyView *self)
{
  ta_session_set_coached (ta_view_model_get_session (self->view_model),
                          gtk_switch_get_active (self->coach));
}

static void
on_row_activated (TaWhyView *self, TaMoveRow *row)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  const TaCandidate *rival = ta_view_model_get_rival (self->view_model);
  TaMove move = ta_move_row_get_move (row);

  if (rival == NULL || move == rival->move || move == explanation->move)
    g_signal_emit (self, rival_opened_signal, 0);
  else
    ta_view_model_pick_rival (self->view_model, move);
}

void
ta_why_view_set_sources (TaWhyView *self, TaViewModel *view_model, TaTippingSearch *search)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  if (ta_view_model_get_view (view_model)->new_figure != NULL)
    adw_bin_set_child (self->figure, ta_view_model_get_view (view_model)->new_figure (view_model));
  gtk_widget_set_visible (GTK_WIDGET (self->figure), adw_bin_get_child (self->figure) != NULL);
  ta_move_list_fill (self->moves, view_model);
  ta_plan_view_set_view_model (self->plan, view_model);
  ta_what_if_view_set_sources (self->what_if, view_model, search);
  ta_graph_set_view_model (self->graph, view_model);
}

void
ta_why_view_introduce (TaWhyView *self, GtkWidget *greeting)
{
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  GtkWidget *card =
      view->new_introduction != NULL ? view->new_introduction (self->view_model) : NULL;

  if (card == NULL)
    return;
  gtk_widget_add_css_class (card, "introduction");
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->introduction), card);
  g_object_bind_property (greeting, "visible", self->introduction, "visible",
                          G_BINDING_SYNC_CREATE);
}

void
ta_why_view_hide_history (TaWhyView *self)
{
  self->hides_history = TRUE;
}

void
ta_why_view_hide_what_ifs (TaWhyView *self)
{
  self->hides_what_ifs = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->what_if), FALSE);
}

static void
ta_why_view_class_init (TaWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rival_opened_signal = ta_signal_new (klass, "rival-opened");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/why-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, introduction);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, speaker);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, spinner);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, summary);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, aim);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, odds_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, moves);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, plan);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, what_if);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, cost);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, regret);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, primer);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, coach);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, coach_chooser);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, figure);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, history);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph_title);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph_note);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_coach_toggled);
}

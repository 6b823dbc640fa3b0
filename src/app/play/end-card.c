#include "app/play/end-card.h"

#include <glib/gi18n.h>

#include "app/board/ending.h"
#include "app/board/ladder.h"

struct _TaEndCard {
  AdwBin parent_instance;
  TaViewModel *view_model;
  gboolean dismissed;
  gboolean was_played_here; /* A finished game that is only opened may have counted before. */
  gboolean offers_no_opponent;

  GtkWidget *card;
  GtkWidget *medal;
  GtkLabel *title;
  GtkLabel *body;
  GtkWidget *review_button;
  GtkWidget *new_button;
  GtkWidget *next_button;
  GtkWidget *continue_button;
  GtkWidget *close_button;
};

TA_DEFINE_TEMPLATE_TYPE (TaEndCard, ta_end_card, ADW_TYPE_BIN)

/* Only in a duel. */
static int
find_agents_seat (TaSession *session)
{
  return ta_session_get_player (session, 0) == NULL;
}

/* The agent that the person has just beaten, or NULL. */
static const TaAgent *
find_beaten (TaEndCard *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  int seat = find_agents_seat (session);

  if (self->offers_no_opponent || !ta_session_is_duel (session) ||
      !ta_ending_is_triumph (self->view_model) ||
      ta_view_model_find_person (self->view_model) == seat)
    return NULL;
  return ta_session_get_player (session, seat)->agent;
}

static const TaAgent *
find_next_opponent (TaEndCard *self)
{
  const TaAgent *beaten = find_beaten (self);

  if (beaten == NULL)
    return NULL;
  return ta_ladder_find_next (ta_view_model_get_view (self->view_model), beaten,
                              find_agents_seat (ta_view_model_get_session (self->view_model)));
}

static void
offer_next_opponent (TaEndCard *self)
{
  const TaAgent *next = find_next_opponent (self);
  /* One that learns is a new opponent in every game. */
  gboolean urges = next != NULL && !ta_agent_learns (find_beaten (self));
  g_autofree char *label = NULL, *tooltip = NULL;

  gtk_widget_set_visible (self->next_button, next != NULL);
  ta_widget_set_class (self->next_button, "suggested-action", urges);
  ta_widget_set_class (self->new_button, "suggested-action", !urges);
  if (next == NULL)
    return;
  /* Translators: a button that starts a game against the next agent on the list */
  label = g_strdup_printf (_ ("Next AI: %s"), _ (next->title));
  ta_widget_set_spoken (self->next_button, label);
  tooltip = g_strconcat (label, "\n", _ (next->help), NULL);
  gtk_widget_set_tooltip_text (self->next_button, tooltip);
}

static gboolean
has_learner (TaSession *session)
{
  for (int seat = 0; seat < ta_match_count_players (ta_session_get_match (session)); seat++)
    if (ta_session_get_player (session, seat) != NULL &&
        ta_agent_learns (ta_session_get_player (session, seat)->agent))
      return TRUE;
  return FALSE;
}

static char *
tell_details (TaEndCard *self)
{
  g_autofree char *details = ta_ending_tell_details (self->view_model);

  if (!self->was_played_here ||
      ta_game_context_keeps_scores (ta_view_model_get_context (self->view_model)))
    return g_steal_pointer (&details);
  return g_strjoin (" ", details,
                    has_learner (ta_view_model_get_session (self->view_model))
                        ? _ ("A trial game: the AI forgets it when you leave.")
                        : _ ("A trial game, so not in your scores."),
                    NULL);
}

static void
refresh (GtkWidget *widget)
{
  TaEndCard *self = TA_END_CARD (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  gboolean ended = !ta_session_agent_can_move (session);
  g_autofree char *title = ta_ending_describe (self->view_model);
  gboolean shown = title != NULL && !self->dismissed && (ended || !ta_session_is_running (session));
  gboolean triumph = shown && ta_ending_is_triumph (self->view_model);

  gtk_widget_set_visible (self->card, shown);
  if (!shown)
    return;
  ta_widget_set_class (self->card, "triumph", triumph);
  gtk_widget_set_visible (self->medal, triumph);
  gtk_label_set_label (self->title, title);
  ta_label_take (self->body, tell_details (self));
  gtk_widget_set_visible (self->review_button, ended);
  gtk_widget_set_visible (self->new_button, ended);
  gtk_widget_set_visible (self->close_button, ended);
  gtk_widget_set_visible (self->continue_button, !ended);
  offer_next_opponent (self);
}

static void
on_next (TaEndCard *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  GPtrArray *agents = ta_game_context_get_agents (ta_view_model_get_context (self->view_model));
  const TaAgent *next = find_next_opponent (self);
  int seat = find_agents_seat (session);

  /* The new game comes first, so that the one just won keeps its opponent. */
  gtk_widget_activate_action (GTK_WIDGET (self), "game.new", NULL);
  for (guint i = 0; i < agents->len; i++)
    if (TA_PLAYER (g_ptr_array_index (agents, i))->agent == next) {
      ta_session_set_player (session, seat, g_ptr_array_index (agents, i));
      break;
    }
}

static void
on_dismissed (TaEndCard *self)
{
  self->dismissed = TRUE;
  refresh (GTK_WIDGET (self));
}

static void
on_moved (TaEndCard *self)
{
  self->was_played_here = TRUE;
}

static void
on_match_changed (TaEndCard *self)
{
  self->dismissed = FALSE;
}

void
ta_end_card_set_view_model (TaEndCard *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_connect (ta_view_model_get_session (view_model), "match-changed", on_match_changed, self);
  ta_connect (ta_view_model_get_session (view_model), "moved", on_moved, self);
}

void
ta_end_card_offer_no_opponent (TaEndCard *self)
{
  self->offers_no_opponent = TRUE;
}

static void
ta_end_card_class_init (TaEndCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("play/end-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, card);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, medal);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, title);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, body);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, review_button);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, new_button);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, continue_button);
  gtk_widget_class_bind_template_child (widget_class, TaEndCard, close_button);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
}

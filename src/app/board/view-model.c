#include "app/board/view-model.h"

#include <glib/gi18n.h>

#include "app/widgets/object.h"
#include "app/widgets/wake.h"
#include "core/reasons.h"
#include "util/format.h"

/* While an agent plays on, text changes at most this often. */
#define BUSY_MILLISECONDS 100
#define RACING_SECONDS 0.3

struct _TaViewModel {
  GObject parent_instance;
  TaSession *session;
  TaGameContext *context;
  const TaGameView *view;
  TaExplanation *explanation;
  TaExplanation *advice; /* The same, but kept when the game ends. */
  gboolean has_picked;
  TaMove picked;
  TaMove picked_before; /* In the same position, or else the same as `picked`. */
  TaPosition picked_in;
  char *regret;
  guint regret_cursor; /* The moves played when it was last still true. */
  TaPointing pointing;
  gboolean lists_terms;
  gboolean hides_seat[TA_MAX_PLAYERS];
  gboolean shows_seen;
  gboolean stands_in;
  guint notify_source;
  gint64 last_notified;
};

G_DEFINE_FINAL_TYPE (TaViewModel, ta_view_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint pointed_signal;

static void
notify (gpointer data)
{
  TaViewModel *self = data;

  self->notify_source = 0;
  self->last_notified = g_get_monotonic_time ();
  g_signal_emit (self, changed_signal, 0);
}

static void
on_session_changed (TaViewModel *self)
{
  gint64 waited = (g_get_monotonic_time () - self->last_notified) / G_TIME_SPAN_MILLISECOND;
  gint64 delay = ta_session_is_running (self->session) ? MAX (BUSY_MILLISECONDS - waited, 0) : 0;
  guint subject;

  if (!ta_session_get_watched (self->session) ||
      !ta_session_get_subject (self->session, &subject) ||
      ta_session_get_error (self->session) != NULL)
    g_clear_pointer (&self->explanation, ta_explanation_unref);
  if (!ta_session_get_watched (self->session)) {
    g_clear_pointer (&self->advice, ta_explanation_unref);
    g_clear_pointer (&self->regret, g_free);
  }
  if (self->notify_source == 0)
    self->notify_source = g_timeout_add_once ((guint) delay, notify, self);
}

static void
on_explained (TaViewModel *self)
{
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  self->explanation = ta_explanation_ref (ta_session_get_explanation (self->session));
  g_clear_pointer (&self->advice, ta_explanation_unref);
  self->advice = ta_explanation_ref (self->explanation);
}

/* Whether the latest answer was advice about the move that a person has just made. The match
 * records a judge only if that advice weighed the move itself. */
static gboolean
was_advised (TaViewModel *self, const TaMatch *match)
{
  const TaPlay *play = &ta_match_now (match)->play;
  guint before = ta_match_get_cursor (match) - 1;
  TaPosition seen;

  if (play->agent != NULL || self->advice == NULL)
    return FALSE;
  if (ta_explanation_find (self->advice, play->move) != NULL)
    return play->judge != NULL;
  seen = ta_game_view (ta_match_get_game (match), &ta_match_get_step (match, before)->position,
                       ta_match_get_turn_at (match, before));
  return memcmp (seen.bytes, self->advice->question.position.bytes, sizeof seen.bytes) == 0;
}

/* In a duel the line stays through the opponent's reply. */
static void
on_moved (TaViewModel *self)
{
  const TaMatch *match = ta_view_model_get_match (self);
  const TaPlay *play = &ta_match_now (match)->play;

  self->regret_cursor = ta_match_get_cursor (match);
  /* It outlasts only the opponent's reply. */
  if (!ta_session_is_duel (self->session) || play->agent == NULL ||
      ta_session_get_player (self->session,
                             ta_match_get_turn_at (match, self->regret_cursor - 1)) == NULL)
    g_clear_pointer (&self->regret, g_free);
  if (!was_advised (self, match))
    return;
  self->regret = ta_explanation_tell_regret (self->advice, play->move);
  if (!ta_view_model_get_shows_seen (self) &&
      ta_explanation_fault_lies_ahead (self->advice, play->move) &&
      ta_explanation_margin (self->advice, ta_explanation_find (self->advice, play->move)) >=
          TA_MARGIN_WORSE)
    self->regret = ta_join_sentences (self->regret, g_strdup (_ ("Undo it to see why.")));
}

static void
on_match_changed (TaViewModel *self)
{
  if (self->regret_cursor != ta_match_get_cursor (ta_view_model_get_match (self)))
    g_clear_pointer (&self->regret, g_free);
  /* Stop previewing a move, since that would hide the move just made. Pointing at a term can go on,
   * since it makes sense on any board. */
  if (self->pointing.kind != TA_POINTING_AT_TERM)
    self->pointing.kind = TA_POINTING_NOWHERE;
}

TaSession *
ta_view_model_get_session (TaViewModel *self)
{
  return self->session;
}

const TaMatch *
ta_view_model_get_match (TaViewModel *self)
{
  return ta_session_get_match (self->session);
}

gboolean
ta_view_model_get_shows_seen (TaViewModel *self)
{
  return self->shows_seen;
}

void
ta_view_model_show_seen (TaViewModel *self)
{
  self->shows_seen = TRUE;
}

void
ta_view_model_stand_in_for_judge (TaViewModel *self)
{
  self->stands_in = TRUE;
}

gboolean
ta_view_model_stands_in_for_judge (TaViewModel *self)
{
  return self->stands_in;
}

const TaGameView *
ta_view_model_get_view (TaViewModel *self)
{
  return self->view;
}

TaExplanation *
ta_view_model_get_explanation (TaViewModel *self)
{
  TaExplanation *live = ta_view_model_get_live_explanation (self);

  return live != NULL ? live : self->explanation;
}

TaExplanation *
ta_view_model_get_live_explanation (TaViewModel *self)
{
  return ta_session_get_watched (self->session) ? ta_session_get_explanation (self->session) : NULL;
}

TaExplanation *
ta_view_model_get_current_explanation (TaViewModel *self)
{
  gboolean is_to_move = ta_session_get_thinker_seat (self->session) ==
                        ta_match_get_turn (ta_view_model_get_match (self));

  return is_to_move ? ta_view_model_get_live_explanation (self) : NULL;
}

/* NULL unless the user has picked a rival for this explanation. */
static const TaCandidate *
find_picked (TaViewModel *self, const TaExplanation *explanation)
{
  if (!self->has_picked || self->picked == explanation->move ||
      memcmp (self->picked_in.bytes, explanation->question.position.bytes,
              sizeof self->picked_in.bytes) != 0)
    return NULL;
  return ta_explanation_find (explanation, self->picked);
}

/* The move that the person played here and took back, unless that is the choice. */
static const TaCandidate *
find_undone (TaViewModel *self, const TaExplanation *explanation)
{
  const TaMatch *match = ta_view_model_get_match (self);
  guint cursor = ta_match_get_cursor (match);
  TaPlay undone;

  if (cursor == ta_match_get_length (match) ||
      explanation != ta_view_model_get_current_explanation (self))
    return NULL;
  undone = ta_match_get_play (match, cursor + 1);
  return undone.agent == NULL && undone.move != explanation->move
             ? ta_explanation_find (explanation, undone.move)
             : NULL;
}

/* The rival that the user asked about, by picking it or by taking it back; or NULL. */
static const TaCandidate *
find_asked_about (TaViewModel *self, const TaExplanation *explanation)
{
  const TaCandidate *picked = find_picked (self, explanation);

  if (picked != NULL || ta_view_model_get_shows_seen (self) ||
      explanation->move != explanation->candidates[0].move)
    return picked;
  return find_undone (self, explanation);
}

const TaCandidate *
ta_view_model_get_rival (TaViewModel *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self);
  const TaCandidate *asked;

  if (explanation == NULL)
    return NULL;
  asked = find_asked_about (self, explanation);
  if (asked != NULL)
    return asked;
  /* An agent that slips on purpose does not choose its first candidate. */
  if (explanation->move != explanation->candidates[0].move)
    return explanation->candidates;
  return ta_explanation_usual_rival (explanation);
}

void
ta_view_model_pick_rival (TaViewModel *self, TaMove move)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self);

  if (explanation == NULL)
    return;
  self->picked_before = find_picked (self, explanation) != NULL ? self->picked : move;
  self->has_picked = TRUE;
  self->picked = move;
  self->picked_in = explanation->question.position;
  on_session_changed (self);
}

const TaCandidate *
ta_view_model_get_earlier_rival (TaViewModel *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self);

  return explanation != NULL && find_picked (self, explanation) != NULL
             ? ta_explanation_find (explanation, self->picked_before)
             : NULL;
}

char *
ta_view_model_tell_reason (TaViewModel *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self);
  const TaCandidate *asked = find_asked_about (self, explanation);

  return asked != NULL ? ta_explanation_tell_against (explanation, asked->move)
                       : g_strdup (explanation->summary);
}

const char *
ta_view_model_get_regret (TaViewModel *self)
{
  return self->regret;
}

gboolean
ta_view_model_plays_on (TaViewModel *self)
{
  return ta_session_is_running (self->session) && ta_session_agent_can_move (self->session) &&
         ta_session_get_player (self->session,
                                ta_match_get_turn (ta_view_model_get_match (self))) != NULL;
}

gboolean
ta_view_model_is_racing (TaViewModel *self)
{
  return ta_view_model_plays_on (self) && !ta_session_is_duel (self->session) &&
         ta_session_get_interval (self->session) < RACING_SECONDS;
}

void
ta_view_model_hide_thinker (TaViewModel *self, int seat)
{
  self->hides_seat[seat] = TRUE;
}

guint
ta_view_model_list_thinkers (TaViewModel *self, TaPlayer **players)
{
  int seats = ta_match_count_players (ta_view_model_get_match (self));
  guint count = 0;

  for (int seat = 0; seat < seats; seat++) {
    TaPlayer *thinker = ta_session_get_player (self->session, seat);

    if (thinker == NULL && (seats == 1 || ta_session_get_coached (self->session)))
      thinker = ta_session_get_advisor (self->session);
    if (thinker != NULL && !self->hides_seat[seat] && (count == 0 || players[0] != thinker))
      players[count++] = thinker;
  }
  return count;
}

TaPlayer *
ta_view_model_find_thinker (TaViewModel *self, const TaAgent *agent)
{
  TaPlayer *players[TA_MAX_PLAYERS];

  for (guint i = ta_view_model_list_thinkers (self, players); i-- > 0;)
    if (players[i]->agent == agent)
      return players[i];
  return NULL;
}

const char *
ta_view_model_name_thinker (TaViewModel *self, const TaQuestion *question)
{
  const TaPlayer *thinker = ta_session_get_thinker (self->session);

  if (question == NULL || (thinker->agent == question->agent &&
                           ta_settings_equal (thinker->settings, question->settings)))
    return thinker->name;
  return _ (question->agent->title);
}

/* Who has played in this seat, or who sits there if nobody has. In a game for one it is always who
 * sits there, since they take over the score so far. */
static TaMovers
find_players (TaViewModel *self, int seat)
{
  const TaMatch *match = ta_view_model_get_match (self);
  TaPlayer *seated = ta_session_get_player (self->session, seat);
  TaMovers movers = ta_match_find_movers (
      match, seat, ta_match_count_players (match) == 2 ? ta_match_get_length (match) : 0);

  /* Step has the coach move for the person, whose game it still is. */
  if (seated == NULL && ta_session_get_coached (self->session) && !movers.several_agents &&
      movers.agent == ta_session_get_advisor (self->session)->agent)
    return (TaMovers){ .person = TRUE };
  /* A seat that was handed over to an agent is no longer the person's alone. */
  if (seated != NULL && movers.person && movers.agent != NULL)
    return (TaMovers){ .agent = movers.agent, .name = _ ("You + AI") };
  if (movers.person || movers.agent != NULL)
    return movers;
  return seated != NULL ? (TaMovers){ .agent = seated->agent, .name = seated->name }
                        : (TaMovers){ .person = TRUE };
}

int
ta_view_model_find_person (TaViewModel *self)
{
  gboolean is_first = find_players (self, 0).person;

  return is_first == find_players (self, 1).person ? -1 : !is_first;
}

static const char *
name_players (TaViewModel *self, int seat)
{
  TaMovers players = find_players (self, seat);

  if (players.person)
    return _ ("You");
  if (players.several_agents)
    return _ (ta_match_get_game (ta_view_model_get_match (self))->seats[seat].title);
  return players.name != NULL ? players.name : _ (players.agent->title);
}

const char *
ta_view_model_name_seat (TaViewModel *self, int seat)
{
  const TaMatch *match = ta_view_model_get_match (self);

  if (ta_match_count_players (match) == 2 &&
      g_str_equal (name_players (self, 0), name_players (self, 1)))
    return _ (ta_match_get_game (match)->seats[seat].title);
  return name_players (self, seat);
}

const TaPointing *
ta_view_model_get_pointing (TaViewModel *self)
{
  return &self->pointing;
}

void
ta_view_model_point (TaViewModel *self, TaPointing pointing)
{
  self->pointing = pointing;
  g_signal_emit (self, pointed_signal, 0);
}

gboolean
ta_view_model_get_lists_terms (TaViewModel *self)
{
  return self->lists_terms;
}

void
ta_view_model_set_lists_terms (TaViewModel *self, gboolean lists_terms)
{
  self->lists_terms = lists_terms;
  g_signal_emit (self, pointed_signal, 0);
}

static void
follow_page (TaViewModel *self, GtkWidget *page)
{
  ta_session_set_asleep (self->session, !gtk_widget_get_mapped (page));
}

void
ta_view_model_sleep_without (TaViewModel *self, GtkWidget *page)
{
  ta_wake_seated (page, self->session);
  g_signal_connect_object (page, "map", G_CALLBACK (follow_page), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (page, "unmap", G_CALLBACK (follow_page), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
refresh_follower (GtkWidget *widget)
{
  void (*refresh) (GtkWidget *) = g_object_get_data (G_OBJECT (widget), "ta-refresh");

  if (gtk_widget_get_mapped (widget))
    refresh (widget);
}

TaViewModel *
ta_view_model_keep (TaViewModel *self, gpointer widget)
{
  g_object_set_data_full (widget, "ta-view-model", g_object_ref (self), g_object_unref);
  return self;
}

TaViewModel *
ta_view_model_of (gpointer widget)
{
  return g_object_get_data (widget, "ta-view-model");
}

TaViewModel *
ta_view_model_follow (TaViewModel *self, gpointer widget, void (*refresh) (GtkWidget *widget))
{
  g_object_set_data (widget, "ta-refresh", refresh);
  ta_connect (self, "changed", refresh_follower, widget);
  g_signal_connect_after (widget, "map", G_CALLBACK (refresh_follower), NULL);
  return ta_view_model_keep (self, widget);
}

static void
ta_view_model_finalize (GObject *object)
{
  TaViewModel *self = TA_VIEW_MODEL (object);

  g_clear_handle_id (&self->notify_source, g_source_remove);
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  g_clear_pointer (&self->advice, ta_explanation_unref);
  g_free (self->regret);
  g_object_unref (self->session);
  g_clear_object (&self->context);
  G_OBJECT_CLASS (ta_view_model_parent_class)->finalize (object);
}

static void
ta_view_model_class_init (TaViewModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_view_model_finalize;
  changed_signal = ta_signal_new (klass, "changed");
  pointed_signal = ta_signal_new (klass, "pointed");
}

static void
ta_view_model_init (TaViewModel *self)
{
}

TaViewModel *
ta_view_model_new (TaSession *session, const TaGameView *view)
{
  TaViewModel *self = g_object_new (TA_TYPE_VIEW_MODEL, NULL);

  self->session = g_object_ref (session);
  self->view = view;
  ta_connect (session, "changed", on_session_changed, self);
  ta_connect (session, "explained", on_explained, self);
  ta_connect (session, "moved", on_moved, self);
  ta_connect (session, "match-changed", on_match_changed, self);
  return self;
}

TaViewModel *
ta_view_model_new_for_context (TaGameContext *context, const TaGameView *view)
{
  TaViewModel *self = ta_view_model_new (ta_game_context_get_session (context), view);

  self->context = g_object_ref (context);
  return self;
}

TaGameContext *
ta_view_model_get_context (TaViewModel *self)
{
  return self->context;
}

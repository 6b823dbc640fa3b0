#include "core/session.h"

#include <math.h>

#include "core/worker.h"

/* Whether agents move by themselves. */
typedef enum {
  PAUSED,
  PAUSED_UNTIL_PERSON_MOVES,
  RUNNING,
} Pace;

struct _TaSession {
  GObject parent_instance;
  TaMatch *match;
  TaWorker *worker;
  TaPlayer *players[TA_MAX_PLAYERS];
  TaPlayer *advisor;
  GSignalGroup *thinker_signals;
  gboolean coached;
  gboolean watched;
  gboolean asleep;

  TaExplanation *explanation;
  GError *error;
  gboolean thinking;
  guint asked_about;  /* The subject of those three. */
  gboolean deepening; /* The answer ran out of time, and the worker goes on while no move is due. */

  Pace pace;
  guint steps_due;
  double interval;
  gint64 last_move_time;
  guint pace_source;
};

G_DEFINE_FINAL_TYPE (TaSession, ta_session, G_TYPE_OBJECT)

static guint explained_signal;
static guint failed_signal;
static guint person_moving_signal;
static guint player_changed_signal;
static guint moved_signal;
static guint redone_signal;
static guint match_changed_signal;
static guint changed_signal;

static void advance (TaSession *self);

static TaPlayer *
player_to_move (TaSession *self)
{
  return self->players[ta_match_get_turn (self->match)];
}

static gboolean
has_two_players (TaSession *self)
{
  return ta_match_count_players (self->match) == 2;
}

static gboolean
is_advising (TaSession *self)
{
  return player_to_move (self) == NULL && (self->coached || !has_two_players (self));
}

static gboolean
looks_back (TaSession *self)
{
  return player_to_move (self) == NULL && !self->coached && ta_session_is_duel (self);
}

static gboolean
move_is_due (TaSession *self)
{
  return self->steps_due > 0 || (self->pace == RUNNING && player_to_move (self) != NULL);
}

static void
forget_answer (TaSession *self)
{
  ta_worker_cancel (self->worker);
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  g_clear_error (&self->error);
  self->thinking = self->deepening = FALSE;
}

static void
after_move (TaSession *self)
{
  guint subject;

  self->last_move_time = g_get_monotonic_time ();
  if (!ta_session_get_subject (self, &subject) || subject != self->asked_about)
    forget_answer (self);
  advance (self);
  g_signal_emit (self, moved_signal, 0);
  g_signal_emit (self, match_changed_signal, 0);
}

static void
after_match_change (TaSession *self)
{
  self->steps_due = 0;
  self->last_move_time = g_get_monotonic_time ();
  forget_answer (self);
  advance (self);
  g_signal_emit (self, match_changed_signal, 0);
}

static gboolean
on_pace (gpointer data)
{
  TaSession *self = data;

  self->pace_source = 0;
  advance (self);
  return G_SOURCE_REMOVE;
}

static void
start_thinking (TaSession *self, guint subject)
{
  TaPlayer *thinker = ta_session_get_thinker (self);
  g_auto (TaQuestion) question =
      ta_match_ask_at (self->match, subject, thinker->agent, thinker->settings);

  self->thinking = TRUE;
  self->asked_about = subject;
  ta_worker_ask (self->worker, &question);
}

/* After an answer that ran out of time, thinks on while no move is due. It stops when a move is
 * due, which then plays the deepest answer so far. It never deepens the answer for a move that was
 * already played. */
static void
deepen_while_idle (TaSession *self)
{
  gboolean idle = !move_is_due (self) && self->asked_about == ta_match_get_cursor (self->match);

  if (self->deepening && !idle) {
    ta_worker_cancel (self->worker);
    self->deepening = FALSE;
  } else if (idle && !self->deepening && !self->thinking && self->explanation != NULL &&
             self->explanation->out_of_time) {
    ta_worker_ask_unhurried (self->worker, &self->explanation->question);
    self->deepening = TRUE;
  }
}

/* Does whatever the state calls for next. Every change ends here. */
static void
advance (TaSession *self)
{
  double waited = (double) (g_get_monotonic_time () - self->last_move_time) / G_USEC_PER_SEC;
  guint subject;

  g_clear_handle_id (&self->pace_source, g_source_remove);
  g_signal_group_set_target (self->thinker_signals, ta_session_get_thinker (self));
  if (!ta_session_can_step (self))
    self->steps_due = 0;
  deepen_while_idle (self);

  if (self->error != NULL) {
    /* The same question would fail again. */
  } else if (self->asleep || !ta_session_get_subject (self, &subject) ||
             (!self->watched && !move_is_due (self))) {
    forget_answer (self);
  } else if (self->explanation == NULL && !self->thinking) {
    start_thinking (self, subject);
  } else if (!self->thinking && move_is_due (self) && ta_session_can_step (self)) {
    if (self->steps_due > 0 || waited >= self->interval) {
      self->steps_due -= self->steps_due > 0;
      ta_match_play_as (self->match, ta_session_get_thinker (self), self->explanation);
      after_move (self);
      return;
    }
    self->pace_source =
        g_timeout_add ((guint) ceil (1000 * (self->interval - waited)), on_pace, self);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_explained (TaSession *self, TaExplanation *explanation, gboolean final)
{
  /* Drafts that were held back together can arrive in any order. */
  if (!final && self->explanation != NULL &&
      (self->explanation->depth > explanation->depth ||
       (self->deepening && self->explanation->depth == explanation->depth)))
    return;
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  self->explanation = ta_explanation_ref (explanation);
  self->thinking = !final && !self->deepening;
  self->deepening = self->deepening && !final;
  g_signal_emit (self, explained_signal, 0);
  advance (self);
}

static void
on_failed (TaSession *self, const GError *error)
{
  forget_answer (self);
  self->error = g_error_copy (error);
  self->steps_due = 0;
  if (player_to_move (self) != NULL)
    self->pace = PAUSED;
  g_signal_emit (self, failed_signal, 0);
  advance (self);
}

static void
on_thinker_retuned (TaSession *self)
{
  g_signal_emit (self, player_changed_signal, 0);
  forget_answer (self);
  advance (self);
}

const TaMatch *
ta_session_get_match (TaSession *self)
{
  return self->match;
}

/* If there are moves to redo, the agent waits for the person. Its next move would erase them. */
static void
start_duel (TaSession *self)
{
  gboolean can_redo = ta_match_get_cursor (self->match) < ta_match_get_length (self->match);

  if (can_redo && (self->asleep || player_to_move (self) != NULL))
    self->pace = PAUSED_UNTIL_PERSON_MOVES;
  else
    self->pace = self->asleep ? PAUSED : RUNNING;
}

void
ta_session_set_match (TaSession *self, TaMatch *match)
{
  gboolean was_duel = ta_session_is_duel (self);

  ta_match_free (self->match);
  self->match = match;
  if (ta_session_is_duel (self))
    start_duel (self);
  else if (was_duel)
    self->pace = PAUSED;
  after_match_change (self);
}

void
ta_session_give_knowledge (TaSession *self, const TaAgent *agent, int player, GBytes *knowledge)
{
  ta_match_give_knowledge (self->match, agent, player, knowledge);
  after_match_change (self);
}

void
ta_session_replace_knowledge (TaSession *self, const TaAgent *agent, int player, GBytes *knowledge)
{
  ta_match_give_knowledge_from_start (self->match, agent, player, knowledge);
  after_match_change (self);
}

TaPlayer *
ta_session_get_player (TaSession *self, int player)
{
  return self->players[player];
}

static gboolean
has_agent_seated (TaSession *self)
{
  for (int player = 0; player < ta_match_count_players (self->match); player++)
    if (self->players[player] != NULL)
      return TRUE;
  return FALSE;
}

void
ta_session_note_help (TaSession *self)
{
  if (ta_match_get_credit (self->match).helped)
    return;
  ta_match_add_credit (self->match, (TaCredit){ .helped = TRUE });
  g_signal_emit (self, match_changed_signal, 0);
}

static void
seat (TaSession *self, int player, TaPlayer *agent)
{
  TaPlayer *thinker = ta_session_get_thinker (self);
  gboolean was_duel = ta_session_is_duel (self);

  g_set_object (&self->players[player], agent);
  if (agent != NULL && agent->agent->advises && !(self->coached && has_two_players (self)))
    g_set_object (&self->advisor, agent);
  if (thinker != ta_session_get_thinker (self) || has_two_players (self))
    forget_answer (self);
  self->steps_due = 0;
  if (ta_session_is_duel (self) && !was_duel)
    start_duel (self);
  else if (!ta_session_is_duel (self) && (was_duel || !has_agent_seated (self)))
    self->pace = PAUSED;
}

void
ta_session_set_player (TaSession *self, int player, TaPlayer *agent)
{
  if (agent != self->players[player])
    g_signal_emit (self, player_changed_signal, 0);
  seat (self, player, agent);
  advance (self);
}

TaPlayer *
ta_session_get_advisor (TaSession *self)
{
  return self->advisor;
}

void
ta_session_set_advisor (TaSession *self, TaPlayer *advisor)
{
  g_set_object (&self->advisor, advisor);
  forget_answer (self);
  advance (self);
}

gboolean
ta_session_is_duel (TaSession *self)
{
  return has_two_players (self) && (self->players[0] == NULL) != (self->players[1] == NULL);
}

gboolean
ta_session_get_coached (TaSession *self)
{
  return self->coached;
}

void
ta_session_set_coached (TaSession *self, gboolean coached)
{
  if (coached == self->coached)
    return;
  self->coached = coached;
  forget_answer (self);
  advance (self);
}

int
ta_session_get_thinker_seat (TaSession *self)
{
  return ta_match_get_turn (self->match) ^ looks_back (self);
}

TaPlayer *
ta_session_get_thinker (TaSession *self)
{
  TaPlayer *seated = self->players[ta_session_get_thinker_seat (self)];

  return seated != NULL ? seated : self->advisor;
}

gboolean
ta_session_get_subject (TaSession *self, guint *moves_played)
{
  *moves_played = ta_match_get_cursor (self->match);
  if (!ta_match_has_choice (self->match))
    return FALSE;
  if (!looks_back (self))
    return player_to_move (self) != NULL || is_advising (self);
  while ((*moves_played)-- > 0)
    if (ta_match_get_turn_at (self->match, *moves_played) != ta_match_get_turn (self->match))
      return TRUE;
  return FALSE;
}

gboolean
ta_session_get_watched (TaSession *self)
{
  return self->watched;
}

void
ta_session_set_watched (TaSession *self, gboolean watched)
{
  self->watched = watched;
  advance (self);
}

void
ta_session_set_asleep (TaSession *self, gboolean asleep)
{
  self->asleep = asleep;
  self->pace = PAUSED;
  self->steps_due = 0;
  self->last_move_time = g_get_monotonic_time ();
  if (ta_session_is_duel (self))
    start_duel (self);
  advance (self);
}

gboolean
ta_session_is_idle (TaSession *self)
{
  return !self->asleep && !move_is_due (self);
}

TaExplanation *
ta_session_get_explanation (TaSession *self)
{
  return self->explanation;
}

const GError *
ta_session_get_error (TaSession *self)
{
  return self->error;
}

gboolean
ta_session_is_thinking (TaSession *self)
{
  return self->thinking;
}

gboolean
ta_session_person_can_move (TaSession *self)
{
  return !ta_match_is_over (self->match) &&
         (player_to_move (self) == NULL || !has_two_players (self));
}

gboolean
ta_session_play (TaSession *self, TaMove move)
{
  if (!ta_session_person_can_move (self) ||
      !ta_game_is_legal (ta_match_get_game (self->match), &ta_match_now (self->match)->position,
                         move))
    return FALSE;
  if (!has_two_players (self) && ta_match_has_choice (self->match))
    seat (self, ta_match_get_turn (self->match), NULL);
  if (self->pace == PAUSED_UNTIL_PERSON_MOVES)
    self->pace = RUNNING;
  self->steps_due = 0;
  g_signal_emit (self, person_moving_signal, 0);
  ta_match_play_person (self->match, move, is_advising (self) ? self->explanation : NULL);
  after_move (self);
  return TRUE;
}

void
ta_session_seek (TaSession *self, guint moves_played)
{
  gboolean was_replying = ta_session_is_duel (self) && self->pace != PAUSED;

  self->pace = PAUSED;
  if (moves_played == ta_match_get_cursor (self->match) + 1)
    g_signal_emit (self, redone_signal, 0);
  ta_match_seek (self->match, moves_played);
  if (was_replying)
    start_duel (self);
  after_match_change (self);
}

gboolean
ta_session_find_stop (TaSession *self, int direction, guint *moves_played)
{
  int length = (int) ta_match_get_length (self->match);

  for (int at = (int) ta_match_get_cursor (self->match) + direction; at >= 0 && at <= length;
       at += direction) {
    *moves_played = (guint) at;
    if (!ta_session_is_duel (self) || at == length ||
        self->players[ta_match_get_turn_at (self->match, (guint) at)] == NULL)
      return TRUE;
  }
  return FALSE;
}

gboolean
ta_session_agent_can_move (TaSession *self)
{
  return !ta_match_is_over (self->match) && !ta_match_is_capped (self->match);
}

gboolean
ta_session_can_step (TaSession *self)
{
  return ta_session_agent_can_move (self) && ta_match_has_choice (self->match) &&
         (player_to_move (self) != NULL || is_advising (self));
}

void
ta_session_step (TaSession *self)
{
  /* Having the coach play for you is no reason for the opponent to stop. */
  if (!ta_session_is_duel (self) || player_to_move (self) != NULL)
    self->pace = PAUSED;
  self->steps_due++;
  g_clear_error (&self->error);
  advance (self);
}

gboolean
ta_session_is_stepping (TaSession *self)
{
  return self->steps_due > 0;
}

gboolean
ta_session_is_running (TaSession *self)
{
  return self->pace == RUNNING;
}

void
ta_session_set_running (TaSession *self, gboolean running)
{
  if (running && !has_agent_seated (self))
    seat (self, ta_match_get_turn (self->match), self->advisor);
  if (running)
    g_clear_error (&self->error);
  self->pace = running ? RUNNING : PAUSED;
  self->steps_due = 0;
  advance (self);
}

double
ta_session_get_interval (TaSession *self)
{
  return self->interval;
}

void
ta_session_set_interval (TaSession *self, double seconds)
{
  self->interval = seconds;
  advance (self);
}

static void
ta_session_finalize (GObject *object)
{
  TaSession *self = TA_SESSION (object);

  forget_answer (self);
  g_clear_handle_id (&self->pace_source, g_source_remove);
  g_object_unref (self->thinker_signals);
  g_object_unref (self->worker);
  g_object_unref (self->advisor);
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    g_clear_object (&self->players[player]);
  ta_match_free (self->match);
  G_OBJECT_CLASS (ta_session_parent_class)->finalize (object);
}

static guint
new_signal (const char *name)
{
  return g_signal_new (name, TA_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
ta_session_class_init (TaSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_session_finalize;
  explained_signal = new_signal ("explained");
  failed_signal = new_signal ("failed");
  person_moving_signal = new_signal ("person-moving");
  player_changed_signal = new_signal ("player-changed");
  moved_signal = new_signal ("moved");
  redone_signal = new_signal ("redone");
  match_changed_signal = new_signal ("match-changed");
  changed_signal = new_signal ("changed");
}

static void
ta_session_init (TaSession *self)
{
  self->worker = ta_worker_new ();
  g_signal_connect_swapped (self->worker, "explained", G_CALLBACK (on_explained), self);
  g_signal_connect_swapped (self->worker, "failed", G_CALLBACK (on_failed), self);
  self->thinker_signals = g_signal_group_new (TA_TYPE_PLAYER);
  g_signal_group_connect_swapped (self->thinker_signals, "changed", G_CALLBACK (on_thinker_retuned),
                                  self);
}

TaSession *
ta_session_new (TaMatch *match, TaPlayer *advisor)
{
  TaSession *self = g_object_new (TA_TYPE_SESSION, NULL);

  self->match = match;
  self->advisor = g_object_ref (advisor);
  advance (self);
  return self;
}

#include "core/session.h"

#include <math.h>

#include "core/worker.h"

struct _TaSession {
  GObject parent_instance;
  TaMatch *match;
  TaWorker *worker;
  TaTuning *players[TA_MAX_PLAYERS];
  TaTuning *advisor;
  GSignalGroup *thinker_signals;
  gboolean watched;
  gboolean asleep;

  TaExplanation *explanation;
  gboolean thinking;

  gboolean running;
  guint steps_due;
  double interval;
  gint64 last_move_time;
  guint pace_source;
};

G_DEFINE_FINAL_TYPE (TaSession, ta_session, G_TYPE_OBJECT)

static guint explained_signal;
static guint moved_signal;
static guint match_changed_signal;
static guint changed_signal;

static void advance (TaSession *self);

static TaTuning *
player_to_move (TaSession *self)
{
  return self->players[ta_match_get_turn (self->match)];
}

static gboolean
move_is_due (TaSession *self)
{
  return self->steps_due > 0 || (self->running && player_to_move (self) != NULL);
}

static void
forget_answer (TaSession *self)
{
  ta_worker_cancel (self->worker);
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  self->thinking = FALSE;
}

static void
after_move (TaSession *self)
{
  self->last_move_time = g_get_monotonic_time ();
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
start_thinking (TaSession *self)
{
  TaTuning *thinker = ta_session_get_thinker (self);
  g_auto (TaQuestion) question =
      ta_match_ask (self->match, ta_tuning_get_agent (thinker), ta_tuning_get (thinker));

  self->thinking = TRUE;
  ta_worker_ask (self->worker, &question);
}

/* Does whatever the state calls for next. Every change ends here. */
static void
advance (TaSession *self)
{
  double waited = (double) (g_get_monotonic_time () - self->last_move_time) / G_USEC_PER_SEC;

  g_clear_handle_id (&self->pace_source, g_source_remove);
  g_signal_group_set_target (self->thinker_signals, ta_session_get_thinker (self));
  if (!ta_session_agent_can_move (self))
    self->steps_due = 0;

  if (self->asleep || ta_match_is_over (self->match) || (!self->watched && !move_is_due (self))) {
    forget_answer (self);
  } else if (self->explanation == NULL && !self->thinking) {
    start_thinking (self);
  } else if (!self->thinking && move_is_due (self) && ta_session_agent_can_move (self)) {
    if (self->steps_due > 0 || waited >= self->interval) {
      self->steps_due -= self->steps_due > 0;
      ta_match_play_agent (self->match, self->explanation);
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
  if (!final && self->explanation != NULL && self->explanation->depth > explanation->depth)
    return;
  g_clear_pointer (&self->explanation, ta_explanation_unref);
  self->explanation = ta_explanation_ref (explanation);
  self->thinking = !final;
  g_signal_emit (self, explained_signal, 0);
  advance (self);
}

static void
on_thinker_retuned (TaSession *self)
{
  forget_answer (self);
  advance (self);
}

const TaMatch *
ta_session_get_match (TaSession *self)
{
  return self->match;
}

void
ta_session_set_match (TaSession *self, TaMatch *match)
{
  ta_match_free (self->match);
  self->match = match;
  after_match_change (self);
}

void
ta_session_give_knowledge (TaSession *self, const TaAgent *agent, int player, GBytes *knowledge)
{
  ta_match_give_knowledge (self->match, agent, player, knowledge);
  after_match_change (self);
}

TaTuning *
ta_session_get_player (TaSession *self, int player)
{
  return self->players[player];
}

static gboolean
has_agent_seated (TaSession *self)
{
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    if (self->players[player] != NULL)
      return TRUE;
  return FALSE;
}

static void
seat (TaSession *self, int player, TaTuning *agent)
{
  TaTuning *thinker = ta_session_get_thinker (self);

  g_set_object (&self->players[player], agent);
  if (agent != NULL && ta_tuning_get_agent (agent)->advises)
    g_set_object (&self->advisor, agent);
  if (thinker != ta_session_get_thinker (self))
    forget_answer (self);
  self->steps_due = 0;
  self->running = self->running && has_agent_seated (self);
}

void
ta_session_set_player (TaSession *self, int player, TaTuning *agent)
{
  seat (self, player, agent);
  advance (self);
}

TaTuning *
ta_session_get_thinker (TaSession *self)
{
  return player_to_move (self) != NULL ? player_to_move (self) : self->advisor;
}

gboolean
ta_session_get_watched (TaSession *self)
{
  return self->watched;
}

void
ta_session_set_watched (TaSession *self, gboolean watched)
{
  /* A peek is help too. On the opening position there is nothing to give away yet, and the
   * panel has to be hidden at some point for a fair game to begin. */
  if (self->watched && !watched && self->explanation != NULL &&
      ta_match_get_cursor (self->match) > 0) {
    ta_match_add_credit (self->match, (TaCredit){ .helped = TRUE });
    g_signal_emit (self, match_changed_signal, 0);
  }
  self->watched = watched;
  advance (self);
}

void
ta_session_set_asleep (TaSession *self, gboolean asleep)
{
  self->asleep = asleep;
  ta_session_set_running (self, FALSE);
}

TaExplanation *
ta_session_get_explanation (TaSession *self)
{
  return self->explanation;
}

gboolean
ta_session_is_thinking (TaSession *self)
{
  return self->thinking;
}

gboolean
ta_session_play (TaSession *self, TaMove move)
{
  if (!ta_game_is_legal (ta_match_get_game (self->match), &ta_match_now (self->match)->position,
                         move))
    return FALSE;
  seat (self, ta_match_get_turn (self->match), NULL);
  ta_match_add_credit (self->match, (TaCredit){ .helped = self->watched });
  ta_match_play_person (self->match, move, self->explanation);
  after_move (self);
  return TRUE;
}

void
ta_session_seek (TaSession *self, guint moves_played)
{
  self->running = FALSE;
  ta_match_seek (self->match, moves_played);
  after_match_change (self);
}

gboolean
ta_session_agent_can_move (TaSession *self)
{
  return !ta_match_is_over (self->match) && !ta_match_is_capped (self->match);
}

void
ta_session_step (TaSession *self)
{
  self->running = FALSE;
  self->steps_due++;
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
  return self->running;
}

void
ta_session_set_running (TaSession *self, gboolean running)
{
  if (running && !has_agent_seated (self))
    seat (self, ta_match_get_turn (self->match), self->advisor);
  self->running = running;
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
  moved_signal = new_signal ("moved");
  match_changed_signal = new_signal ("match-changed");
  changed_signal = new_signal ("changed");
}

static void
ta_session_init (TaSession *self)
{
  self->worker = ta_worker_new ();
  g_signal_connect_swapped (self->worker, "explained", G_CALLBACK (on_explained), self);
  self->thinker_signals = g_signal_group_new (TA_TYPE_TUNING);
  g_signal_group_connect_swapped (self->thinker_signals, "changed", G_CALLBACK (on_thinker_retuned),
                                  self);
}

TaSession *
ta_session_new (TaMatch *match, TaTuning *advisor)
{
  TaSession *self = g_object_new (TA_TYPE_SESSION, NULL);

  self->match = match;
  self->advisor = g_object_ref (advisor);
  advance (self);
  return self;
}

#include "review/comparison.h"

#include <glib/gi18n.h>

#include "core/worker.h"

typedef enum {
  UNASKED,
  AGREED,
  DIFFERED,
} Outcome;

/* A round with answers still to come. */
typedef struct {
  TaRound round;
  TaQuestion questions[TA_SIDES];
} Job;

struct _TaComparison {
  GObject parent_instance;
  TaSession *session;
  TaPlayer *sides[TA_SIDES];
  TaWorker *worker;
  GQueue jobs; /* The worker has the first. */
  Job *done;
  GError *error;        /* Why the latest round has no answer. */
  GByteArray *outcomes; /* For each move of the match. */
  gconstpointer match;  /* Only to tell it from the next. */
  gboolean stale;       /* The agents have still to be asked about the board. */
  int deepened;         /* The side of `done` that the idle worker goes on with, or TA_SIDES. */
};

G_DEFINE_FINAL_TYPE (TaComparison, ta_comparison, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  for (int side = 0; side < TA_SIDES; side++) {
    ta_question_clear (&job->questions[side]);
    g_clear_pointer (&job->round.explanations[side], ta_explanation_unref);
  }
  g_free (job);
}

static void
stop_worker (TaComparison *self)
{
  ta_worker_cancel (self->worker);
  self->deepened = TA_SIDES;
}

static void
drop_jobs (TaComparison *self)
{
  stop_worker (self);
  g_queue_clear_full (&self->jobs, free_job);
}

static void
answer (TaRound *round, int side, TaExplanation *explanation)
{
  round->explanations[side] = ta_explanation_ref (explanation);
  round->moves[side] = explanation->move;
}

/* TA_SIDES once both have answered. */
static int
find_open_side (const Job *job)
{
  int side = 0;

  while (side < TA_SIDES &&
         (job->questions[side].agent == NULL || job->round.explanations[side] != NULL))
    side++;
  return side;
}

/* Whether the moves are the same, or the second agent likes both equally. */
static gboolean
agrees (const TaRound *round)
{
  const TaExplanation *explanation = round->explanations[1];
  const TaCandidate *other = ta_explanation_find (explanation, round->moves[0]);

  return round->moves[0] == round->moves[1] ||
         (other != NULL && other->bound == TA_BOUND_EXACT &&
          ta_value_lead (ta_explanation_find (explanation, explanation->move)->value,
                         other->value) == 0);
}

static void
record (TaComparison *self, Job *job)
{
  while (self->outcomes->len <= job->round.played)
    g_byte_array_append (self->outcomes, &(guint8){ UNASKED }, 1);
  self->outcomes->data[job->round.played] = agrees (&job->round) ? AGREED : DIFFERED;
  g_clear_pointer (&self->done, free_job);
  g_clear_error (&self->error);
  self->done = job;
}

/* The side that the session is already asking about this board, or TA_SIDES. That answer is reused,
 * because it is the one that gets played. Under a time limit, asking again could give another. */
static int
find_thinker (TaComparison *self)
{
  guint subject;
  int side = 0;

  if (!ta_session_get_watched (self->session) ||
      !ta_session_get_subject (self->session, &subject) ||
      subject != ta_match_get_cursor (ta_session_get_match (self->session)))
    return TA_SIDES;
  while (side < TA_SIDES && self->sides[side] != ta_session_get_thinker (self->session))
    side++;
  return side;
}

/* Whether the round on show is the newest, and no move is due that would need the processors. */
static gboolean
is_idle (TaComparison *self)
{
  guint cursor = ta_match_get_cursor (ta_session_get_match (self->session));

  return ta_session_is_idle (self->session) && self->jobs.length == 0 && self->done != NULL &&
         self->done->round.played < self->outcomes->len &&
         (self->sides[0] == NULL || self->done->round.played == cursor);
}

/* While idle, the session's thinker goes on to its set depth. The other agent must do the same, or
 * the comparison would be unfair. */
static void
deepen_while_idle (TaComparison *self)
{
  if (!is_idle (self) && self->deepened < TA_SIDES)
    stop_worker (self);
  for (int side = 0; side < TA_SIDES && self->deepened == TA_SIDES && is_idle (self); side++) {
    const TaExplanation *explanation = self->done->round.explanations[side];

    if (explanation != NULL && explanation->out_of_time && side != find_thinker (self)) {
      ta_worker_ask_unhurried (self->worker, &self->done->questions[side]);
      self->deepened = side;
    }
  }
}

static void
take_deeper_answer (TaComparison *self, TaExplanation *explanation, gboolean final)
{
  TaRound *round = &self->done->round;

  if (!final && explanation->depth <= round->explanations[self->deepened]->depth)
    return;
  ta_explanation_unref (round->explanations[self->deepened]);
  answer (round, self->deepened, explanation);
  self->outcomes->data[round->played] = agrees (round) ? AGREED : DIFFERED;
  if (final)
    self->deepened = TA_SIDES;
  deepen_while_idle (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
work (TaComparison *self)
{
  Job *job;

  stop_worker (self);
  while ((job = g_queue_peek_head (&self->jobs)) != NULL && find_open_side (job) == TA_SIDES)
    record (self, g_queue_pop_head (&self->jobs));
  if (job != NULL)
    ta_worker_ask (self->worker, &job->questions[find_open_side (job)]);
  deepen_while_idle (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (TaComparison *self, TaExplanation *explanation, gboolean final)
{
  const TaMatch *match = ta_session_get_match (self->session);
  Job *job = g_queue_peek_head (&self->jobs);

  if (job == NULL)
    take_deeper_answer (self, explanation, final);
  if (job == NULL || !final)
    return;
  answer (&job->round, find_open_side (job), explanation);
  work (self);
  /* As with the panel, there is nothing to give away before the first move or after the last. */
  if (ta_match_get_cursor (match) > 0 && !ta_match_is_over (match))
    ta_session_note_help (self->session);
}

static void
on_failed (TaComparison *self, const GError *error)
{
  drop_jobs (self);
  g_clear_pointer (&self->done, free_job);
  g_clear_error (&self->error);
  self->error = g_error_copy (error);
  g_signal_emit (self, changed_signal, 0);
}

/* NULL unless both sides have a choice to make there. */
static Job *
new_job (TaComparison *self, guint played)
{
  const TaMatch *match = ta_session_get_match (self->session);
  const TaGame *game = ta_match_get_game (match);
  const TaPosition *position = &ta_match_get_step (match, played)->position;
  int seat = ta_match_get_turn_at (match, played);
  Job *job;

  if (!ta_game_has_choice (game, position))
    return NULL;
  for (int side = 0; side < TA_SIDES; side++)
    if (self->sides[side] != NULL && !ta_agent_can_sit (self->sides[side]->agent, game, seat))
      return NULL;
  job = g_new0 (Job, 1);
  job->round = (TaRound){ played, ta_game_view (game, position, seat) };
  for (int side = 0; side < TA_SIDES; side++)
    if (self->sides[side] != NULL)
      job->questions[side] =
          ta_match_ask_at (match, played, self->sides[side]->agent, self->sides[side]->settings);
  return job;
}

static void
push (TaComparison *self, Job *job)
{
  g_queue_push_tail (&self->jobs, job);
  if (self->jobs.length == 1)
    work (self);
}

static void
ask_agents (TaComparison *self)
{
  TaExplanation *decision = ta_session_get_explanation (self->session);
  int thinker = find_thinker (self);
  Job *job;

  if (!self->stale || self->sides[0] == NULL)
    return;
  if (thinker < TA_SIDES && ta_session_get_error (self->session) != NULL) {
    self->stale = FALSE;
    on_failed (self, ta_session_get_error (self->session));
    return;
  }
  if (thinker < TA_SIDES &&
      (decision == NULL || ta_session_is_thinking (self->session) ||
       !ta_settings_equal (decision->question.settings, self->sides[thinker]->settings)))
    return;
  self->stale = FALSE;
  job = new_job (self, ta_match_get_cursor (ta_session_get_match (self->session)));
  if (job == NULL)
    return;
  if (thinker < TA_SIDES)
    answer (&job->round, thinker, decision);
  /* A slow agent beside a fast one finishes its round, and skips those that went by meanwhile. */
  if (!ta_session_is_running (self->session))
    drop_jobs (self);
  if (self->jobs.length > 1)
    free_job (g_queue_pop_tail (&self->jobs));
  push (self, job);
}

static void
start_over (TaComparison *self)
{
  drop_jobs (self);
  g_clear_pointer (&self->done, free_job);
  g_clear_error (&self->error);
  g_byte_array_set_size (self->outcomes, 0);
  self->match = ta_session_get_match (self->session);
  self->stale = TRUE;
  ask_agents (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_match_changed (TaComparison *self)
{
  self->stale = TRUE;
  if (self->match != ta_session_get_match (self->session))
    start_over (self);
  else
    ask_agents (self);
}

static void
on_explained (TaComparison *self)
{
  self->stale |= find_thinker (self) < TA_SIDES;
  ask_agents (self);
}

static void
on_moved (TaComparison *self)
{
  const TaMatch *match = ta_session_get_match (self->session);
  const TaPlay *play = &ta_match_now (match)->play;
  guint cursor = ta_match_get_cursor (match);
  Job *job = self->sides[0] == NULL && play->agent == NULL ? new_job (self, cursor - 1) : NULL;

  /* This move has erased the moves that could be redone. Their rounds are dropped too. */
  while (self->jobs.tail != NULL && ((Job *) self->jobs.tail->data)->round.played >= cursor)
    free_job (g_queue_pop_tail (&self->jobs));
  if (self->jobs.length == 0)
    stop_worker (self);
  g_byte_array_set_size (self->outcomes, MIN (self->outcomes->len, cursor));
  if (job == NULL)
    return;
  job->round.moves[0] = play->move;
  push (self, job);
}

TaComparison *
ta_comparison_new (TaSession *session, TaPlayer *first, TaPlayer *second)
{
  TaComparison *self = g_object_new (TA_TYPE_COMPARISON, NULL);

  self->session = g_object_ref (session);
  g_set_object (&self->sides[0], first);
  g_set_object (&self->sides[1], second);
  for (int side = first == NULL; side < TA_SIDES; side++)
    g_signal_connect_object (self->sides[side], "changed", G_CALLBACK (start_over), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (ask_agents), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (deepen_while_idle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "explained", G_CALLBACK (on_explained), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "match-changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  start_over (self);
  return self;
}

const TaRound *
ta_comparison_get_round (TaComparison *self)
{
  return self->done != NULL ? &self->done->round : NULL;
}

const GError *
ta_comparison_get_error (TaComparison *self)
{
  return self->error;
}

gboolean
ta_comparison_is_thinking (TaComparison *self)
{
  return self->jobs.length > 0 || (self->stale && self->sides[0] != NULL);
}

TaTally
ta_comparison_get_tally (TaComparison *self)
{
  TaTally tally = { 0 };

  for (guint played = 0; played < self->outcomes->len; played++) {
    tally.rounds += self->outcomes->data[played] != UNASKED;
    tally.agreed += self->outcomes->data[played] == AGREED;
  }
  return tally;
}

char *
ta_round_tell (const TaRound *round, const char *name)
{
  const TaExplanation *explanation = round->explanations[1];
  const TaAgent *agent = explanation->question.agent;
  const TaCandidate *other = ta_explanation_find (explanation, round->moves[0]);
  g_autofree char *move = ta_explanation_name_move (explanation, round->moves[0]);
  g_autofree char *own = ta_explanation_name_move (explanation, round->moves[1]);
  guint better = 0;

  if (round->moves[0] == round->moves[1])
    return g_strdup_printf (_ ("Both choose %s."), move);
  if (agrees (round))
    return g_strdup_printf (_ ("%s likes %s just as well as %s."), name, move, own);
  for (guint i = 0; other != NULL && i < explanation->n_candidates; i++)
    better += ta_value_leads (explanation->candidates[i].value, other->value);
  if (better == 0 || !ta_agent_rates (agent) || agent->scale.unit == TA_UNIT_WINNING)
    return g_strdup_printf (_ ("%s prefers %s to %s."), name, own, move);
  return g_strdup_printf (_ ("%s prefers %s, and ranks %s number %u of %u."), name, own, move,
                          better + 1, explanation->n_candidates);
}

static void
ta_comparison_finalize (GObject *object)
{
  TaComparison *self = TA_COMPARISON (object);

  drop_jobs (self);
  g_clear_pointer (&self->done, free_job);
  g_clear_error (&self->error);
  g_byte_array_unref (self->outcomes);
  g_object_unref (self->worker);
  g_object_unref (self->session);
  for (int side = 0; side < TA_SIDES; side++)
    g_clear_object (&self->sides[side]);
  G_OBJECT_CLASS (ta_comparison_parent_class)->finalize (object);
}

static void
ta_comparison_class_init (TaComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_comparison_finalize;
  changed_signal = g_signal_new ("changed", TA_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ta_comparison_init (TaComparison *self)
{
  self->outcomes = g_byte_array_new ();
  self->deepened = TA_SIDES;
  self->worker = ta_worker_new ();
  g_signal_connect_swapped (self->worker, "explained", G_CALLBACK (on_answered), self);
  g_signal_connect_swapped (self->worker, "failed", G_CALLBACK (on_failed), self);
}

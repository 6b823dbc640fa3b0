#include "search/montecarlo.h"

#include "search/playouts.h"

#define FIRST_ROUND 25
#define LARGEST_ROUND 250 /* A round of one move cannot be cancelled. */
#define MOST_THREADS 64

typedef struct {
  const TaQuestion *question;
  const TaPlayoutPolicy *policy;
  GCancellable *cancellable;
  const TaBranch *moves;
  guint n_moves;
  guint wanted; /* For each move. */
  float *scores;
  guint8 *facts; /* Those of each move in turn, or NULL if nobody will read them. */

  guint done;
  guint round;   /* The playouts being added. */
  int next_move; /* Atomic. */
} Sampling;

TaRng
ta_playout_rng (const TaQuestion *question, guint number)
{
  TaRng rng = question->rng;

  return ta_rng_for (ta_rng_next (&rng), TA_STREAM_CHANCE, number);
}

static gpointer
facts_of (const Sampling *self, guint move)
{
  return self->facts != NULL ? self->facts + move * self->policy->facts_size : NULL;
}

static gpointer
sample_moves (gpointer data)
{
  Sampling *self = data;
  guint i;

  while ((i = (guint) g_atomic_int_add (&self->next_move, 1)) < self->n_moves &&
         !g_cancellable_is_cancelled (self->cancellable))
    self->policy->play_out (self->question, self->moves[i].move, self->done, self->round,
                            self->scores + (gsize) i * self->wanted + self->done,
                            facts_of (self, i));
  return NULL;
}

/* Each score has its own place, so the threads change nothing but the time. */
static void
play_round (Sampling *self, guint round, guint n_threads)
{
  GThread *threads[MOST_THREADS];
  guint n_helpers = CLAMP (MIN (n_threads, self->n_moves), 1, MOST_THREADS) - 1;

  self->round = MIN (round, self->wanted - self->done);
  self->next_move = 0;
  for (guint i = 0; i < n_helpers; i++)
    threads[i] = g_thread_new ("playouts", sample_moves, self);
  sample_moves (self);
  for (guint i = 0; i < n_helpers; i++)
    g_thread_join (threads[i]);
  self->done += self->round;
}

static TaExplanation *
explain (const Sampling *self, gboolean choice_only, gint64 start)
{
  TaExplanation *explanation = ta_explanation_new_for (self->question, self->moves, self->n_moves);

  for (guint i = 0; i < self->n_moves; i++) {
    double sum = 0;

    for (guint playout = 0; playout < self->done; playout++)
      sum += self->scores[(gsize) i * self->wanted + playout];
    explanation->candidates[i].value = sum / self->done;
    if (self->facts != NULL)
      explanation->candidates[i].facts =
          ta_explanation_keep (explanation, facts_of (self, i), self->policy->facts_size);
  }
  ta_explanation_rank (explanation);
  explanation->milliseconds = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  if (!choice_only)
    ta_playouts_record (explanation, self->moves, self->scores, self->wanted, self->done,
                        self->policy->swing (self->question));
  if (self->facts != NULL)
    self->policy->give_reasons (explanation);
  return explanation;
}

TaExplanation *
ta_montecarlo_decide (const TaQuestion *question, const TaThinking *thinking,
                      const TaPlayoutPolicy *policy, const TaBranch *moves, guint count)
{
  gint64 start = g_get_monotonic_time ();
  guint wanted = (guint) ta_settings_get_int (question->settings, "playouts");
  g_autofree float *scores = g_new (float, (gsize) count *wanted);
  g_autofree guint8 *facts = thinking->choice_only ? NULL : g_malloc0_n (count, policy->facts_size);
  Sampling self = { question, policy, thinking->cancellable, moves, count, wanted, scores, facts };

  while (TRUE) {
    guint round = thinking->publish != NULL ? self.done / 2 : LARGEST_ROUND;
    g_autoptr (TaExplanation) draft = NULL;

    play_round (&self, CLAMP (round, FIRST_ROUND, LARGEST_ROUND), thinking->threads);
    if (g_cancellable_is_cancelled (thinking->cancellable))
      return NULL;
    if (self.done == wanted)
      return explain (&self, thinking->choice_only, start);
    if (thinking->publish != NULL) {
      draft = explain (&self, thinking->choice_only, start);
      thinking->publish (draft, thinking->publish_data);
    }
  }
}

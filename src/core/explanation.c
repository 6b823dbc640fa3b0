#include "core/explanation.h"

#include <glib/gi18n.h>

#include "util/format.h"

TaExplanation *
ta_explanation_new_for (const TaQuestion *question, const TaBranch *moves, guint count)
{
  TaExplanation *self = g_atomic_rc_box_new0 (TaExplanation);

  g_assert (count > 0);
  self->question = ta_question_copy (question);
  self->move = moves[0].move;
  self->n_candidates = count;
  self->candidates = g_new0 (TaCandidate, count);
  for (guint i = 0; i < count; i++)
    self->candidates[i].move = moves[i].move;
  return self;
}

TaExplanation *
ta_explanation_new (const TaQuestion *question)
{
  TaBranch moves[TA_MAX_BRANCHES];

  return ta_explanation_new_for (question, moves,
                                 question->game->moves (&question->position, moves));
}

TaExplanation *
ta_explanation_new_lottery (const TaQuestion *question, const TaThinking *thinking,
                            const TaBranch *moves, guint count)
{
  TaRng rng = question->rng;
  const TaBranch *drawn = &moves[ta_rng_below (&rng, count)];
  TaExplanation *self = thinking->choice_only ? ta_explanation_new_for (question, drawn, 1)
                                              : ta_explanation_new (question);

  for (guint i = 0; i < self->n_candidates; i++)
    for (guint entered = 0; entered < count; entered++)
      if (self->candidates[i].move == moves[entered].move)
        self->candidates[i].value = 1.0 / count;
  ta_explanation_rank (self);
  ta_explanation_choose (self, drawn->move);
  return self;
}

TaExplanation *
ta_explanation_copy (const TaExplanation *self)
{
  TaExplanation *copy = g_atomic_rc_box_dup (sizeof *self, (TaExplanation *) self);

  copy->question = ta_question_copy (&self->question);
  copy->summary = g_strdup (self->summary);
  copy->candidates = g_memdup2 (self->candidates, self->n_candidates * sizeof (TaCandidate));
  copy->standings = g_memdup2 (self->standings, self->n_standings * sizeof (TaStanding));
  if (self->details != NULL)
    g_bytes_ref (self->details);
  if (self->kept != NULL)
    g_ptr_array_ref (self->kept);
  return copy;
}

TaExplanation *
ta_explanation_ref (TaExplanation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TaExplanation *self = data;

  ta_question_clear (&self->question);
  g_free (self->summary);
  g_free (self->candidates);
  g_free (self->standings);
  g_clear_pointer (&self->details, g_bytes_unref);
  g_clear_pointer (&self->kept, g_ptr_array_unref);
}

void
ta_explanation_unref (TaExplanation *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gpointer
ta_explanation_keep (TaExplanation *self, gconstpointer data, gsize size)
{
  gpointer copy = g_memdup2 (data, size);

  if (self->kept == NULL)
    self->kept = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->kept, copy);
  return copy;
}

double
ta_value_lead (double a, double b)
{
  return ta_value_leads (a, b) || ta_value_leads (b, a) ? a - b : 0;
}

void
ta_explanation_rank (TaExplanation *self)
{
  for (guint i = 1; i < self->n_candidates; i++) {
    TaCandidate candidate = self->candidates[i];
    guint place = i;

    for (; place > 0 && ta_value_lead (candidate.value, self->candidates[place - 1].value) > 0;
         place--)
      self->candidates[place] = self->candidates[place - 1];
    self->candidates[place] = candidate;
  }
  self->move = self->candidates[0].move;
}

void
ta_explanation_choose (TaExplanation *self, TaMove move)
{
  const TaCandidate *place = ta_explanation_find (self, move);
  TaCandidate chosen = *place;

  memmove (self->candidates + 1, self->candidates,
           (gsize) (place - self->candidates) * sizeof chosen);
  self->candidates[0] = chosen;
  self->move = move;
}

gconstpointer
ta_explanation_get_details (const TaExplanation *self, const TaDetailsType *type)
{
  if (self->details == NULL || self->question.agent->details != type)
    return NULL;
  return g_bytes_get_data (self->details, NULL);
}

const TaCandidate *
ta_explanation_find (const TaExplanation *self, TaMove move)
{
  for (guint i = 0; i < self->n_candidates; i++)
    if (self->candidates[i].move == move)
      return &self->candidates[i];
  return NULL;
}

char *
ta_explanation_name_move (const TaExplanation *self, TaMove move)
{
  if (self->hides_choice && move == self->move)
    /* Translators: stands for a move's name in any part of a sentence, so it must not inflect */
    return g_strdup (_ ("the best move"));
  return self->question.game->name_move (&self->question.position, move);
}

char *
ta_explanation_tell_forced (const TaExplanation *self)
{
  g_autofree char *move = ta_explanation_name_move (self, self->move);

  return g_strdup_printf (_ ("%s is the only legal move."), move);
}

char *
ta_explanation_tell_tie (const TaExplanation *self)
{
  g_autofree char *best = ta_explanation_name_move (self, self->move);
  g_autofree char *second = ta_explanation_name_move (self, self->candidates[1].move);

  return g_strdup_printf (
      _ ("%s and %s are a tie, so it takes the one that comes first in its list: %s."), best,
      second, best);
}

char *
ta_describe_risk (double chance, gboolean assumes_worst)
{
  g_autofree char *percent = ta_format_percent (chance);

  if (assumes_worst)
    return g_strdup (chance > 0 ? _ ("can lose") : _ ("safe"));
  /* Translators: the chance of losing, such as "10% risk" */
  return g_strdup_printf (_ ("%s risk"), percent);
}

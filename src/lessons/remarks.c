#include "lessons/remarks.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "lessons/second-try.h"
#include "util/format.h"

/* A run in Matrix is told by its slots, and one of those may be a right answer. */
static gboolean
gives_answer_away (const TaSolution *self, const char *text)
{
  for (guint i = 0; i < self->decision->n_candidates; i++) {
    TaMove move = self->decision->candidates[i].move;
    g_autofree char *name = ta_explanation_name_move (self->decision, move);

    if (ta_solution_accepts_move (self, move) && strstr (text, name) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* What a second try leaves. NULL unless the judge counts in chances of winning. */
static char *
tell_chance (const TaSolution *self, TaMove move)
{
  const TaCandidate *tried = ta_explanation_find (self->weighed, move);
  g_autofree char *name = ta_explanation_name_move (self->weighed, move);
  g_autofree char *chance = NULL;

  if (tried == NULL || self->weighed->question.agent->scale.unit != TA_UNIT_WINNING)
    return NULL;
  chance = ta_format_percent (tried->value);
  return g_strdup_printf (_ ("%s leaves a %s chance of winning."), name, chance);
}

/* Whether the move's fault is on the very next board, and is not just a chance or a result. */
static gboolean
has_plain_fault (const TaSolution *self, TaMove move)
{
  const TaScale *scale = &self->decision->question.agent->scale;
  const TaCandidate *tried = ta_explanation_find (self->decision, move);

  return tried != NULL && !ta_scale_is_chance (scale) && !ta_scale_knows_results (scale) &&
         ta_explanation_margin (self->decision, tried) > TA_MARGIN_TOSS_UP &&
         ta_explanation_names_fault (self->decision, tried) &&
         !ta_explanation_risk_decides (self->decision, tried) &&
         !ta_explanation_fault_lies_ahead (self->decision, move);
}

gboolean
ta_solution_shows_catch (const TaSolution *self, TaMove move)
{
  return has_plain_fault (self, move) && has_plain_fault (self, self->first_try);
}

static char *
tell_first_fault (const TaSolution *self, const char *drawback)
{
  g_autofree char *name = ta_explanation_name_move (self->decision, self->first_try);

  return g_strdup_printf (_ ("The trouble with %s, the move in the game: %s."), name, drawback);
}

/* Where the panel goes on to speak of the accepted try, the verdict speaks of the first. */
static char *
tell_second_hit (const TaSolution *self, TaMove move)
{
  g_autofree char *drawback =
      ta_solution_shows_catch (self, move)
          ? ta_explanation_tell_drawback (self->decision,
                                          ta_explanation_find (self->decision, self->first_try))
          : NULL;

  return ta_join_sentences (ta_second_try_tell (self->weighed, self->first_try, move),
                            drawback != NULL ? tell_first_fault (self, drawback)
                                             : tell_chance (self, move));
}

char *
ta_solution_tell_hit (const TaSolution *self, TaMove move)
{
  g_autofree char *name = ta_explanation_name_move (self->decision, move);
  g_autofree char *choice = ta_explanation_name_move (self->decision, self->decision->move);

  if (self->is_second_try)
    return tell_second_hit (self, move);
  /* The panel is about to explain the agent's move, and not the one that was given. */
  return move != self->decision->move
             ? g_strdup_printf (_ ("%s is just as good as its choice, %s."), name, choice)
             : g_strdup ("");
}

/* `drawback` may be NULL. */
static char *
tell_second_miss (const TaSolution *self, TaMove move, const char *drawback)
{
  g_autofree char *name = ta_explanation_name_move (self->weighed, move);
  g_autofree char *verdict = ta_second_try_tell (self->weighed, self->first_try, move);
  const char *aim;

  if (drawback == NULL || gives_answer_away (self, drawback))
    return ta_join_sentences (g_steal_pointer (&verdict), tell_chance (self, move));
  /* What its weights are for would send the student looking for a fault that is not there. */
  if (!ta_explanation_names_fault (self->decision, ta_explanation_find (self->decision, move)))
    return g_strjoin (" ", verdict,
                      _ ("It has no plain fault, so this one is hard to judge by eye."), NULL);
  /* Odds for a few moves on cannot be followed without the plans, which are still covered. */
  if (ta_explanation_fault_lies_ahead (self->decision, move))
    return g_strjoin (" ", verdict,
                      _ ("The trouble comes a few moves later. You will see it with the answer."),
                      NULL);
  /* The hint comes next, and would repeat it word for word. */
  if (move != self->first_try && strstr (self->sayings[TA_SAYING_HINT], drawback) != NULL)
    return g_strjoin (" ", verdict, _ ("It has the same trouble as the move in the game."), NULL);
  verdict =
      ta_join_sentences (verdict, g_strdup_printf (_ ("The trouble with %s: %s."), name, drawback));
  /* A network has no aim that would explain its taste. */
  if (self->decision->question.agent->network != NULL &&
      ta_explanation_faults_style (self->decision, move))
    return g_steal_pointer (&verdict);
  aim = ta_explanation_find (self->decision, move)->aim;
  return g_strjoin ("\n\n", verdict, aim, NULL);
}

char *
ta_solution_tell_miss (const TaSolution *self, TaMove move)
{
  const TaExplanation *decision = self->decision;
  const TaAgent *agent = decision->question.agent;
  const TaCandidate *candidate = ta_explanation_find (decision, move);
  g_autofree char *name = ta_explanation_name_move (decision, move);
  g_autofree char *drawback = ta_explanation_hint_at_drawback (decision, move);
  guint better = 0;

  if (self->is_second_try)
    return tell_second_miss (self, move, drawback);
  if (drawback != NULL && !gives_answer_away (self, drawback))
    /* Translators: a move that was guessed, and what speaks against it */
    return g_strdup_printf (_ ("Not %s: %s."), name, drawback);
  if (candidate == NULL || ta_scale_is_chance (&agent->scale) || candidate->bound != TA_BOUND_EXACT)
    return g_strdup_printf (_ ("%s is not the agent’s choice."), name);
  for (guint i = 0; i < decision->n_candidates; i++)
    better += (guint) ta_value_leads (decision->candidates[i].value, candidate->value);
  return g_strdup_printf (ngettext ("Not %s: the agent finds %u move better.",
                                    "Not %s: the agent finds %u moves better.", better),
                          name, better);
}

/* Without it, what is said against the other moves can sound like praise for the first one. Chances
 * of winning speak for themselves. */
char *
ta_solution_hint_at_second_try (const TaSolution *self)
{
  char *own = ta_explanation_hint_at_choice (self->decision);
  g_autofree char *drawback = ta_explanation_hint_at_drawback (self->decision, self->first_try);

  if (own != NULL || drawback == NULL ||
      ta_scale_is_chance (&self->decision->question.agent->scale) ||
      gives_answer_away (self, drawback))
    return own;
  return tell_first_fault (self, drawback);
}

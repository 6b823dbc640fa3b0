#include "search/random-agent.h"

#include <glib/gi18n.h>

#include "core/explanation.h"

static char *
summarise (const TaExplanation *explanation)
{
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);

  if (explanation->n_candidates == 1)
    return g_strdup_printf (_ ("%s is the only legal move."), move);
  return g_strdup_printf (
      _ ("%s, picked at random. Every legal move had the same chance: 1 in %u."), move,
      explanation->n_candidates);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking)
{
  TaExplanation *explanation = ta_explanation_new (question);
  TaRng rng = question->rng;

  explanation->candidates[ta_rng_below (&rng, explanation->n_candidates)].value = 1;
  ta_explanation_rank (explanation);

  explanation->values_are_odds = TRUE;
  for (guint i = 0; i < explanation->n_candidates; i++)
    explanation->candidates[i].value = 1.0 / explanation->n_candidates;
  if (!thinking->choice_only)
    explanation->summary = summarise (explanation);
  return explanation;
}

const TaAgent ta_random_agent = {
  .id = "random",
  .title = N_ ("Random"),
  .help = N_ ("Picks any legal move, without thinking. It is the score to beat."),
  .decide = decide,
};

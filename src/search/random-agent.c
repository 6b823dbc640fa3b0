#include "search/random-agent.h"

#include <glib/gi18n.h>

#include "core/explanation.h"

static char *
summarise (const TaExplanation *explanation)
{
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);

  if (explanation->n_candidates == 1)
    return ta_explanation_tell_forced (explanation);
  return g_strdup_printf (
      _ ("%s, picked at random. Every legal move had the same chance: 1 in %u."), move,
      explanation->n_candidates);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = question->game->moves (&question->position, moves);
  TaExplanation *explanation = ta_explanation_new_lottery (question, thinking, moves, count);

  if (!thinking->choice_only)
    explanation->summary = summarise (explanation);
  return explanation;
}

const TaAgent ta_random_agent = {
  .id = "random",
  .title = N_ ("Random"),
  .help = N_ ("Picks any legal move, without thinking. Any other AI should do better."),
  .scale = { TA_UNIT_ODDS },
  .decide = decide,
};

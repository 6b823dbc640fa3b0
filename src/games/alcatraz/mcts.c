/* Monte Carlo tree search in Alcatraz, for either side. Its playouts are random. */
#include "games/alcatraz/agents.h"

#include "games/alcatraz/fate.h"
#include "games/alcatraz/reasons.h"
#include "search/mcts-agent.h"

static gboolean
wins (const TaPosition *position, TaMove move)
{
  TaPrison prison = *ta_prison (position);

  return ta_prison_fate_after (prison, move).caught == (prison.turn == TA_GUARDS);
}

/* What the move does now, as a search of one move would say it. A longer line proves nothing. */
static char *
tell_choice (const TaExplanation *explanation)
{
  TaCandidate choice = explanation->candidates[0];
  TaExplanation alone = *explanation;

  choice.n_steps = 1;
  alone.depth = 1;
  alone.n_candidates = 1;
  alone.candidates = &choice;
  return ta_alcatraz_narrator.tell_choice (&alone);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static const TaMctsRules rules = { .tell_choice = tell_choice, .wins = wins };

  return ta_mcts_decide (question, thinking, &rules);
}

const TaAgent ta_alcatraz_mcts = TA_MCTS_AGENT (TA_UNIT_WINNING, 1000, decide);

/* Monte Carlo tree search in 2048. A result is the points that are still to come. */
#include "games/2048/agents.h"

#include "games/2048/acts.h"
#include "games/2048/facts.h"
#include "games/2048/playout.h"
#include "search/mcts-agent.h"

/* What the move does now. The tree is too uneven to promise a follow-up. */
static char *
tell_choice (const TaExplanation *explanation)
{
  TaExplanation alone = *explanation;

  alone.n_candidates = 1;
  alone.candidates = &(TaCandidate){ .move = explanation->move, .facts = &(Ta2048FollowUp){ 0 } };
  return ta_2048_tell_act (&alone);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static const TaMctsRules rules = { .play_out = ta_2048_play_out, .tell_choice = tell_choice };

  return ta_mcts_decide (question, thinking, &rules);
}

const TaAgent ta_2048_mcts = TA_MCTS_AGENT (TA_UNIT_POINTS, 1000, decide);

/* Monte Carlo tree search in Matrix. Its playouts are greedy, and a result is the final score. */
#include "games/matrix/agents.h"
#include "games/matrix/playout.h"
#include "games/matrix/reasons.h"
#include "search/mcts-agent.h"

/* Every move of a node gets a visit before any gets a second. With all the slots, a first move
 * would look worse the more it was visited, only because poor slots were being tried after it. */
#define SLOTS_BELOW_ROOT 2

static guint
list_moves (const TaPosition *position, gboolean is_root, TaBranch *moves)
{
  return ta_matrix_rank_slots (position, is_root ? TA_MATRIX_SLOTS : SLOTS_BELOW_ROOT, moves);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static const TaMctsRules rules = { .play_out = ta_matrix_finish_greedily,
                                     .list_moves = list_moves,
                                     .tell_choice = ta_matrix_tell_choice };

  return ta_mcts_decide (question, thinking, &rules);
}

const TaAgent ta_matrix_mcts = TA_MCTS_AGENT (TA_UNIT_POINTS, 2500, decide);

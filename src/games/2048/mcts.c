/* Monte Carlo tree search in 2048. A result is the points that are still to come. */
#include "games/2048/mcts.h"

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

static const TaSettingGroup settings = { .title = N_ ("Search"),
                                         .settings = TA_MCTS_SETTINGS (1000) };

const TaAgent ta_2048_mcts = {
  .id = "mcts",
  .title = TA_MCTS_TITLE,
  .help = TA_MCTS_HELP,
  .settings = (const TaSettingGroup *const[]){ &settings, NULL },
  .presets = ta_mcts_presets,
  .advises = TRUE,
  .scale = { TA_UNIT_POINTS, .grade = ta_mcts_grade, .bar = ta_mcts_bar },
  .details = &ta_mcts_details,
  .decide = decide,
};

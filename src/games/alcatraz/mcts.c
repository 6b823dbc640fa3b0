/* Monte Carlo tree search in Alcatraz, for either side. Its playouts are random. */
#include "games/alcatraz/mcts.h"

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

static const TaSettingGroup settings = { .title = N_ ("Search"),
                                         .settings = TA_MCTS_SETTINGS (1000) };

const TaAgent ta_alcatraz_mcts = {
  .id = "mcts",
  .title = TA_MCTS_TITLE,
  .help = TA_MCTS_HELP,
  .settings = (const TaSettingGroup *const[]){ &settings, NULL },
  .presets = ta_mcts_presets,
  .advises = TRUE,
  .scale = { TA_UNIT_WINNING, .grade = ta_mcts_grade, .bar = ta_mcts_bar },
  .details = &ta_mcts_details,
  .decide = decide,
};

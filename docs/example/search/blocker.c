/* An agent for any game of two who take turns: it leaves the other side as few moves as it can. */
#include "search/blocker.h"

#include <glib/gi18n.h>

#include "core/explanation.h"

static const TaSettingGroup settings = {
  .settings =
      (const TaSetting[]){
          { "stake", TA_SETTING_NUMBER, 10, 0, 100, N_ ("Stake"),
            N_ ("What ending the game is worth: this much for a win, and as little for a loss.") },
          { 0 },
      },
};

static double
rate (const TaQuestion *question, TaMove move)
{
  const TaGame *game = question->game;
  double stake = ta_settings_get (question->settings, "stake");
  TaPosition next = question->position;
  TaResult result;

  game->apply (&next, move);
  if (!ta_game_is_over (game, &next))
    return -(double) ta_game_count_moves (game, &next);
  result = game->result (&next, game->turn (&question->position));
  return result == TA_RESULT_WIN ? stake : result == TA_RESULT_LOSS ? -stake : 0;
}

static char *
summarise (const TaExplanation *explanation)
{
  const TaCandidate *best = explanation->candidates;
  g_autofree char *move = ta_explanation_name_move (explanation, best->move);

  if (explanation->n_candidates == 1)
    return ta_explanation_tell_forced (explanation);
  if (!ta_value_leads (best[0].value, best[1].value))
    return ta_explanation_tell_tie (explanation);
  return g_strdup_printf (_ ("%s hems the other side in most."), move);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaExplanation *explanation = ta_explanation_new (question);

  for (guint i = 0; i < explanation->n_candidates; i++)
    explanation->candidates[i].value = rate (question, explanation->candidates[i].move);
  ta_explanation_rank (explanation);
  explanation->summary = summarise (explanation);
  return explanation;
}

const TaAgent ta_blocker_agent = {
  .id = "blocker",
  .title = N_ ("Blocker"),
  .help = N_ ("Leaves the other side as few moves as it can."),
  .settings = (const TaSettingGroup *const[]){ &settings, NULL },
  .advises = TRUE,
  .decide = decide,
};

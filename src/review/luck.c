#include "review/luck.h"

#include "search/search.h"

/* Every outcome is rated, so each gets only a quick look. */
#define QUICK_PLAYOUTS 10

/* For a move that turns up something hidden. Its value is already the mean over all that could turn
 * up, so the luck is the value afterwards minus that. */
static double
measure_discovery (const TaReview *review, guint played)
{
  const TaGame *game = ta_match_get_game (review->match);
  const TaPosition *after = &ta_match_get_step (review->match, played + 1)->position;
  const TaGradedMove *mark = &review->marks[played];

  if (ta_game_is_over (game, after))
    return ta_value_lead (game->result (after, mark->player) == TA_RESULT_WIN, mark->value);
  if (played + 1 == review->n_marks)
    return 0;
  return ta_value_lead (
      mark[1].player == mark->player ? mark[1].best_value : 1 - mark[1].best_value, mark->value);
}

static double
glance (TaQuestion *question, TaSearch *search, const TaThinking *thinking,
        const TaPosition *position, int player, GError **error)
{
  TaThinking briefly = *thinking;
  g_autoptr (TaExplanation) explanation = NULL;

  question->position = ta_game_view (question->game, position, player);
  if (question->agent->plan != NULL)
    return ta_search_value (search, &question->position, 1, TA_FULL_WINDOW);
  briefly.choice_only = TRUE;
  if (*error == NULL && !ta_game_is_over (question->game, position))
    explanation = ta_decide (question, &briefly, error);
  return explanation != NULL ? explanation->candidates[0].value : 0;
}

static TaPosition
play_recorded (const TaMatch *match, TaPosition position, guint from, guint to)
{
  for (guint played = from; played < to; played++)
    ta_match_get_game (match)->apply (&position, ta_match_get_play (match, played + 1).move);
  return position;
}

/* Chance acts after `rolled` moves, and the player is to move after `next`. */
static double
measure_roll (const TaReview *review, guint rolled, guint next, int player,
              const TaThinking *thinking, GError **error)
{
  const TaMatch *match = review->match;
  const TaGame *game = ta_match_get_game (match);
  TaPosition before =
      play_recorded (match, ta_match_get_step (match, rolled - 1)->position, rolled - 1, rolled);
  g_auto (TaQuestion) question =
      ta_match_ask_at (match, next, review->judge->agent, review->judge->settings);
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = game->outcomes (&before, outcomes);
  double values[TA_MAX_BRANCHES];
  gboolean has_values = FALSE;
  TaSearch search = { 0 };
  double mean = 0;

  if (ta_settings_has (question.settings, "playouts"))
    ta_settings_set (&question.settings, "playouts",
                     MIN (ta_settings_get (question.settings, "playouts"), QUICK_PLAYOUTS));
  if (question.agent->plan != NULL) {
    ta_search_plan (&search, &question, thinking->workspace);
    ta_search_begin (&search, thinking->workspace, 1);
    has_values = rolled == next && search.evaluator->value_outcomes != NULL &&
                 search.evaluator->value_outcomes (&search, &before, outcomes, count, values);
  }
  for (guint i = count; i-- > 0;) {
    if (!has_values) {
      TaPosition position = before;

      game->apply (&position, outcomes[i].move);
      position = play_recorded (match, position, rolled, next);
      values[i] = glance (&question, &search, thinking, &position, player, error);
    }
    mean += outcomes[i].probability * values[i];
  }
  return ta_value_lead (glance (&question, &search, thinking,
                                &ta_match_get_step (match, next)->position, player, error),
                        mean);
}

double
ta_measure_luck (const TaReview *review, guint played, const TaThinking *thinking, GError **error)
{
  const TaMatch *match = review->match;
  const TaGame *game = ta_match_get_game (match);
  int player = review->marks[played].player;
  guint rolled = 0;

  if (game->outcomes == NULL)
    return review->judge->agent->scale.unit == TA_UNIT_WINNING ? measure_discovery (review, played)
                                                               : 0;
  for (guint next = played + 1; next <= review->n_marks; next++) {
    TaPosition after =
        play_recorded (match, ta_match_get_step (match, next - 1)->position, next - 1, next);

    rolled = game->turn (&after) == TA_CHANCE ? next : rolled;
    if (ta_match_get_turn_at (match, next) == player)
      return rolled > 0 ? measure_roll (review, rolled, next, player, thinking, error) : 0;
  }
  return 0;
}

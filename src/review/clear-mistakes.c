#include "review/clear-mistakes.h"

#include "core/reasons.h"

/* An agent that draws lots has no margins, only moves that it might pick. */
static TaMargin
find_margin (const TaExplanation *decision, TaMove move)
{
  const TaCandidate *candidate = ta_explanation_find (decision, move);

  if (candidate == NULL)
    return TA_MARGIN_FAR_WORSE;
  if (!ta_value_leads (decision->candidates[0].value, candidate->value))
    return TA_MARGIN_BEST;
  return decision->question.agent->scale.unit == TA_UNIT_ODDS
             ? TA_MARGIN_FAR_WORSE
             : ta_explanation_margin (decision, candidate);
}

static TaOpinion
find_opinion (const TaExplanation *decision, const TaGradedMove *mark)
{
  TaMargin played = find_margin (decision, mark->move);

  if (played == TA_MARGIN_BEST)
    return TA_OPINION_LIKES_IT;
  return played >= TA_MARGIN_WORSE && find_margin (decision, mark->best) == TA_MARGIN_BEST
             ? TA_OPINION_AGREES
             : TA_OPINION_DIFFERS;
}

gboolean
ta_review_ask_second_opinion (TaReview *review, const TaThinking *thinking, GError **error)
{
  const TaGame *game = ta_match_get_game (review->match);
  g_autoptr (TaPlayer) familiar =
      game->familiar != NULL ? ta_player_new_from_words (game, game->familiar) : NULL;

  if (familiar == NULL || familiar->agent == review->judge->agent)
    return TRUE;
  review->familiar = familiar->agent;
  if (familiar->agent->knowledge != NULL)
    ta_match_let_watch (review->match, familiar->agent);
  for (guint played = 0; played < review->n_marks; played++) {
    g_auto (TaQuestion) question = { 0 };
    g_autoptr (TaExplanation) decision = NULL;

    if (review->marks[played].grade != TA_GRADE_MISTAKE)
      continue;
    question = ta_match_ask_at (review->match, played, familiar->agent, familiar->settings);
    decision = ta_decide (&question, thinking, error);
    if (decision == NULL)
      return FALSE;
    review->marks[played].opinion = find_opinion (decision, &review->marks[played]);
  }
  return TRUE;
}

TaPlayer *
ta_find_tutor (TaPlayer *judge, const TaGame *game)
{
  g_autoptr (TaPlayer) familiar =
      game->familiar != NULL ? ta_player_new_from_words (game, game->familiar) : NULL;

  return g_object_ref (familiar != NULL && familiar->agent != judge->agent &&
                               ta_agent_rates (familiar->agent)
                           ? familiar
                           : judge);
}

gboolean
ta_review_suits_tutor (const TaReview *review, guint played)
{
  return review->familiar == NULL || !ta_agent_rates (review->familiar) ||
         review->marks[played].opinion == TA_OPINION_AGREES;
}

gboolean
ta_review_leaves_a_choice (const TaReview *review, guint played)
{
  return ta_game_count_moves (ta_match_get_game (review->match),
                              &ta_match_get_step (review->match, played)->position) > 2;
}

/* Higher for a mistake from which more can be learned. */
static int
rate_use (const TaReview *review, guint played)
{
  return 2 * ta_review_leaves_a_choice (review, played) +
         (review->marks[played].opinion == TA_OPINION_AGREES);
}

guint
ta_review_pick_for_another_try (const TaReview *review, int player, gboolean only_by_person,
                                guint *places)
{
  guint count = 0;
  int most_use = 0;

  for (guint played = 0; played < review->n_marks; played++) {
    const TaGradedMove *mark = &review->marks[played];
    int use;

    if (mark->grade != TA_GRADE_MISTAKE || mark->player != player ||
        (only_by_person && ta_match_get_play (review->match, played + 1).agent != NULL))
      continue;
    use = rate_use (review, played);
    if (use > most_use)
      count = 0;
    most_use = MAX (most_use, use);
    if (use == most_use)
      count = ta_review_rank_mistake (review, played, places, count);
  }
  return count;
}

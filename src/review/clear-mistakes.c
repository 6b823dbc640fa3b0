#include "review/clear-mistakes.h"

#include "core/reasons.h"

#define MOST_USE 16
/* A mistake that cost over so many times as much as any listed one is listed too. */
#define TOWERING 5
/* Memory's reasons call so small a gap a toss-up. */
#define TOSS_UP_IN_CHANCE 0.005

static gboolean
might_play (const TaExplanation *decision, TaMove move)
{
  const TaCandidate *candidate = ta_explanation_find (decision, move);

  return candidate != NULL && !ta_value_leads (decision->candidates[0].value, candidate->value);
}

static gboolean
scored_more (const TaExplanation *decision, const TaGradedMove *mark)
{
  return ta_explanation_count_points (decision, mark->move) >
         ta_explanation_count_points (decision, mark->best);
}

/* A habit of the agent's that only pays some moves later convinces nobody. */
static gboolean
is_far_fetched (const TaExplanation *decision, TaMove move)
{
  return ta_explanation_faults_style (decision, move) &&
         ta_explanation_fault_lies_ahead (decision, move);
}

static TaOpinion
find_opinion (const TaExplanation *decision, const TaGradedMove *mark)
{
  const TaCandidate *played = ta_explanation_find (decision, mark->move);

  if (might_play (decision, mark->move))
    return TA_OPINION_LIKES_IT;
  if (!might_play (decision, mark->best))
    return TA_OPINION_DIFFERS;
  if (!ta_agent_rates (decision->question.agent))
    return TA_OPINION_AGREES;
  /* It will grade a second try, and the judge may think little of a move that ties here. */
  return !might_play (decision, decision->candidates[1].move) &&
                 ta_explanation_margin (decision, played) >= TA_MARGIN_WORSE &&
                 ta_explanation_names_fault (decision, played) &&
                 !is_far_fetched (decision, mark->move) && !scored_more (decision, mark)
             ? TA_OPINION_AGREES
             : TA_OPINION_DIFFERS;
}

/* A second try is likely to be the runner-up, and is then told what is wrong with that. */
static gboolean
shows_at_once (const TaExplanation *decision, TaMove played)
{
  return !ta_explanation_fault_lies_ahead (decision, played) &&
         (!ta_agent_rates (decision->question.agent) ||
          ta_explanation_names_fault (decision, &decision->candidates[1]));
}

static gboolean
has_plain_fault (const TaExplanation *decision, TaMove move)
{
  return !ta_explanation_faults_style (decision, move) &&
         !ta_explanation_fault_lies_ahead (decision, move);
}

/* Whether the other move avoids the risk, or makes the points, that the played one is blamed for.
 */
static gboolean
mends_fault (const TaExplanation *decision, const TaCandidate *played, const TaCandidate *other)
{
  return ta_explanation_escapes_risk (decision, played, other) ||
         ta_explanation_makes_missed_points (decision, played->move, other);
}

/* Whether the other move misses the same points, unless a risk is the fault. */
static gboolean
shares_fault (const TaExplanation *decision, const TaCandidate *played, const TaCandidate *other)
{
  double points = ta_explanation_count_points (decision, played->move);

  return !ta_explanation_risk_decides (decision, played) &&
         points < ta_explanation_count_points (decision, decision->move) &&
         ta_explanation_count_points (decision, other->move) <= points;
}

/* A second try can then get no verdict that is at odds with its grade, or that has no reason. */
static gboolean
is_clear_cut (const TaExplanation *decision, TaMove move)
{
  const TaCandidate *played = ta_explanation_find (decision, move);

  if (!decision->question.game->has_plain_judge)
    return FALSE;
  for (guint i = 1; i < decision->n_candidates; i++) {
    const TaCandidate *other = &decision->candidates[i];

    if (other == played)
      continue;
    if (ta_explanation_margin (decision, other) <= TA_MARGIN_CLOSE
            ? shares_fault (decision, played, other)
            : !has_plain_fault (decision, other->move) || mends_fault (decision, played, other))
      return FALSE;
  }
  return TRUE;
}

/* A search's bare choice is many times quicker, and settles most cases. */
static gboolean
ask_about (TaGradedMove *mark, const TaQuestion *question, TaThinking thinking, GError **error)
{
  g_autoptr (TaExplanation) decision = NULL;

  thinking.choice_only = question->agent->plan != NULL;
  decision = ta_decide (question, &thinking, error);
  if (decision != NULL && thinking.choice_only && decision->move != mark->best) {
    mark->opinion = decision->move == mark->move ? TA_OPINION_LIKES_IT : TA_OPINION_DIFFERS;
    return TRUE;
  }
  if (decision != NULL && thinking.choice_only) {
    thinking.choice_only = FALSE;
    ta_explanation_unref (decision);
    decision = ta_decide (question, &thinking, error);
  }
  if (decision == NULL)
    return FALSE;
  mark->opinion = find_opinion (decision, mark);
  mark->is_plain =
      mark->opinion == TA_OPINION_AGREES && !ta_explanation_faults_style (decision, mark->move);
  mark->is_clear_cut = mark->is_plain && is_clear_cut (decision, mark->move);
  mark->shows_at_once = mark->opinion == TA_OPINION_AGREES && shows_at_once (decision, mark->move);
  if (mark->opinion == TA_OPINION_AGREES && ta_agent_rates (question->agent))
    mark->second = g_steal_pointer (&decision);
  return TRUE;
}

/* A missed merge is not the fault if a move that makes it is rated lower still. */
static gboolean
has_worse_way_to_score (const TaExplanation *decision, TaMove played)
{
  double best = ta_explanation_count_points (decision, decision->move);

  for (const TaCandidate *worse = ta_explanation_find (decision, played) + 1;
       worse < decision->candidates + decision->n_candidates; worse++)
    if (ta_explanation_count_points (decision, worse->move) >= best)
      return ta_explanation_count_points (decision, played) < best;
  return FALSE;
}

/* The judge may see a plainer fault than the familiar agent did, such as a lost merge. It then
 * speaks for itself. */
static gboolean
ask_judge (TaReview *review, guint played, const TaThinking *thinking, GError **error)
{
  TaGradedMove *mark = &review->marks[played];
  g_auto (TaQuestion) question =
      ta_match_ask_at (review->match, played, review->judge->agent, review->judge->settings);
  g_autoptr (TaExplanation) decision = ta_decide (&question, thinking, error);

  if (decision == NULL)
    return FALSE;
  if (!has_plain_fault (decision, mark->move) ||
      (has_worse_way_to_score (decision, mark->move) &&
       !ta_explanation_risk_decides (decision, ta_explanation_find (decision, mark->move))))
    return TRUE;
  mark->opinion = TA_OPINION_DIFFERS;
  mark->is_plain = mark->shows_at_once = TRUE;
  mark->is_clear_cut = is_clear_cut (decision, mark->move);
  g_clear_pointer (&mark->second, ta_explanation_unref);
  return TRUE;
}

static TaPlayer *
find_familiar (const TaMatch *match, const TaPlayer *judge)
{
  const TaGame *game = ta_match_get_game (match);
  g_autoptr (TaPlayer) usual = ta_review_find_judge (match);
  g_autoptr (TaPlayer) familiar =
      game->familiar != NULL ? ta_player_new_from_words (game, game->familiar) : NULL;

  return familiar != NULL && judge->agent == usual->agent && judge->agent != familiar->agent
             ? g_steal_pointer (&familiar)
             : NULL;
}

/* Under an estimate, a small loss may be no loss at all. And nobody can be faulted for a toss-up.
 */
static gboolean
is_certain_small_loss (const TaReview *review, guint played)
{
  return review->marks[played].grade == TA_GRADE_GOOD && review->judge->agent->scale.is_exact &&
         review->marks[played].loss > TOSS_UP_IN_CHANCE;
}

static gboolean
find_hidden_faults (TaReview *review, const TaThinking *thinking, GError **error)
{
  for (guint played = 0; played < review->n_marks; played++) {
    g_auto (TaQuestion) question = { 0 };
    g_autoptr (TaExplanation) decision = NULL;

    if (!ta_review_threw_win_away (review, played))
      continue;
    question =
        ta_match_ask_at (review->match, played, review->judge->agent, review->judge->settings);
    decision = ta_decide (&question, thinking, error);
    if (decision == NULL)
      return FALSE;
    review->marks[played].is_hidden =
        ta_explanation_hides_fault (decision, review->marks[played].move);
  }
  return TRUE;
}

gboolean
ta_review_ask_second_opinion (TaReview *review, const TaThinking *thinking, GError **error)
{
  g_autoptr (TaPlayer) familiar = find_familiar (review->match, review->judge);

  if (familiar == NULL)
    return find_hidden_faults (review, thinking, error);
  review->familiar = familiar->agent;
  if (familiar->agent->knowledge != NULL)
    ta_match_let_watch (review->match, familiar->agent);
  for (guint played = 0; played < review->n_marks; played++) {
    g_auto (TaQuestion) question = { 0 };

    if (review->marks[played].grade != TA_GRADE_MISTAKE && !is_certain_small_loss (review, played))
      continue;
    question = ta_match_ask_at (review->match, played, familiar->agent, familiar->settings);
    if (!ask_about (&review->marks[played], &question, *thinking, error))
      return FALSE;
    if (ta_match_get_game (review->match)->has_plain_judge && !review->marks[played].is_plain &&
        review->marks[played].opinion != TA_OPINION_LIKES_IT &&
        !ask_judge (review, played, thinking, error))
      return FALSE;
  }
  return TRUE;
}

TaPlayer *
ta_find_tutor (const TaMatch *match, TaPlayer *judge)
{
  g_autoptr (TaPlayer) familiar = find_familiar (match, judge);

  return g_object_ref (familiar != NULL && ta_agent_rates (familiar->agent) ? familiar : judge);
}

TaPlayer *
ta_find_practice_tutor (const TaMatch *match, TaPlayer *judge)
{
  return ta_match_get_game (match)->has_plain_judge ? g_object_ref (judge)
                                                    : ta_find_tutor (match, judge);
}

gboolean
ta_review_suits_tutor (const TaReview *review, guint played)
{
  return review->familiar == NULL || !ta_agent_rates (review->familiar) ||
         review->marks[played].opinion == TA_OPINION_AGREES;
}

gboolean
ta_review_can_ask_again (const TaReview *review, guint played)
{
  return review->marks[played].loss > 0 && !review->marks[played].is_hidden;
}

gboolean
ta_review_leaves_a_choice (const TaReview *review, guint played)
{
  return ta_game_count_moves (ta_match_get_game (review->match),
                              &ta_match_get_step (review->match, played)->position) > 2;
}

gboolean
ta_review_was_played_for_person (const TaReview *review, guint played)
{
  return ta_match_get_play (review->match, played + 1).agent != NULL &&
         ta_match_find_movers (review->match, review->marks[played].player, review->n_marks).person;
}

gboolean
ta_review_ended_game (const TaReview *review, guint played)
{
  return ta_game_is_over (ta_match_get_game (review->match),
                          &ta_match_get_step (review->match, played + 1)->position);
}

/* A student expects a plain blunder to be listed, however little it cost. */
static gboolean
is_worth_a_try (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];

  return (mark->grade == TA_GRADE_MISTAKE || mark->opinion == TA_OPINION_AGREES) &&
         !ta_review_was_played_for_person (review, played);
}

/* From 0 to MOST_USE, for how much can be learned from a mistake. */
static int
rate_use (const TaReview *review, guint played)
{
  const TaGradedMove *mark = &review->marks[played];

  if (mark->is_hidden)
    return 0;
  return 1 + 8 * ta_review_leaves_a_choice (review, played) + 3 * mark->is_clear_cut +
         2 * mark->is_plain + (mark->opinion == TA_OPINION_AGREES) +
         (mark->shows_at_once || ta_review_threw_win_away (review, played));
}

/* Memory comes back to a position when both players miss, and so does the mistake. */
static gboolean
is_listed_already (const TaReview *review, guint played, const guint *places, guint count)
{
  const TaGradedMove *mark = &review->marks[played];

  for (guint i = 0; i < count; i++) {
    const TaGradedMove *listed = &review->marks[places[i]];

    if (listed->move == mark->move && listed->best == mark->best && listed->value == mark->value &&
        listed->best_value == mark->best_value &&
        !ta_scale_knows_results (&review->judge->agent->scale))
      return TRUE;
  }
  return FALSE;
}

/* Luck falls between the two cards of a turn, so their figures would seem to contradict each other.
 * One gives way if the other is costlier, and as clear. */
static gboolean
gives_way_to (const TaReview *review, guint played, guint other)
{
  return ta_match_count_players (review->match) > 1 && other < review->n_marks &&
         review->marks[other].player == review->marks[played].player &&
         is_worth_a_try (review, other) && rate_use (review, other) >= rate_use (review, played) &&
         review->marks[other].loss > review->marks[played].loss;
}

/* The graph draws the eye to the worst mistake. So if that is left out, it gets a place if it is
 * plain or towers over the list: the first if it is plainer than the one there, and
 * otherwise the last. */
static void
make_room_for_the_worst (const TaReview *review, int player, guint *places)
{
  guint worst = places[0];
  double listed = 0;

  for (guint i = 0; i < TA_REVIEW_EXPLAINED; i++)
    listed = MAX (listed, review->marks[places[i]].loss);
  for (guint played = 0; played < review->n_marks; played++)
    if (review->marks[played].player == player && is_worth_a_try (review, played) &&
        !review->marks[played].is_hidden && review->marks[played].loss > review->marks[worst].loss)
      worst = played;
  if (review->marks[worst].loss <= (review->marks[worst].is_plain ? 1 : TOWERING) * listed)
    return;
  if (review->marks[worst].is_plain && !review->marks[places[0]].is_plain &&
      ta_review_leaves_a_choice (review, worst)) {
    memmove (places + 1, places, (TA_REVIEW_EXPLAINED - 1) * sizeof *places);
    places[0] = worst;
  } else {
    places[TA_REVIEW_EXPLAINED - 1] = worst;
  }
}

static guint
pick_clearest (const TaReview *review, int player, gboolean (*qualifies) (const TaReview *, guint),
               guint *places)
{
  guint count = 0;

  for (int use = MOST_USE; use >= 0; use--) {
    guint costliest[TA_REVIEW_EXPLAINED], found = 0;

    for (guint played = 0; played < review->n_marks; played++)
      if (review->marks[played].player == player && qualifies (review, played) &&
          rate_use (review, played) == use && !gives_way_to (review, played, played + 1) &&
          (played == 0 || !gives_way_to (review, played, played - 1)) &&
          !is_listed_already (review, played, costliest, found))
        found = ta_review_rank_mistake (review, played, costliest, found);
    for (guint i = 0; i < found && count < TA_REVIEW_EXPLAINED; i++)
      places[count++] = costliest[i];
  }
  return count;
}

static gboolean
suits_practice (const TaReview *review, guint played)
{
  return review->marks[played].grade == TA_GRADE_MISTAKE &&
         !ta_review_was_played_for_person (review, played) &&
         ta_review_leaves_a_choice (review, played) &&
         (review->marks[played].is_plain || ta_review_suits_tutor (review, played));
}

guint
ta_review_pick_for_practice (const TaReview *review, int player, guint *places)
{
  return pick_clearest (review, player, suits_practice, places);
}

guint
ta_review_pick_for_another_try (const TaReview *review, int player, guint *places)
{
  guint count = pick_clearest (review, player, is_worth_a_try, places);

  if (count == TA_REVIEW_EXPLAINED)
    make_room_for_the_worst (review, player, places);
  return count;
}

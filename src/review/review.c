#include "review/review.h"

#include <glib/gi18n.h>

#include "review/clear-mistakes.h"
#include "review/luck.h"
#include "util/error.h"
#include "util/statistics.h"

/* A mistake gives up this much of the chance of winning, */
#define MISTAKE_IN_CHANCE 0.05
/* or, since ratings have no scale, this share of what usually lies between best and worst. */
#define MISTAKE_IN_SPREADS 0.5
/* The least share of a distant forecast that a student would take for a mistake. */
#define MISTAKE_IN_FORECAST 0.04
/* A forecast is distant if it is more than this many times the score. */
#define FAR_ABOVE 5
/* So many of a player's losses can be explained. That is a whole game of Matrix. */
#define MOST_REASONS 27

TaPlayer *
ta_review_find_judge (const TaMatch *match)
{
  const TaGame *game = ta_match_get_game (match);

  for (const char *const *usual = game->judges;; usual++) {
    g_autoptr (TaPlayer) judge = ta_player_new_from_words (game, *usual);

    if (usual[1] == NULL || ta_review_check_judge (match, judge, NULL))
      return g_steal_pointer (&judge);
  }
}

gboolean
ta_review_check_judge (const TaMatch *match, const TaPlayer *judge, GError **error)
{
  if (!ta_agent_rates (judge->agent))
    return ta_fail (error, _ ("The agent %s does not rate moves, so it cannot judge them"),
                    judge->agent->id);
  return ta_player_check (judge, &ta_match_now (match)->position, error);
}

/* The bare choice is much quicker, and enough where it gives every move an exact value. */
static TaExplanation *
ask_for_values (const TaQuestion *question, TaThinking thinking, GError **error)
{
  TaExplanation *explanation;
  gboolean enough;

  thinking.choice_only = TRUE;
  explanation = ta_decide (question, &thinking, error);
  if (explanation == NULL)
    return NULL;
  enough = explanation->n_candidates == ta_game_count_moves (question->game, &question->position) ||
           !ta_scale_is_chance (&question->agent->scale);
  for (guint i = 0; i < explanation->n_candidates; i++)
    enough = enough && explanation->candidates[i].bound == TA_BOUND_EXACT;
  if (enough)
    return explanation;
  ta_explanation_unref (explanation);
  thinking.choice_only = FALSE;
  return ta_decide (question, &thinking, error);
}

static void
mark_move (TaReview *self, guint played, const TaThinking *thinking, GError **error)
{
  const TaGame *game = ta_match_get_game (self->match);
  const TaAgent *agent = self->judge->agent;
  TaGradedMove *mark = &self->marks[played];
  g_auto (TaQuestion) question = { 0 };
  g_autoptr (TaExplanation) explanation = NULL;
  const TaCandidate *candidate;

  mark->player = ta_match_get_turn_at (self->match, played);
  mark->move = mark->best = ta_match_get_step (self->match, played + 1)->play.move;
  if (!ta_agent_can_sit (agent, game, mark->player) ||
      !ta_match_has_choice_at (self->match, played))
    return;
  question = ta_match_ask_at (self->match, played, agent, self->judge->settings);
  explanation = ask_for_values (&question, *thinking, error);
  if (explanation == NULL)
    return;
  candidate = ta_explanation_find (explanation, mark->move);
  mark->best = explanation->move;
  mark->best_value = explanation->candidates[0].value;
  mark->spread = mark->best_value - explanation->candidates[explanation->n_candidates - 1].value;
  if (candidate == NULL && agent->rate == NULL)
    return;
  mark->value =
      candidate != NULL ? candidate->value : agent->rate (&question, thinking, mark->move);
  mark->loss = MAX (ta_value_lead (mark->best_value, mark->value), 0);
  mark->grade = ta_game_count_moves (game, &question.position) == 1 ? TA_GRADE_FORCED
                : mark->loss == 0                                   ? TA_GRADE_BEST
                                                                    : TA_GRADE_GOOD;
}

/* The median, because one move that risks the game dwarfs all the others. */
static double
find_usual_spread (const TaReview *self)
{
  g_autoptr (GArray) spreads = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < self->n_marks; i++)
    if (self->marks[i].spread > 0)
      g_array_append_val (spreads, self->marks[i].spread);
  g_array_sort (spreads, ta_compare_numbers);
  return spreads->len > 0 ? g_array_index (spreads, double, spreads->len / 2) : 0;
}

gboolean
ta_review_threw_win_away (const TaReview *self, guint played)
{
  const TaGradedMove *mark = &self->marks[played];

  return ta_scale_knows_results (&self->judge->agent->scale) && mark->best_value > 0 &&
         mark->value < 0;
}

gboolean
ta_review_hastened_loss (const TaReview *self, guint played)
{
  const TaGradedMove *mark = &self->marks[played];

  return ta_scale_is_hasty_loss (&self->judge->agent->scale, mark->best_value, mark->value);
}

static gboolean
is_mistake (const TaReview *self, guint played, double usual_spread)
{
  const TaAgent *judge = self->judge->agent;
  const TaGradedMove *mark = &self->marks[played];

  if (ta_scale_knows_results (&judge->scale))
    return ta_review_threw_win_away (self, played) || ta_review_hastened_loss (self, played);
  if (self->distant_forecast > 0 && mark->loss < MISTAKE_IN_FORECAST * mark->best_value)
    return FALSE;
  return mark->loss >= (judge->scale.unit == TA_UNIT_WINNING ? MISTAKE_IN_CHANCE
                                                             : MISTAKE_IN_SPREADS * usual_spread);
}

/* Where results are known, the last mistake is the one that was never made good. */
static gboolean
is_costlier (const TaReview *self, guint played, guint other)
{
  return ta_scale_knows_results (&self->judge->agent->scale)
             ? played > other
             : self->marks[played].loss > self->marks[other].loss;
}

guint
ta_review_rank_mistake (const TaReview *self, guint played, guint *places, guint count)
{
  guint place = count;

  for (; place > 0 && is_costlier (self, played, places[place - 1]); place--)
    if (place < TA_REVIEW_EXPLAINED)
      places[place] = places[place - 1];
  if (place < TA_REVIEW_EXPLAINED)
    places[place] = played;
  return MIN (count + 1, TA_REVIEW_EXPLAINED);
}

gboolean
ta_review_was_hopeless (const TaReview *self, guint played)
{
  const TaScale *scale = &self->judge->agent->scale;

  return self->marks[played].grade != TA_GRADE_UNRATED &&
         self->marks[played].grade != TA_GRADE_MISTAKE &&
         (scale->unit == TA_UNIT_WINNING || ta_scale_knows_results (scale)) &&
         self->marks[played].best_value <= 0;
}

double
ta_review_find_luck (const TaReview *self, guint played)
{
  const TaGradedMove *mark = &self->marks[played];
  double luck = mark->luck;

  if (self->judge->agent->scale.unit != TA_UNIT_WINNING)
    return luck;
  for (const TaGradedMove *next = mark + 1;
       next < self->marks + self->n_marks && next->player != mark->player; next++)
    luck -= next->luck;
  return CLAMP (luck, -mark->value, 1 - mark->value);
}

static double
find_distant_forecast (const TaReview *self)
{
  double most = 0;

  if (self->judge->agent->scale.unit != TA_UNIT_POINTS ||
      ta_match_get_game (self->match)->n_players > 1)
    return 0;
  for (guint played = 0; played < self->n_marks; played++)
    most = MAX (most, self->marks[played].best_value);
  return most > FAR_ABOVE * (double) ta_match_get_step (self->match, self->n_marks)->scores[0]
             ? most
             : 0;
}

static void
add_up (TaReview *self)
{
  double usual_spread = find_usual_spread (self);

  self->distant_forecast = find_distant_forecast (self);
  for (guint played = 0; played < self->n_marks; played++) {
    TaGradedMove *mark = &self->marks[played];
    TaReviewTotals *totals = &self->totals[mark->player];

    if (mark->grade == TA_GRADE_GOOD && is_mistake (self, played, usual_spread)) {
      mark->grade = TA_GRADE_MISTAKE;
      totals->mistakes++;
      totals->n_costliest =
          ta_review_rank_mistake (self, played, totals->costliest, totals->n_costliest);
    }
    totals->moves += mark->grade != TA_GRADE_UNRATED;
    totals->best += mark->grade == TA_GRADE_BEST || mark->grade == TA_GRADE_FORCED;
    totals->loss += mark->loss;
    totals->luck += mark->luck;
  }
}

static gboolean
is_among (const guint *places, guint count, guint played)
{
  for (guint i = 0; i < count; i++)
    if (places[i] == played)
      return TRUE;
  return FALSE;
}

gboolean
ta_review_is_among_costliest (const TaReview *self, guint played)
{
  const TaReviewTotals *totals = &self->totals[self->marks[played].player];

  return is_among (totals->costliest, totals->n_costliest, played);
}

static gboolean
needs_reason (const TaReview *self, guint played)
{
  const TaReviewTotals *totals = &self->totals[self->marks[played].player];

  if (totals->moves <= MOST_REASONS)
    return self->marks[played].loss > 0;
  if (totals->mistakes <= MOST_REASONS && self->marks[played].grade == TA_GRADE_MISTAKE)
    return TRUE;
  return ta_review_is_among_costliest (self, played) ||
         is_among (totals->to_retry, totals->n_to_retry, played);
}

static gboolean
explain_losses (TaReview *self, const TaThinking *thinking, GError **error)
{
  for (guint played = 0; played < self->n_marks; played++) {
    TaGradedMove *mark = &self->marks[played];
    g_auto (TaQuestion) question = { 0 };

    if (!needs_reason (self, played))
      continue;
    question = ta_match_ask_at (self->match, played, self->judge->agent, self->judge->settings);
    mark->explanation = ta_decide (&question, thinking, error);
    if (mark->explanation == NULL)
      return FALSE;
  }
  return TRUE;
}

TaReview *
ta_review_new (const TaMatch *match, const TaPlayer *judge, int *progress,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  g_autoptr (TaReview) self = g_new0 (TaReview, 1);
  TaThinking thinking = { .workspace = workspace, .cancellable = cancellable };
  const TaGame *game = ta_match_get_game (match);

  self->match = ta_match_copy (match);
  self->judge = ta_player_copy (judge);
  self->n_marks = ta_match_get_length (match);
  self->marks = g_new0 (TaGradedMove, self->n_marks);
  self->has_chance = game->outcomes != NULL || game->deal_hidden != NULL;
  ta_player_drop_time_limit (self->judge);
  if (judge->agent->knowledge != NULL && !ta_agent_learns (judge->agent))
    ta_match_let_watch (self->match, judge->agent);

  /* Backwards, because the luck of a move is measured against the mark of the next. */
  for (guint played = self->n_marks; played-- > 0;) {
    GError *failure = NULL;

    if (!g_cancellable_set_error_if_cancelled (cancellable, &failure))
      mark_move (self, played, &thinking, &failure);
    if (self->has_chance && self->marks[played].grade != TA_GRADE_UNRATED)
      self->marks[played].luck = ta_measure_luck (self, played, &thinking, &failure);
    if (failure != NULL) {
      g_propagate_error (error, failure);
      return NULL;
    }
    if (progress != NULL)
      g_atomic_int_inc (progress);
  }
  add_up (self);
  if (!ta_review_ask_second_opinion (self, &thinking, error))
    return NULL;
  for (int player = 0; player < TA_MAX_PLAYERS; player++)
    self->totals[player].n_to_retry =
        ta_review_pick_for_another_try (self, player, self->totals[player].to_retry);
  if (!explain_losses (self, &thinking, error))
    return NULL;
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
ta_review_free (TaReview *self)
{
  for (guint i = 0; i < self->n_marks; i++) {
    g_clear_pointer (&self->marks[i].explanation, ta_explanation_unref);
    g_clear_pointer (&self->marks[i].second, ta_explanation_unref);
  }
  g_free (self->marks);
  g_object_unref (self->judge);
  ta_match_free (self->match);
  g_free (self);
}

guint
ta_review_find_neighbour (const TaReview *self, guint played, int direction, gboolean only_mistakes)
{
  for (int at = (int) played + direction; at >= 0 && at < (int) self->n_marks; at += direction) {
    const TaGradedMove *mark = &self->marks[at];

    if (mark->player == self->marks[played].player &&
        (only_mistakes ? mark->grade == TA_GRADE_MISTAKE : mark->grade != TA_GRADE_UNRATED))
      return (guint) at;
  }
  return played;
}

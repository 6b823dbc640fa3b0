/* The slot that adds most now, with no thought for the next piece. */
#include <glib/gi18n.h>

#include "games/matrix/agents.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/lines.h"
#include "games/matrix/opening.h"
#include "games/matrix/reasons.h"

static void
weigh_slot (TaCandidate *candidate, const TaEvaluator *evaluator, const TaLines *lines,
            TaPiece piece)
{
  TaWorth gain = ta_gain_worth (ta_lines_gain (lines, (int) candidate->move, piece));
  double raw[TA_MAX_TERMS] = { gain.points, gain.halves * 0.5 };

  if (evaluator->n_terms > TA_MATRIX_OPENING)
    raw[TA_MATRIX_OPENING] = ta_opening_allows (piece, (int) candidate->move);
  candidate->value = 0;
  for (guint term = 0; term < evaluator->n_terms; term++) {
    candidate->shares[term] =
        (TaShare){ raw[term], evaluator->weights[term], raw[term] * evaluator->weights[term] };
    candidate->value += candidate->shares[term].contribution;
  }
}

/* Its name suggests that it would never turn points down, so where it does, the trade is told.
 * So is the opposite trade. */
static void
tell_trade (const TaExplanation *explanation, TaCandidate *rival)
{
  const TaShare *ours = explanation->candidates[0].shares, *theirs = rival->shares;
  double now = theirs[TA_MATRIX_POINTS].contribution - ours[TA_MATRIX_POINTS].contribution;
  double later = ours[TA_MATRIX_POTENTIAL].contribution - theirs[TA_MATRIX_POTENTIAL].contribution;

  if (ours[TA_MATRIX_POINTS].weight == 1 && now > 0 && later > now)
    rival->aim =
        _ ("Good chances of runs later can be worth more than points now, even to “Greedy”.");
  else if (ours[TA_MATRIX_POINTS].weight == 1 && ours[TA_MATRIX_POTENTIAL].weight <= 1 && now < 0 &&
           2 * later < now && later > now)
    rival->aim = _ (
        "A chance for later counts less than points now, since the right number may never come.");
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  const TaMatrix *matrix = ta_matrix (&question->position);
  TaCandidate best = { .value = -G_MAXDOUBLE }, candidate = { 0 };
  TaExplanation *explanation = thinking->choice_only ? NULL : ta_explanation_new (question);
  TaEvaluator evaluator;
  TaLines lines;

  ta_matrix_evaluator_init (&evaluator, question);
  ta_lines_init (&lines, matrix->boards);
  for (guint i = 0, count = 0; i < TA_MATRIX_SLOTS; i++) {
    candidate.move = ta_slots_outwards[i];
    if (matrix->boards[0].slots[candidate.move] != 0)
      continue;
    weigh_slot (&candidate, &evaluator, &lines, matrix->in_hand);
    if (explanation != NULL)
      explanation->candidates[count++] = candidate;
    else if (candidate.value > best.value && ta_value_lead (candidate.value, best.value) > 0)
      best = candidate;
  }
  if (explanation == NULL) {
    explanation = ta_explanation_new_for (question, &(TaBranch){ best.move, 0 }, 1);
    explanation->candidates[0] = best;
    return explanation;
  }
  ta_explanation_rank (explanation);
  explanation->n_terms = evaluator.n_terms;
  memcpy (explanation->terms, evaluator.terms, sizeof evaluator.terms);
  ta_matrix_plan_one_move (explanation);
  for (guint i = 1; i < explanation->n_candidates; i++)
    tell_trade (explanation, &explanation->candidates[i]);
  explanation->gaps = ta_matrix_evaluator_gaps (&evaluator);
  explanation->narrator = &ta_matrix_narrator;
  explanation->summary = ta_explanation_narrate (explanation);
  return explanation;
}

const TaAgent ta_matrix_greedy = {
  .id = "greedy",
  .title = N_ ("Greedy"),
  .help = N_ ("Takes the slot that adds the most points and possible runs right now."),
  .settings = (const TaSettingGroup *const[]){ &ta_matrix_weight_settings, NULL },
  .presets = (const TaPlayerRecipe[]){ { N_ ("Only Points"), "potential=0", "points-only" },
                                       { N_ ("Original"), "opening=true", "original" },
                                       { 0 } },
  .advises = TRUE,
  .scale = { .has_terms = TRUE },
  .decide = decide,
};

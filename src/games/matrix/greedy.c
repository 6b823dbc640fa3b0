/* The slot that adds most now, with no thought for the next piece. */
#include <glib/gi18n.h>

#include "games/matrix/agents.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/lines.h"
#include "util/format.h"

static void
weigh_slot (TaCandidate *candidate, const TaEvaluator *evaluator, const TaLines *lines,
            TaPiece piece)
{
  TaWorth gain = ta_gain_worth (ta_lines_gain (lines, (int) candidate->move, piece));
  double raw[TA_MAX_TERMS] = { gain.points, gain.halves * 0.5 };

  if (evaluator->n_terms > TA_MATRIX_OPENING)
    raw[TA_MATRIX_OPENING] = ta_matrix_opening_allows (piece, (int) candidate->move);
  candidate->value = 0;
  for (guint term = 0; term < evaluator->n_terms; term++) {
    candidate->shares[term] =
        (TaShare){ raw[term], evaluator->weights[term], raw[term] * evaluator->weights[term] };
    candidate->value += candidate->shares[term].contribution;
  }
}

/* For when points have no weight. */
static char *
tell_potential (const TaShare *share, const char *slot, const char *amount)
{
  if (share->weight == 0)
    return g_strdup_printf (_ ("Neither points nor potential count, so slot %s is as good as any."),
                            slot);
  if (share->raw == 0)
    return g_strdup_printf (_ ("Slot %s leaves the potential as it is."), slot);
  return g_strdup_printf (share->raw > 0 ? _ ("Slot %s adds %s of potential for later.")
                                         : _ ("Slot %s uses up %s of potential."),
                          slot, amount);
}

static char *
tell_gain (const TaExplanation *explanation)
{
  const TaShare *shares = explanation->candidates[0].shares;
  g_autofree char *slot = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *potential = ta_format_number (ABS (shares[TA_MATRIX_POTENTIAL].raw));
  int points = (int) shares[TA_MATRIX_POINTS].raw;

  if (explanation->n_terms > TA_MATRIX_OPENING)
    return g_strdup_printf (
        _ ("The opening rule keeps the centre for tens, and gives %s a bonus of %.0f."), slot,
        shares[TA_MATRIX_OPENING].contribution);
  if (shares[TA_MATRIX_POINTS].weight == 0)
    return tell_potential (&shares[TA_MATRIX_POTENTIAL], slot, potential);
  if (shares[TA_MATRIX_POTENTIAL].weight == 0)
    return g_strdup_printf (_ ("Slot %s scores %d now."), slot, points);
  if (shares[TA_MATRIX_POTENTIAL].raw == 0)
    return g_strdup_printf (_ ("Slot %s scores %d now, and leaves the potential as it is."), slot,
                            points);
  return g_strdup_printf (shares[TA_MATRIX_POTENTIAL].raw > 0
                              ? _ ("Slot %s scores %d now, and adds %s of potential for later.")
                              : _ ("Slot %s scores %d now, and uses up %s of potential."),
                          slot, points, potential);
}

static char *
summarise (const TaExplanation *explanation)
{
  g_autofree char *gain = tell_gain (explanation);
  g_autofree char *second = NULL;
  g_autofree char *lead_text = NULL;
  double lead;

  if (explanation->n_candidates == 1)
    return ta_explanation_tell_forced (explanation);
  second = ta_explanation_name_move (explanation, explanation->candidates[1].move);
  lead = ta_value_lead (explanation->candidates[0].value, explanation->candidates[1].value);
  lead_text = ta_format_number (lead);
  if (lead == 0)
    return g_strdup_printf (_ ("%s It ties with %s, which is no nearer the centre."), gain, second);
  return g_strdup_printf (_ ("%s In all that is %s more than %s, the next best."), gain, lead_text,
                          second);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking)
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
  explanation->summary = summarise (explanation);
  return explanation;
}

const TaAgent ta_matrix_greedy = {
  .id = "greedy",
  .title = N_ ("Greedy"),
  .help = N_ ("Takes the slot that adds the most points and potential right now."),
  .settings = (const TaSettingGroup *const[]){ &ta_matrix_weight_settings, NULL },
  .presets = (const TaPreset[]){ { "points-only", N_ ("Only Points"), "potential=0" }, { 0 } },
  .advises = TRUE,
  .weighs_terms = TRUE,
  .decide = decide,
};

#include "games/matrix/learned-reasons.h"

#include <glib/gi18n.h>

#include "games/matrix/drawbacks.h"
#include "games/matrix/reasons.h"
#include "util/format.h"

static const TaMatrixBoard *
board_after (const TaCandidate *candidate)
{
  return ta_matrix (&candidate->line[0].position)->boards;
}

/* The terms after the points add up to it, but for the last one of an agent that plays out. */
static double
get_prediction (const TaExplanation *explanation, const TaCandidate *candidate)
{
  double sum = 0;

  for (guint term = 1; term < explanation->n_terms - (explanation->details != NULL); term++)
    sum += candidate->shares[term].contribution;
  return sum;
}

/* A network gives no reasons, so what differs on the board is only told beside the gap. That comes
 * from the playouts if there are any. */
static char *
tell_forecast (const TaExplanation *explanation, const TaCandidate *rival, const char *gap)
{
  g_autofree char *contrast = ta_matrix_tell_contrast (explanation, rival);
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);

  if (explanation->details != NULL && contrast == NULL)
    return g_strdup_printf (_ ("its playouts end %s points lower on average"), gap);
  if (explanation->details != NULL)
    /* Translators: what speaks against a slot, and a number */
    return g_strdup_printf (_ ("%s, and its playouts end %s points lower on average"), contrast,
                            gap);
  if (contrast != NULL)
    /* Translators: what speaks against a slot, an agent, a number, and another slot */
    return g_strdup_printf (_ ("%s, and %s expects to end %s points lower than with %s"), contrast,
                            _ (explanation->question.agent->title), gap, choice);
  /* Translators: an agent, a number, and another slot */
  return g_strdup_printf (_ ("from its many games, %s expects to end %s points lower than with %s"),
                          _ (explanation->question.agent->title), gap, choice);
}

static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaCandidate *best = &explanation->candidates[0];
  int points = board_after (best)->worth.points - board_after (rival)->worth.points;
  double later =
      ta_value_lead (get_prediction (explanation, best), get_prediction (explanation, rival));
  g_autofree char *choice = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *gap = ta_format_fixed (
      ta_scale_round_gap (&explanation->question.agent->scale, best->value - rival->value), 1);

  if (points + later <= 0)
    return g_strdup_printf (
        _ ("its playouts end %s points lower on average, against what the agent expected"), gap);
  if (later < 0)
    return g_strdup_printf (
        ngettext (
            "it scores %d point less than %s, and is likely to win back only part of that later",
            "it scores %d points less than %s, and is likely to win back only part of that later",
            points),
        points, choice);
  return tell_forecast (explanation, rival, gap);
}

static const TaNarrator narrator = {
  .tell_choice = ta_matrix_tell_choice,
  .tell_drawback = tell_drawback,
  .hint_at_choice = ta_matrix_hint_at_choice,
  .measure_margin = ta_matrix_measure_margin,
  .name_rival = ta_matrix_name_rival,
};

void
ta_learned_narrate (TaExplanation *explanation)
{
  explanation->narrator = &narrator;
  explanation->gaps = TA_MATRIX_SCORE_GAPS;
  g_free (explanation->summary);
  explanation->summary = ta_explanation_narrate (explanation);
}

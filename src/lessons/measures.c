#include "lessons/measures.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "lab/chart.h"
#include "lab/verdict.h"
#include "search/mcts-agent.h"
#include "search/playouts.h"
#include "search/typed-search.h"
#include "util/error.h"
#include "util/format.h"
#include "util/text.h"

char *
ta_amount_format (TaAmount amount)
{
  g_autofree char *number = ta_format_number (amount.number);

  if (amount.unit == TA_UNIT_PERCENT)
    return ta_format_percent (amount.number / 100);
  /* Translators: so many times as much, such as 12× */
  return g_strdup_printf (amount.unit == TA_UNIT_TIMES ? _ ("%s×") : "%s", number);
}

static TaAmount
amount_of (double number, gboolean is_share)
{
  return is_share ? (TaAmount){ 100 * number, TA_UNIT_PERCENT } : (TaAmount){ number };
}

static TaAmount
rating_of (const TaEvidence *evidence, double value)
{
  return amount_of (value, ta_scale_is_chance (&evidence->decision->question.agent->scale));
}

/* The best move that does not tie with the choice, if there is one. */
static const TaCandidate *
find_runner_up (const TaExplanation *decision)
{
  const TaCandidate *choice = decision->candidates, *other = choice;

  while (other < choice + decision->n_candidates - 1 &&
         !ta_value_leads (choice->value, other->value))
    other++;
  return other;
}

static char *
tell_move (const TaEvidence *evidence)
{
  return ta_explanation_name_move (evidence->decision, evidence->candidate->move);
}

static char *
tell_runner_up (const TaEvidence *evidence)
{
  return ta_explanation_name_move (evidence->decision, find_runner_up (evidence->decision)->move);
}

static char *
tell_reason (const TaEvidence *evidence)
{
  return g_strdup (evidence->decision->summary);
}

static TaAmount
count_value (const TaEvidence *evidence)
{
  return rating_of (evidence, evidence->candidate->value);
}

static TaAmount
count_lead (const TaEvidence *evidence)
{
  const TaCandidate *choice = evidence->decision->candidates;
  const TaCandidate *other =
      evidence->candidate != choice ? evidence->candidate : find_runner_up (evidence->decision);

  return rating_of (evidence, ta_value_lead (choice->value, other->value));
}

static TaAmount
count_risk (const TaEvidence *evidence)
{
  return amount_of (ta_candidate_risk (evidence->decision, evidence->candidate), TRUE);
}

static TaAmount
count_error_bar (const TaEvidence *evidence)
{
  guint playouts = ta_playouts_count (evidence->decision);
  TaSample sample = { 0 };

  if (playouts > 0)
    sample = ta_playouts_tally (evidence->decision,
                                (guint) (evidence->candidate - evidence->decision->candidates),
                                playouts);
  return (TaAmount){ playouts > 0 ? ta_playouts_margin (evidence->decision, &sample) : 0 };
}

static TaAmount
count_visits (const TaEvidence *evidence)
{
  const TaMcts *search = ta_mcts_of (evidence->decision);

  return (TaAmount){ search != NULL ? ta_mcts_count_visits (search, evidence->candidate->move)
                                    : 0 };
}

static TaAmount
count_moves (const TaEvidence *evidence)
{
  const TaQuestion *question = &evidence->decision->question;

  return (TaAmount){ ta_game_count_moves (question->game, &question->position) };
}

static TaAmount
count_positions (const TaEvidence *evidence)
{
  return (TaAmount){ (double) evidence->decision->counts.nodes };
}

static TaAmount
count_cache_hits (const TaEvidence *evidence)
{
  return (TaAmount){ (double) evidence->decision->counts.cache_hits };
}

static TaAmount
count_root (const TaEvidence *evidence)
{
  return (TaAmount){ evidence->tree->root->value };
}

static TaAmount
count_leaves (const TaEvidence *evidence)
{
  guint pruned;
  g_autoptr (GArray) read = ta_typed_search_leaves (evidence->tree, &pruned);

  return (TaAmount){ read->len + pruned };
}

static TaAmount
count_pruned (const TaEvidence *evidence)
{
  guint pruned;

  g_array_unref (ta_typed_search_leaves (evidence->tree, &pruned));
  return (TaAmount){ pruned };
}

static TaAmount
result_of (const TaEvidence *evidence, double value)
{
  return amount_of (value, evidence->experiment->opponent != NULL);
}

static TaAmount
count_mean (const TaEvidence *evidence)
{
  return result_of (evidence, ta_experiment_tally (evidence->experiment, evidence->place).mean);
}

static TaAmount
count_interval (const TaEvidence *evidence)
{
  TaSample sample = ta_experiment_tally (evidence->experiment, evidence->place);
  TaInterval interval = ta_experiment_interval (evidence->experiment, &sample);

  return result_of (evidence, (interval.high - interval.low) / 2);
}

static TaAmount
count_curve_end (const TaEvidence *evidence, gboolean last)
{
  g_autoptr (TaPlot) plot = ta_chart_plot (TA_CHART_LEARNING, evidence->experiment);
  const GArray *curve = plot->series[evidence->place];

  return result_of (evidence, g_array_index (curve, TaPoint, last ? curve->len - 1 : 0).y);
}

static TaAmount
count_first (const TaEvidence *evidence)
{
  return count_curve_end (evidence, FALSE);
}

static TaAmount
count_last (const TaEvidence *evidence)
{
  return count_curve_end (evidence, TRUE);
}

static TaAmount
count_games (const TaEvidence *evidence)
{
  return (TaAmount){ evidence->experiment->games };
}

static char *
tell_verdict (const TaEvidence *evidence)
{
  TaVerdict verdict = ta_verdict_reach (evidence->experiment);

  return ta_verdict_tell (&verdict, evidence->experiment);
}

static const TaMeasure measures[] = {
  { "move", TA_EXHIBIT_BOARD, .tell = tell_move },
  { "runner-up", TA_EXHIBIT_BOARD, .tell = tell_runner_up },
  { "reason", TA_EXHIBIT_BOARD, .tell = tell_reason },
  { "value", TA_EXHIBIT_BOARD, count_value },
  { "lead", TA_EXHIBIT_BOARD, count_lead },
  { "risk", TA_EXHIBIT_BOARD, count_risk },
  { "margin", TA_EXHIBIT_BOARD, count_error_bar },
  { "visits", TA_EXHIBIT_BOARD, count_visits },
  { "moves", TA_EXHIBIT_BOARD, count_moves },
  { "positions", TA_EXHIBIT_BOARD, count_positions },
  { "cache-hits", TA_EXHIBIT_BOARD, count_cache_hits },
  { "value", TA_EXHIBIT_TREE, count_root },
  { "leaves", TA_EXHIBIT_TREE, count_leaves },
  { "pruned", TA_EXHIBIT_TREE, count_pruned },
  { "mean", TA_EXHIBIT_EXPERIMENT, count_mean },
  { "margin", TA_EXHIBIT_EXPERIMENT, count_interval },
  { "first", TA_EXHIBIT_EXPERIMENT, count_first },
  { "last", TA_EXHIBIT_EXPERIMENT, count_last },
  { "games", TA_EXHIBIT_EXPERIMENT, count_games },
  { "verdict", TA_EXHIBIT_EXPERIMENT, .tell = tell_verdict },
};

const TaMeasure *
ta_measure_find (const char *typed, TaExhibitKind exhibit, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const TaMeasure *measure = measures; measure < measures + G_N_ELEMENTS (measures);
       measure++) {
    if (measure->exhibit != exhibit)
      continue;
    if (ta_text_is (typed, measure->name))
      return measure;
    ta_text_append_item (names, measure->name);
  }
  if (names->len > 0)
    ta_fail (error, _ ("There is no figure “%s” here, only: %s"), ta_quote (typed).text,
             names->str);
  else
    ta_fail (error, _ ("This step shows no game or tree, so it has no figure “%s”"),
             ta_quote (typed).text);
  return NULL;
}

/* The agent with a trained network: alone, or to pick the slots worth playing out and to play them.
 */
#include <glib/gi18n.h>

#include "games/matrix/agents.h"
#include "games/matrix/learned-reasons.h"
#include "games/matrix/playout.h"
#include "games/matrix/reasons.h"
#include "games/matrix/tuples.h"
#include "search/montecarlo.h"
#include "search/patterns.h"
#include "search/playouts.h"

static const TaTerm playouts_term = {
  "playouts",
  N_ ("Playouts"),
  N_ ("How far the mean of the playouts lies above or below the network’s own estimate."),
};

/* Writes the points and the prediction, and each pattern's part in that if `parts` is given. */
static void
rate_slot (const TaQuestion *question, const float *weights, TaCandidate *candidate, double *parts)
{
  TaPosition after = question->position;
  const TaMatrixBoard *board = ta_matrix (&after)->boards;
  guint32 features[TA_MAX_PATTERNS];
  double prediction = 0;

  question->game->apply (&after, candidate->move);
  ta_matrix_network.list_features (&after, features);
  for (guint i = 0; i < ta_matrix_network.n_patterns && board->filled < TA_MATRIX_SLOTS; i++) {
    prediction += weights[features[i]];
    if (parts != NULL)
      parts[i] = weights[features[i]];
  }
  candidate->shares[0] = (TaShare){ board->worth.points, 1, board->worth.points };
  candidate->shares[1] = (TaShare){ prediction, 1, prediction };
}

static TaExplanation *
ask_network (const TaQuestion *question, const float *weights)
{
  TaExplanation *explanation = ta_explanation_new (question);

  for (guint i = 0; i < explanation->n_candidates; i++) {
    TaCandidate *candidate = &explanation->candidates[i];

    rate_slot (question, weights, candidate, NULL);
    candidate->value = candidate->shares[0].contribution + candidate->shares[1].contribution;
  }
  ta_explanation_rank (explanation);
  return explanation;
}

static void
give_reasons (TaExplanation *explanation)
{
  g_autoptr (GBytes) network = ta_network_get (&explanation->question);
  const float *weights = g_bytes_get_data (network, NULL);
  gsize count = ta_matrix_network.n_patterns;
  g_autofree double *parts = g_new0 (double, count * explanation->n_candidates);
  double points = ta_matrix (&explanation->question.position)->boards[0].worth.points;
  TaReading now;

  explanation->terms[explanation->n_terms++] = ta_points_term;
  explanation->terms[explanation->n_terms++] = ta_prediction_term;
  if (explanation->details != NULL)
    explanation->terms[explanation->n_terms++] = playouts_term;
  (explanation->details != NULL ? ta_matrix_plan_from_playouts
                                : ta_matrix_plan_one_move) (explanation);
  for (guint i = 0; i < explanation->n_candidates; i++) {
    TaCandidate *candidate = &explanation->candidates[i];
    double correction;

    rate_slot (&explanation->question, weights, candidate, parts + i * count);
    correction =
        candidate->value - candidate->shares[0].contribution - candidate->shares[1].contribution;
    candidate->shares[2] = (TaShare){ correction, 1, correction };
  }
  ta_learned_narrate (explanation);
  explanation->n_standings = 1;
  explanation->standings = g_new0 (TaStanding, 1);
  explanation->standings->share = (TaShare){ points, 1, points };
  ta_patterns_read (&ta_matrix_network, weights, &explanation->question.position, &now);
  ta_patterns_open (explanation, &now, parts);
  ta_network_report_trouble (explanation);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  static const TaPlayoutPolicy policy = { ta_matrix_play_out, ta_matrix_find_swing,
                                          sizeof (TaMatrixTally), give_reasons };
  g_autoptr (GBytes) network = NULL;
  TaExplanation *explanation;

  if (!thinking->choice_only)
    ta_network_refresh (&ta_matrix_network, question->settings);
  network = ta_network_get (question);
  explanation = ask_network (question, g_bytes_get_data (network, NULL));
  if (ta_settings_get_int (question->settings, "playouts") > 0) {
    guint count =
        MIN (explanation->n_candidates, (guint) ta_settings_get_int (question->settings, "slots"));
    TaBranch slots[TA_MATRIX_SLOTS];

    for (guint i = 0; i < count; i++)
      slots[i] = (TaBranch){ explanation->candidates[i].move, 0 };
    ta_explanation_unref (explanation);
    return ta_montecarlo_decide (question, thinking, &policy, slots, count);
  }
  if (!thinking->choice_only)
    give_reasons (explanation);
  return explanation;
}

static gboolean
check (const TaSettings *settings, const TaPosition *position, GError **error)
{
  g_autoptr (GBytes) weights = ta_network_load (&ta_matrix_network, settings, error);

  return weights != NULL;
}

static const TaSettingGroup sampling_settings = {
  .title = N_ ("Sampling"),
  .settings =
      (const TaSetting[]){
          { "playouts", TA_SETTING_INTEGER, 800, 0, TA_MAX_PLAYOUTS, N_ ("Playouts"),
            N_ ("How many times the network finishes the game for each slot. At 0 it goes by its "
                "prediction alone.") },
          { "slots", TA_SETTING_INTEGER, 5, 1, TA_MATRIX_SLOTS, N_ ("Slots"),
            N_ ("How many slots it plays out: those that the network likes best.") },
          { 0 },
      },
};

const TaAgent ta_matrix_learned = {
  .id = "learned",
  .title = N_ ("Learned"),
  .help =
      N_ ("Predicts its final score with a network that taught itself, and checks with playouts."),
  .settings = (const TaSettingGroup *const[]){ &sampling_settings, &ta_network_settings, NULL },
  .presets = (const TaPlayerRecipe[]){ { N_ ("Network Alone"), "playouts=0", "alone" }, { 0 } },
  .network = &ta_matrix_network,
  .advises = TRUE,
  .scale = { TA_UNIT_POINTS, .has_terms = TRUE, .grade = ta_playouts_grade },
  .decide = decide,
  .details = &ta_playouts_details,
  .check = check,
};

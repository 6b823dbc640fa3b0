#include "games/matrix/evaluation.h"

#include <glib/gi18n.h>

#include "games/matrix/opening.h"

/* On an empty board, no slot has more potential than another by this much. */
#define OPENING_POTENTIAL 20

const TaSettingGroup ta_matrix_weight_settings = {
  .title = N_ ("Weights"),
  .settings =
      (const TaSetting[]){
          { "points", TA_SETTING_NUMBER, 1, 0, 100, N_ ("Points scored"),
            N_ ("The weight of the runs that have scored."), .aim = N_ ("scoring points") },
          { "potential", TA_SETTING_NUMBER, 1, 0, 100, N_ ("Possible runs"),
            N_ ("The weight of the runs that lack one number."),
            .aim = N_ ("setting up runs for later") },
          { "opening", TA_SETTING_SWITCH, FALSE, 0, 1, N_ ("Opening rule"),
            N_ ("Place the first piece by a fixed rule, which keeps the centre for tens."),
            TA_SETTING_ADVANCED | TA_SETTING_SAME_VARIANT },
          { 0 },
      },
};

static const TaTerm terms[] = {
  { "points", N_ ("Points scored"),
    N_ ("Each run of three or more equal numbers scores number × length. The board joins them up."),
    .unit = N_ ("{count} points") },
  { "potential", N_ ("Possible runs"),
    N_ ("Two equal numbers that are one short of a run count as 10 points for tens, else as half "
        "the number. The board rings them."),
    .unit = N_ ("a value of {count}") },
  { "opening", N_ ("Opening"),
    N_ ("A bonus for the slots that a fixed rule picks for the first piece. The more 10s it has, "
        "the nearer the centre it may go. It takes the middle band, unless another turns a high "
        "pair towards the centre.") },
};

static gboolean
follows_opening (const TaMatrixBoard *board)
{
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (board->slots[slot] != 0)
      return ta_opening_allows (board->slots[slot], slot);
  return FALSE;
}

static void
measure (const TaEvaluator *self, const TaPosition *position, double *raw)
{
  const TaMatrixBoard *board = ta_matrix (position)->boards;

  raw[TA_MATRIX_POINTS] = board->worth.points;
  raw[TA_MATRIX_POTENTIAL] = board->worth.halves * 0.5;
  if (self->n_terms > TA_MATRIX_OPENING)
    raw[TA_MATRIX_OPENING] = follows_opening (board);
}

static double
value (const TaEvaluator *self, const TaPosition *position)
{
  const TaMatrixBoard *board = ta_matrix (position)->boards;
  gboolean has_bonus = self->n_terms > TA_MATRIX_OPENING && follows_opening (board);

  return ta_matrix_weigh (self, board->worth) + (has_bonus ? self->weights[TA_MATRIX_OPENING] : 0);
}

void
ta_matrix_evaluator_init (TaEvaluator *self, const TaQuestion *question)
{
  *self = (TaEvaluator){ .n_terms = ta_opening_applies (question) ? 3 : 2,
                         .never_loses = TRUE,
                         .value = value,
                         .measure = measure };
  memcpy (self->terms, terms, sizeof terms);
  self->weights[TA_MATRIX_POINTS] = ta_settings_get (question->settings, "points");
  self->weights[TA_MATRIX_POTENTIAL] = ta_settings_get (question->settings, "potential");
  self->weights[TA_MATRIX_OPENING] = 1 + OPENING_POTENTIAL * self->weights[TA_MATRIX_POTENTIAL];
}

/* A window of 8s in place of 9s is a toss-up, one window less is close, and a run less is far. */
TaGaps
ta_matrix_evaluator_gaps (const TaEvaluator *self)
{
  double unit = MAX (self->weights[TA_MATRIX_POINTS], self->weights[TA_MATRIX_POTENTIAL]);

  return (TaGaps){ .toss_up = 0.5 * unit, .close = 5 * unit, .worse = 20 * unit };
}

#include "games/matrix/evaluation.h"

#include <glib/gi18n.h>

/* On an empty board, no slot has more potential than another by this much. */
#define OPENING_POTENTIAL 20

const TaSettingGroup ta_matrix_weight_settings = {
  .title = N_ ("Weights"),
  .settings =
      (const TaSetting[]){
          { "points", TA_SETTING_NUMBER, 1, 0, 100, N_ ("Points"),
            N_ ("The weight of the runs that have scored.") },
          { "potential", TA_SETTING_NUMBER, 1, 0, 100, N_ ("Potential"),
            N_ ("The weight of the runs that lack one number.") },
          { "opening", TA_SETTING_SWITCH, TRUE, 0, 1, N_ ("Opening rule"),
            N_ ("Place the first piece by a fixed rule, which keeps the centre for tens."),
            TA_SETTING_ADVANCED },
          { 0 },
      },
};

static const TaTerm terms[] = {
  { "points", N_ ("Points"),
    N_ ("Each run of three or more equal numbers scores number × length. The board strikes them "
        "through."),
    N_ ("It scores more points.") },
  { "potential", N_ ("Potential"),
    N_ ("Each window of three cells with two equal numbers and a gap: 10 for tens, else half the "
        "number. The board draws them dotted."),
    N_ ("It leaves more runs that lack only one number.") },
  { "opening", N_ ("Opening"),
    N_ ("A bonus for the slots that a fixed rule picks for the first piece."),
    N_ ("The opening rule picks it, to keep the centre for tens.") },
};

gboolean
ta_matrix_opening_allows (TaPiece piece, int slot)
{
  int top = ta_piece_number (piece, 0), middle = ta_piece_number (piece, 1);
  int bottom = ta_piece_number (piece, 2);
  int tens = (top == 10) + (middle == 10) + (bottom == 10);
  int band = 1 + (top == middle && top >= bottom + 2) - (middle == bottom && bottom >= top + 2);
  int from_centre = abs (slot % TA_MATRIX_SIDE - 4);

  return slot / TA_MATRIX_SIDE == band && (tens == 3   ? from_centre == 0
                                           : tens == 2 ? from_centre < 4
                                                       : from_centre > 1);
}

static gboolean
follows_opening (const TaMatrixBoard *board)
{
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
    if (board->slots[slot] != 0)
      return ta_matrix_opening_allows (board->slots[slot], slot);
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
  gboolean opening = ta_matrix (&question->position)->boards[0].filled == 0 &&
                     ta_settings_is_on (question->settings, "opening");

  *self = (TaEvaluator){
    .n_terms = opening ? 3 : 2, .never_loses = TRUE, .value = value, .measure = measure
  };
  memcpy (self->terms, terms, sizeof terms);
  self->weights[TA_MATRIX_POINTS] = ta_settings_get (question->settings, "points");
  self->weights[TA_MATRIX_POTENTIAL] = ta_settings_get (question->settings, "potential");
  self->weights[TA_MATRIX_OPENING] = 1 + OPENING_POTENTIAL * self->weights[TA_MATRIX_POTENTIAL];
}

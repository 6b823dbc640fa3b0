/* Temporal-difference learning: play a game, then go back through it and move each prediction
 * towards what came next. */
#pragma once

#include "search/weights-file.h"

typedef struct TaTrainer TaTrainer;

/* One correction, in points still to come. */
typedef struct {
  TaPosition position;
  double value;
  double next_points; /* Of the next move. */
  double next_value;  /* Of the board after it, which has been corrected already, */
  double next_target; /* and the target that it was corrected towards. */
  double target;
  double rate; /* The share of the way to the target that the value goes. */
  double new_value;
} TaUpdate;

/* A game of training, for showing. */
typedef struct {
  GArray *positions; /* After each move. */
  TaUpdate update;   /* Of the move in the middle. */
} TaSampleGame;

/* It starts from nothing. */
TaTrainer *ta_trainer_new (const TaNetworkShape *shape);
/* It goes on from a file of weights. */
TaTrainer *ta_trainer_new_from_bytes (const TaNetworkShape *shape, GBytes *bytes, GError **error);
void ta_trainer_free (TaTrainer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaTrainer, ta_trainer_free)

/* Plays and learns from its next game, and returns the score. The game depends on the seed and on
 * how many came before. `sample` may be NULL; if not, its array is filled in. */
double ta_trainer_play (TaTrainer *self, guint64 seed, TaSampleGame *sample);

const TaTrainingRecord *ta_trainer_get_record (const TaTrainer *self);
GBytes *ta_trainer_to_bytes (const TaTrainer *self);

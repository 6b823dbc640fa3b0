/* Tabular Q-learning (Watkins, 1989). A table holds a value for each move in each position. */
#pragma once

#include "util/rng.h"

/* Values and targets are rounded to hundredths, with halves away from 0. So the numbers on screen
 * are the very numbers that were used, and a pocket calculator gives the same results. */
#define TA_Q_STEPS_PER_POINT 100

/* One update of the value of a move, with all that went into it. */
typedef struct {
  double old_value;
  double reward;
  double best_next; /* The highest value in the position that followed, or 0 if the game ended. */
  double rate;
  double discount;

  /* ta_q_update () fills these in. */
  double target;
  double new_value;
} TaQUpdate;

void ta_q_update (TaQUpdate *self);

/* The highest of these values, or 0 if there are none. */
double ta_q_best (const double *values, guint count);

typedef struct {
  guint place; /* Among the values. */
  gboolean explores;
} TaQChoice;

/* With the chance `exploration` it takes any move, and otherwise the first with the highest value.
 */
TaQChoice ta_q_choose (const double *values, guint count, double exploration, TaRng *rng);

/* A second, naive 2048 written from the rules in docs/2048.md. It shares no code with the engine,
 * and has no cache, pruning or tables. */
#pragma once

#include "support.h"

typedef struct {
  const TaSettings *settings;
  gboolean worst_case;
  const double *loss_values; /* By the depth left. */
} Twin;

/* The value of a move searched to this depth, or NAN if it is illegal. */
double twin_move_value (const Twin *twin, const Ta2048Board *board, int direction, int depth);

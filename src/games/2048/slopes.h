/* Smoothness and monotonicity, which `snake` and `gradient` share. Both come from the rises and
 * falls in rank between adjacent tiles. */
#pragma once

#include "games/2048/evaluation.h"

typedef struct {
  int rises;
  int falls;
} Ta2048Slopes;

/* Over all the rows for TA_2048_LEFT, or all the columns for TA_2048_UP. */
Ta2048Slopes ta_2048_sum_slopes (const Ta2048Board *board, Ta2048Direction axis);

void ta_2048_measure_slopes (const Ta2048Board *board, guint smoothness, guint monotonicity,
                             double *raw, Ta2048Parts parts);
void ta_2048_bound_slopes (const Ta2048Board *board, int top, guint smoothness, guint monotonicity,
                           double *raw);

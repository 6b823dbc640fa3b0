/* How the tuned search rates its leaves: two opposite moves of many boards at a time, by tables or
 * with vector instructions. Every way gives the readable evaluation's value to the last bit. */
#pragma once

#include <math.h>

#include "games/2048/evaluation.h"
#include "games/2048/survey.h"

/* Vector code takes this many boards at once, and may overwrite those after the last. */
#define TA_2048_LANES 32
#define TA_2048_BATCH (15 * TA_2048_LANES)

typedef struct {
  guint count;
  Ta2048Packed boards[TA_2048_BATCH];
  double best[TA_2048_BATCH][TA_2048_STUCK_CASES]; /* Of the moves that are left in each case. */
} Ta2048Batch;

typedef struct Ta2048Rater Ta2048Rater;

/* Fills in `best`. */
typedef void (*Ta2048Rate) (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch);

struct Ta2048Rater {
  TaTuned parent;
  void (*survey) (Ta2048Survey *boards);
  Ta2048Rate rate;
  /* Adds a leaf's raw terms, times its chance. */
  void (*measure) (const Ta2048Rater *self, Ta2048Packed leaf, double chance, double *raw);

  const Ta2048Slides *slides;
  const TaEvaluator *evaluator;
  gconstpointer table; /* For each packed row, or a network's weights. */
  gconstpointer slid;  /* For `lines`: each row's value after sliding left, and right. */
  gconstpointer terms; /* For `measure`, if that needs a table of its own. */

  /* For a network only. The points on the way to a leaf are those of its rows, plus `points`. */
  const gint32 *row_points;
  double points;
  const guint8 *seen_as; /* The rank that it is shown for each rank. */
  const gint16 *dense;   /* Optional: a dense copy of `table`, for the vector code. */
  guint made;            /* For the large one: the 2048s in the question's position. */
};

/* Each gives the evaluator a tuned search, if its board allows one. */
void ta_2048_tune_snake (Ta2048Evaluator *evaluator, TaWorkspace *workspace);
void ta_2048_tune_lines (Ta2048Evaluator *evaluator, TaWorkspace *workspace);
/* For a script that rates lines. The rater's `measure` and its three tables are to be set. */
Ta2048Rater *ta_2048_tune_line_table (TaEvaluator *evaluator, TaWorkspace *workspace);
double ta_2048_rate_by_lines (const Ta2048Rater *self, Ta2048Packed leaf);
/* The rater's `table` and `seen_as` are to be set before each search. */
Ta2048Rater *ta_2048_tune_network (TaEvaluator *evaluator, TaWorkspace *workspace);
Ta2048Rater *ta_2048_tune_large_network (TaEvaluator *evaluator, TaWorkspace *workspace);

static inline double
ta_2048_rater_points (const Ta2048Rater *self, Ta2048Packed board)
{
  const gint32 *rows = self->row_points;

  return self->points + (rows[ta_2048_packed_row (board, 0)] + rows[ta_2048_packed_row (board, 1)] +
                         rows[ta_2048_packed_row (board, 2)] + rows[ta_2048_packed_row (board, 3)]);
}

/* A `rate` that takes the leaves one by one. It is inlined, and `value` with it. */
G_ALWAYS_INLINE static inline void
ta_2048_rate_each (const Ta2048Rater *self, Ta2048Axis axis, Ta2048Batch *batch,
                   double (*value) (const Ta2048Rater *self, Ta2048Packed leaf))
{
  for (guint i = 0; i < batch->count; i++) {
    double first = value (self, ta_2048_slide_packed (self->slides, batch->boards[i], 2 * axis));
    double second =
        value (self, ta_2048_slide_packed (self->slides, batch->boards[i], 2 * axis + 1));

    batch->best[i][TA_2048_NEITHER_STUCK] = MAX (first, second);
    batch->best[i][TA_2048_FIRST_STUCK] = second;
    batch->best[i][TA_2048_SECOND_STUCK] = first;
    batch->best[i][TA_2048_BOTH_STUCK] = -INFINITY;
  }
}

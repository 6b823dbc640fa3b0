/* The evaluations of 2048. Each is a file with its weights and one function that measures its
 * terms; this makes the evaluator that a search uses out of any of them. */
#pragma once

#include "games/2048/fan.h"
#include "search/evaluator.h"

typedef struct Ta2048Evaluator Ta2048Evaluator;

/* Optional output of a measurement: each cell's part in each term. */
typedef double Ta2048Parts[TA_MAX_TERMS][TA_MAX_CELLS];

typedef struct {
  /* The weights come first, as the settings EVALUATION-TERM, in the order of the terms. */
  const TaSettingGroup *settings;
  guint n_terms;
  const char *const *units; /* Of the raw terms, where they count something. */

  /* Fills in the evaluator's tables, `value`, and `tuned` if it has one. It runs again
   * only when a setting, the size or the base has changed. */
  void (*prepare) (Ta2048Evaluator *self, const TaSettings *settings, TaWorkspace *workspace);
  /* Adds to `raw`, and to `parts` if given. */
  void (*measure) (const Ta2048Evaluator *self, const Ta2048Board *board, double *raw,
                   Ta2048Parts parts);
  /* The least that each term can be, with no rank above `top`. */
  void (*bound) (const Ta2048Evaluator *self, const Ta2048Board *board, int top, double *raw);
  /* The value of one board of a fan, to the last bit. */
  double (*rate) (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint lane);
  /* The same for the first `count` boards, in less time for each. `values` has room for a fan. */
  void (*rate_all) (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint count,
                    double *values);
} Ta2048Evaluation;

typedef struct {
  gsize offset;                    /* Of its cell among the ranks of a fan, in bytes. */
  double parts[TA_2048_FAN_RANKS]; /* By the rank in that cell. */
} Ta2048Step;

struct Ta2048Evaluator {
  TaEvaluator parent;
  const Ta2048Evaluation *evaluation;
  Ta2048Board shape;                 /* An empty board with the rules in force. */
  double prepared_for[TA_MAX_TERMS]; /* The values of its settings. */
  double by_rank[2][TA_2048_RANKS];  /* Whatever it looks up by a tile's rank. */
  double matrix[TA_2048_MAX_CELLS];  /* For `gradient`. */
  gboolean reads_counts;             /* Its `rate` needs ta_2048_fan_measure (). */
  /* For `rate`: the term that adds up a part for each cell, in the order of that sum. Steps after
   * the last add 0. */
  Ta2048Step path[TA_2048_MAX_CELLS];
};

extern const Ta2048Evaluation ta_2048_snake;
extern const Ta2048Evaluation ta_2048_lines;
extern const Ta2048Evaluation ta_2048_gradient;

extern const TaSettingGroup ta_2048_snake_settings;
extern const TaSettingGroup ta_2048_lines_settings;
extern const TaSettingGroup ta_2048_gradient_settings;

/* For a search from this board. `matrix` may be NULL, or replaces that of `gradient`. */
const TaEvaluator *ta_2048_evaluator_get (const Ta2048Evaluation *evaluation,
                                          const TaSettings *settings, const Ta2048Board *board,
                                          const double *matrix, TaWorkspace *workspace);

/* The weighted sum of the raw terms, always in the same order. */
static inline double
ta_2048_weigh (const TaEvaluator *evaluator, const double *raw, guint n_terms)
{
  double value = 0;

#pragma GCC unroll 5
  for (guint term = 0; term < n_terms; term++)
    value += evaluator->weights[term] * raw[term];
  return value;
}

/* At this step of the path, the cell adds the first `by_rank` of its tile, times `factor`. */
void ta_2048_set_path (Ta2048Evaluator *self, int step, int cell, double factor);

static inline double
ta_2048_sum_path (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint lane)
{
  const Ta2048Step *end = self->path + ta_2048_count_cells (&self->shape);
  const guint8 *ranks = (const guint8 *) boards->ranks + lane;
  double sum = 0;

  G_STATIC_ASSERT (G_N_ELEMENTS (self->path) % 4 == 0);
  for (const Ta2048Step *step = self->path; step < end; step += 4) {
    sum += step[0].parts[ranks[step[0].offset]];
    sum += step[1].parts[ranks[step[1].offset]];
    sum += step[2].parts[ranks[step[2].offset]];
    sum += step[3].parts[ranks[step[3].offset]];
  }
  return sum;
}

/* The same sums for the first `count` lanes. Each addition of a sum waits for the one before, so
 * four sums take little longer than one. */
static inline void
ta_2048_sum_paths (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint count,
                   double *sums)
{
  const Ta2048Step *end = self->path + ta_2048_count_cells (&self->shape);

  for (guint first = 0; first < count; first += 4) {
    double four[4] = { 0 };

    for (const Ta2048Step *step = self->path; step < end; step += 2) {
#pragma GCC unroll 8
      for (guint i = 0; i < 8; i++) {
        const guint8 *ranks = (const guint8 *) boards->ranks + first + step[i / 4].offset;

        four[i % 4] += step[i / 4].parts[ranks[i % 4]];
      }
    }
    memcpy (sums + first, four, sizeof four);
  }
}

/* An evaluator's `value`, by measuring. */
double ta_2048_measured_value (const TaEvaluator *evaluator, const TaPosition *position);

/* Drops the last bits of a result of pow () or log10 (), which differ between C libraries. */
double ta_2048_round_off (double number);

/* log10 of a tile, or 0 for an empty cell. */
double ta_2048_tile_logarithm (int base, int rank);

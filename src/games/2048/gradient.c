/* The `gradient` evaluation, with the terms of philxhuang/2048pseudoAI. */
#include <glib/gi18n.h>
#include <math.h>

#include "games/2048/slopes.h"

enum {
  CORNER,
  EMPTY,
  MONOTONICITY,
  SMOOTHNESS,
  MATRIX,
  N_TERMS
};
enum {
  LOGARITHM_OF_RANK,
  REWARD_FOR_EMPTIES
};

const TaSettingGroup ta_2048_gradient_settings = {
  .title = N_ ("Gradient weights"),
  .if_setting = "evaluation",
  .if_choice = "gradient",
  .settings =
      (const TaSetting[]){
          { "gradient-corner", TA_SETTING_NUMBER, 100, 0, 10000, N_ ("Corner"),
            N_ ("Rewards keeping the largest tile at the top left, and charges for having it "
                "elsewhere."),
            .aim = N_ ("keeping the largest tile in a corner") },
          { "gradient-empty", TA_SETTING_NUMBER, 10, 0, 1000, N_ ("Empty cells"),
            N_ ("Rewards empty cells, each a tenth more than the one before."),
            .aim = N_ ("having empty cells") },
          { "gradient-monotonicity", TA_SETTING_NUMBER, 1, 0, 1000, N_ ("Monotonicity"),
            N_ ("Rewards tiles that grow in one direction, instead of going up and down."),
            .aim = N_ ("keeping rows and columns sorted") },
          { "gradient-smoothness", TA_SETTING_NUMBER, 1, 0, 1000, N_ ("Smoothness"),
            N_ ("Rewards neighbours of similar size, which can merge sooner."),
            .aim = N_ ("having similar tiles side by side") },
          { "gradient-matrix", TA_SETTING_NUMBER, 2, 0, 1000, N_ ("Matrix"),
            N_ ("Gives every cell a score, and rewards large tiles on the cells that score "
                "most."),
            .aim = N_ ("having large tiles in its favourite cells") },
          { 0 },
      },
};

static const char *const units[N_TERMS] = { NULL };

static void
measure (const Ta2048Evaluator *self, const Ta2048Board *board, double *raw, Ta2048Parts parts)
{
  int empties = 0;

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    double part = self->by_rank[LOGARITHM_OF_RANK][board->ranks[cell]] * self->matrix[cell];

    empties += board->ranks[cell] == 0;
    raw[MATRIX] += part;
    if (parts != NULL) {
      parts[EMPTY][cell] = board->ranks[cell] == 0;
      parts[MATRIX][cell] = part;
    }
  }
  raw[EMPTY] = self->by_rank[REWARD_FOR_EMPTIES][empties];
  raw[CORNER] = board->ranks[0] == ta_2048_top_rank (board) ? 1 : -1;
  if (parts != NULL)
    parts[CORNER][0] = raw[CORNER];
  ta_2048_measure_slopes (board, SMOOTHNESS, MONOTONICITY, raw, parts);
}

static inline double
weigh_lane (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint lane, double path)
{
  static const double signs[] = { -1, 1 };
  const double raw[N_TERMS] = {
    [CORNER] = signs[boards->ranks[0][lane] == boards->top[lane]],
    [EMPTY] = self->by_rank[REWARD_FOR_EMPTIES][boards->empty[lane]],
    [MONOTONICITY] = -boards->disorder[lane],
    [SMOOTHNESS] = -boards->roughness[lane],
    [MATRIX] = path,
  };

  return ta_2048_weigh (&self->parent, raw, N_TERMS);
}

static double
rate (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint lane)
{
  return weigh_lane (self, boards, lane, ta_2048_sum_path (self, boards, lane));
}

static void
rate_all (const Ta2048Evaluator *self, const Ta2048Boards *boards, guint count,
          double *restrict values)
{
  ta_2048_sum_paths (self, boards, count, values);
  for (guint lane = 0; lane < count; lane++)
    values[lane] = weigh_lane (self, boards, lane, values[lane]);
}

static void
bound (const Ta2048Evaluator *self, const Ta2048Board *board, int top, double *raw)
{
  raw[CORNER] = -1;
  raw[EMPTY] = 1;
  ta_2048_bound_slopes (board, top, SMOOTHNESS, MONOTONICITY, raw);
  for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
    raw[MATRIX] += self->by_rank[LOGARITHM_OF_RANK][top] * MIN (self->matrix[cell], 0);
}

static void
prepare (Ta2048Evaluator *self, const TaSettings *settings, TaWorkspace *workspace)
{
  for (int i = 0; i < TA_2048_RANKS; i++) {
    self->by_rank[LOGARITHM_OF_RANK][i] = ta_2048_tile_logarithm (self->shape.base, i);
    self->by_rank[REWARD_FOR_EMPTIES][i] = ta_2048_round_off (pow (1.1, i));
  }
  self->parent.value = ta_2048_measured_value;
  self->reads_counts = TRUE;
}

const Ta2048Evaluation ta_2048_gradient = {
  &ta_2048_gradient_settings, N_TERMS, units, prepare, measure, bound, rate, rate_all
};

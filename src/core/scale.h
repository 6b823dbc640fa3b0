/* What an agent's values mean, and so how they are printed, drawn and graded. A scale that is all
 * zeros is a plain rating. */
#pragma once

#include <glib.h>

typedef struct TaCandidate TaCandidate;
typedef struct TaExplanation TaExplanation;

typedef enum {
  TA_UNIT_RATING,  /* Higher is better, and there is no natural zero. */
  TA_UNIT_POINTS,  /* The points that the agent expects to score. */
  TA_UNIT_WINNING, /* The chance of winning, from 0 to 1. */
  TA_UNIT_ODDS,    /* The chance that the move is picked. That says nothing about its worth. */
} TaValueUnit;

typedef struct {
  TaValueUnit unit;
  gboolean is_exact;  /* The values come from solving the game. */
  gboolean has_terms; /* They are sums of terms, although the agent does not search. */
  double limit;       /* Optional: ratings run from minus this to this. */
  /* Optional: a candidate's worth in a few words, in place of its gap to the best. */
  char *(*grade) (const TaExplanation *explanation, const TaCandidate *candidate);
  /* Optional: the length of its bar, from 0 to 1. */
  double (*bar) (const TaExplanation *explanation, const TaCandidate *candidate);
} TaScale;

/* Whether the values run from 0 to 1, and are shown as percentages. */
static inline gboolean
ta_scale_is_chance (const TaScale *scale)
{
  return scale->unit == TA_UNIT_WINNING || scale->unit == TA_UNIT_ODDS;
}

/* Whether the values are above 0 for a sure win, and below 0 for a sure loss. */
static inline gboolean
ta_scale_knows_results (const TaScale *scale)
{
  return scale->is_exact && !ta_scale_is_chance (scale);
}

/* A loss within so many moves is in plain sight. */
#define TA_PLAIN_SIGHT 2

/* Whether a move loses at once, in a lost position that the best move would have held for long. */
gboolean ta_scale_is_hasty_loss (const TaScale *scale, double best_value, double value);

/* Whether gaps are told as shares, because a network's points are far beyond a person's own. */
gboolean ta_explanation_counts_shortfall (const TaExplanation *self);
/* How many fewer points a candidate promises than the choice, as a share: "35%". */
char *ta_explanation_format_shortfall (const TaExplanation *self, const TaCandidate *candidate);

/* A difference between two values, rounded as it is wherever it is shown. */
double ta_scale_round_gap (const TaScale *scale, double gap);

/* A difference between two values, with its unit: "3.5 points" or "12 percentage points". */
char *ta_scale_format_amount (const TaScale *scale, double amount);

/* How a candidate compares with the choice: "best", "tie" or "−31", and as the length of a bar.
 * A rating has no natural zero, so its bars follow the explanation's `gaps`. Without those, they
 * run from the worst move to the best. */
char *ta_explanation_describe_gap (const TaExplanation *self, const TaCandidate *candidate);
double ta_explanation_bar (const TaExplanation *self, const TaCandidate *candidate);

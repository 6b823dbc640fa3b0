/* Who is better, by paired t-tests with Bonferroni's allowance for the number of pairs.
 *
 * A trial is one game, or with a learner one whole run, since its games build on each other. It
 * measures the score, or against an opponent the result: 1 for a win and a half for a draw. */
#pragma once

#include "core/statistics.h"
#include "lab/experiment.h"

typedef enum {
  TA_VERDICT_TOO_EARLY,
  TA_VERDICT_ALIKE, /* The two best have had the same result in every trial. */
  TA_VERDICT_TOO_CLOSE,
  TA_VERDICT_CLEAR, /* The leader beats every other. */
} TaVerdictKind;

typedef struct {
  TaVerdictKind kind;
  guint trials; /* That all the contestants have finished. */
  guint leader;
  guint rival; /* The one that it is least surely ahead of. */
  double lead;
  double margin;
  double trials_wanted; /* In all, for four chances in five of settling a lead of this size. */
} TaVerdict;

double ta_experiment_measure (const TaExperiment *experiment, const TaGameRow *row);
/* Over every trial that this contestant has finished. */
TaSample ta_experiment_tally (const TaExperiment *experiment, guint place);
/* A mean or a difference of that measure: points, or a percentage. */
char *ta_experiment_format (const TaExperiment *experiment, double value);

/* "200 games" or "8 runs". */
char *ta_format_trials (const TaExperiment *experiment, double trials);

TaVerdict ta_verdict_reach (const TaExperiment *experiment);
/* In a sentence or two, labelled provisional unless the experiment is complete. */
char *ta_verdict_tell (const TaVerdict *verdict, const TaExperiment *experiment);

/* The leader and its rival alone, on seeds that have not been used. */
TaExperiment *ta_verdict_make_confirmation (const TaVerdict *verdict,
                                            const TaExperiment *experiment);

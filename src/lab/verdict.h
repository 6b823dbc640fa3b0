/* Who is better, by paired t-tests with Bonferroni's allowance for the number of pairs.
 *
 * A trial is one game, or with a learner one whole run, since its games build on each other. It
 * measures the score, or against an opponent the result: 1 for a win and a half for a draw. */
#pragma once

#include "lab/experiment.h"
#include "util/statistics.h"

#define TA_FEWEST_GAMES 10
#define TA_FEWEST_RUNS 3

typedef enum {
  TA_VERDICT_TOO_EARLY,
  TA_VERDICT_ALIKE, /* The two best, or in a sweep all, have had the same result in every trial. */
  TA_VERDICT_TOO_CLOSE,
  TA_VERDICT_CLEAR, /* The leader beats every other, or in a sweep any other. */
} TaVerdictKind;

typedef struct {
  TaVerdictKind kind;
  guint trials; /* That all the contestants have finished. */
  guint leader;
  guint rival; /* The one that it is least surely ahead of, or in a sweep furthest ahead of. */
  guint alike; /* A bit for each that has matched the leader in every trial, and for the leader. */
  guint unbeaten; /* The same for each that the leader does not clearly beat. */
  double mean;    /* The leader's. */
  double lead;
  double margin;
  double trials_wanted; /* In all, for four chances in five of settling a lead of this size. */
} TaVerdict;

double ta_experiment_measure (const TaExperiment *experiment, const TaGameRow *row);
/* Over every trial that this contestant has finished. */
TaSample ta_experiment_tally (const TaExperiment *experiment, guint place);
/* The 95% interval of such a tally's mean. */
TaInterval ta_experiment_interval (const TaExperiment *experiment, const TaSample *tally);

/* "200 games" or "8 runs". */
char *ta_format_trials (const TaExperiment *experiment, double trials);

TaVerdict ta_verdict_reach (const TaExperiment *experiment);
/* In a sentence or two, labelled provisional unless the experiment is complete. A confirmation
 * says whether the first verdict held. */
char *ta_verdict_tell (const TaVerdict *verdict, const TaExperiment *experiment);
/* The same without the advice that follows a close call, or a sweep's best value. */
char *ta_verdict_tell_briefly (const TaVerdict *verdict, const TaExperiment *experiment);
/* Names the test and the level behind a verdict's ±. */
char *ta_verdict_tell_method (const TaExperiment *experiment);
/* A line for each verdict that led up to this experiment; "" if there is none. */
char *ta_experiment_tell_earlier_verdicts (const TaExperiment *experiment);

/* The trials for the follow-up of a close call: those wanted, rounded up to two digits. */
guint ta_verdict_plan_trials (const TaVerdict *verdict, const TaExperiment *experiment);

/* The most trials that an experiment like this one can have. */
guint ta_experiment_limit_trials (const TaExperiment *experiment);

/* The same contestants on seeds that have not been used, with this verdict and those before. After
 * a close call it has the trials that are wanted. */
TaExperiment *ta_verdict_make_confirmation (const TaVerdict *verdict,
                                            const TaExperiment *experiment);

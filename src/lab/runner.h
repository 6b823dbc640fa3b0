/* Plays the games that an experiment still lacks, on threads of its own. The contestants share the
 * threads evenly, so a quick one finishes without waiting for a slow one. */
#pragma once

#include "lab/experiment.h"
#include "util/time-left.h"

typedef struct TaRunner TaRunner;

/* It starts at once, on a copy of the experiment. */
TaRunner *ta_runner_new (const TaExperiment *experiment, guint threads);
/* Stops, and waits for the threads, which takes no longer than cancelling a decision. The games
 * that have finished go into the experiment. FALSE if an agent failed, which ended the run early.
 */
gboolean ta_runner_finish (TaRunner *self, TaExperiment *experiment, GError **error);

/* Blocks until all are played, or until cancelled. */
void ta_runner_wait (TaRunner *self, GCancellable *cancellable);

void ta_runner_set_paused (TaRunner *self, gboolean paused);

/* Moves the games that have ended into the experiment. FALSE once no more will come. */
gboolean ta_runner_collect (TaRunner *self, TaExperiment *experiment);

/* From each contestant's own pace. It is a lower bound until each has finished a game. */
TaTimeLeft ta_runner_estimate (TaRunner *self);
/* Such as "12 of 40 games · about 3 min left". */
char *ta_runner_tell_progress (TaRunner *self);

/* A recent position of this contestant's. FALSE if it has not played yet. */
gboolean ta_runner_peek (TaRunner *self, guint place, TaPosition *position);

/* Experiments as files. docs/files.md has the format. */
#pragma once

#include "lab/experiment.h"

/* It carries the contestants' own networks, so that it replays on any computer. */
char *ta_experiment_to_text (const TaExperiment *self);
/* For a file that stays on this computer and is saved often. The networks are copied into the data
 * folder, and it carries only those that could not be. */
char *ta_experiment_to_local_text (const TaExperiment *self);
TaExperiment *ta_experiment_from_bytes (GBytes *bytes, GError **error);

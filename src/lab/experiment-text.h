/* An experiment for a spreadsheet, and for a shell. */
#pragma once

#include "lab/experiment.h"

/* A row for each finished game. */
char *ta_experiment_to_csv (const TaExperiment *self);

/* A line for each contestant, which plays its games again. */
char *ta_experiment_to_commands (const TaExperiment *self);

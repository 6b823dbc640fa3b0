/* Experiments and presets as files. docs/files.md has the formats. */
#pragma once

#include "lab/experiment.h"

char *ta_experiment_to_text (const TaExperiment *self);
TaExperiment *ta_experiment_from_bytes (GBytes *bytes, GError **error);

char *ta_preset_to_text (const TaGame *game, const char *name, TaContestant player);
/* Puts it in this place among the contestants. On an error nothing changes. */
gboolean ta_preset_read (GBytes *bytes, TaExperiment *experiment, guint place, GError **error);

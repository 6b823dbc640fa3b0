/* Who plays in an experiment, and on what terms. */
#pragma once

#include "app/lab/open-experiment.h"
#include "app/widgets/template.h"

#define TA_TYPE_SETUP_VIEW (ta_setup_view_get_type ())
G_DECLARE_FINAL_TYPE (TaSetupView, ta_setup_view, TA, SETUP_VIEW, AdwBin)

/* `contexts` has one for each game, with the user's own settings. */
void ta_setup_view_set_open_experiment (TaSetupView *self, TaOpenExperiment *open_experiment,
                                        GPtrArray *contexts);

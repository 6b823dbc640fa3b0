/* Turns the first contestant into several, with one setting running over a range. */
#pragma once

#include "app/lab/open-experiment.h"
#include "app/widgets/template.h"

#define TA_TYPE_SWEEP_DIALOG (ta_sweep_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaSweepDialog, ta_sweep_dialog, TA, SWEEP_DIALOG, AdwBin)

gboolean ta_can_sweep (const TaExperiment *experiment);
void ta_sweep_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment);

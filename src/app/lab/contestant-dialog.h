/* Edits one contestant: its name, its agent and its settings. */
#pragma once

#include "app/lab/open-experiment.h"
#include "app/widgets/template.h"

#define TA_TYPE_CONTESTANT_DIALOG (ta_contestant_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaContestantDialog, ta_contestant_dialog, TA, CONTESTANT_DIALOG, AdwBin)

/* A place past the last adds one. */
void ta_contestant_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment,
                                   guint place);

/* Edits a player of an experiment. */
#pragma once

#include <gtk/gtk.h>

#include "app/lab/open-experiment.h"

/* The place after the last adds a contestant. */
void ta_contestant_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment,
                                   guint place);
void ta_opponent_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment);

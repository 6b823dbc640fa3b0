/* The experiment that is open in the Lab: its running, and its keeping between sessions.
 *
 * Emits "edited" when its set-up has changed; "scored" when it is time to go through the results
 * again; and "changed" after either, and several times a second while it runs. "failed" has
 * the message of an agent that could not decide. */
#pragma once

#include <gtk/gtk.h>

#include "lab/runner.h"

#define TA_TYPE_OPEN_EXPERIMENT (ta_open_experiment_get_type ())
G_DECLARE_FINAL_TYPE (TaOpenExperiment, ta_open_experiment, TA, OPEN_EXPERIMENT, GObject)

/* Loads the one that was open last time. */
TaOpenExperiment *ta_open_experiment_new (void);

const TaExperiment *ta_open_experiment_get (TaOpenExperiment *self);
/* A copy to change and hand to ta_open_experiment_edit (). */
TaExperiment *ta_open_experiment_draft (TaOpenExperiment *self);
/* Takes the experiment. The old one goes to Recent Work, and a toast offers its results back. */
void ta_open_experiment_replace (TaOpenExperiment *self, TaExperiment *experiment,
                                 GtkWidget *widget);
/* The same, but it keeps the results that the change leaves true. */
void ta_open_experiment_edit (TaOpenExperiment *self, TaExperiment *draft, GtkWidget *widget);
void ta_open_experiment_set_title (TaOpenExperiment *self, const char *title);

/* A sentence on whether the results from a file hold when they are played again, or "". */
const char *ta_open_experiment_tell_check (TaOpenExperiment *self);

/* TRUE if none of its players is a dormant script. Otherwise it asks if need be, wakes them, and
 * then activates this action of the widget, which is a detailed name or NULL. */
gboolean ta_open_experiment_wake (TaOpenExperiment *self, GtkWidget *widget, const char *action);

/* Plays what is missing, or goes on after a pause. */
gboolean ta_open_experiment_run (TaOpenExperiment *self, GError **error);
void ta_open_experiment_pause (TaOpenExperiment *self);
void ta_open_experiment_stop (TaOpenExperiment *self);

/* NULL unless it is running or paused. */
TaRunner *ta_open_experiment_get_runner (TaOpenExperiment *self);
gboolean ta_open_experiment_is_paused (TaOpenExperiment *self);

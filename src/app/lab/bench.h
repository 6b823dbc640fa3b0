/* The experiment that is open in the Lab: its running, and its keeping between sessions.
 *
 * Emits "edited" when its set-up has changed; "scored" when it is time to go through the results
 * again; "changed" after either, and several times a second while it runs; and "trouble"
 * (const char *sentence) when its file cannot be read or written. */
#pragma once

#include <gtk/gtk.h>

#include "lab/runner.h"

#define TA_TYPE_BENCH (ta_bench_get_type ())
G_DECLARE_FINAL_TYPE (TaBench, ta_bench, TA, BENCH, GObject)

TaBench *ta_bench_new (void);
/* Call it once, after connecting to "trouble". */
void ta_bench_load (TaBench *self);

const TaExperiment *ta_bench_get (TaBench *self);
/* A copy to change and hand to ta_bench_edit (). */
TaExperiment *ta_bench_draft (TaBench *self);
/* Takes the experiment. If results are lost by that, a toast over the widget offers them back. */
void ta_bench_replace (TaBench *self, TaExperiment *experiment, GtkWidget *widget);
/* The same, but it keeps the results that the change leaves true. */
void ta_bench_edit (TaBench *self, TaExperiment *draft, GtkWidget *widget);
void ta_bench_set_title (TaBench *self, const char *title);

/* Plays what is missing, or goes on after a pause. */
gboolean ta_bench_run (TaBench *self, GError **error);
void ta_bench_pause (TaBench *self);
void ta_bench_stop (TaBench *self);

/* NULL unless it is running or paused. */
TaRunner *ta_bench_get_runner (TaBench *self);
gboolean ta_bench_is_paused (TaBench *self);
/* Negative while there is nothing to go by. */
double ta_bench_seconds_left (TaBench *self);

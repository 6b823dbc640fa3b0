/* What an experiment has shown: the verdict, a chart, and ways to take them along. */
#pragma once

#include "app/lab/open-experiment.h"
#include "app/widgets/template.h"

#define TA_TYPE_RESULTS_VIEW (ta_results_view_get_type ())
G_DECLARE_FINAL_TYPE (TaResultsView, ta_results_view, TA, RESULTS_VIEW, AdwBin)

void ta_results_view_set_open_experiment (TaResultsView *self, TaOpenExperiment *open_experiment);
/* Lists the contestants under the chart, for when the set-up is not beside it. */
void ta_results_view_show_entries (TaResultsView *self, gboolean shown);
gboolean ta_results_view_focus_verdict (TaResultsView *self);

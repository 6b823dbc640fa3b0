/* What an experiment has shown: the verdict, a chart, and ways to take them along. */
#pragma once

#include "app/lab/bench.h"
#include "app/template.h"

#define TA_TYPE_RESULTS_VIEW (ta_results_view_get_type ())
G_DECLARE_FINAL_TYPE (TaResultsView, ta_results_view, TA, RESULTS_VIEW, AdwBin)

void ta_results_view_set_bench (TaResultsView *self, TaBench *bench);

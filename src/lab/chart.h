/* The charts that an experiment's games can be shown in. */
#pragma once

#include "lab/plot.h"

typedef enum {
  TA_CHART_MEANS,
  TA_CHART_SWEEP,
  TA_CHART_LEARNING,
  TA_CHART_SPREAD,
  TA_CHART_REACHED,
  TA_CHART_TIME,
  TA_N_CHARTS,
} TaChart;

/* NULL if the chart makes no sense for this experiment. */
const char *ta_chart_title (TaChart chart, const TaExperiment *experiment);
TaPlot *ta_chart_plot (TaChart chart, const TaExperiment *experiment);

/* The mean processor time of a move, in microseconds; 0 before any game. */
double ta_experiment_time_move (const TaExperiment *experiment, guint place);

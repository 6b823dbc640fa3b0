/* An experiment as pictures and on paper. They are always light, whatever the window's style. */
#pragma once

#include "lab/chart.h"
#include "lab/verdict.h"

GBytes *ta_handout_png (const TaExperiment *experiment, TaChart chart);
GBytes *ta_handout_svg (const TaExperiment *experiment, TaChart chart);
/* One page: a name, which may be "", the date, the verdict, the chart, every contestant's settings,
 * and the seeds. */
GBytes *ta_handout_pdf (const TaExperiment *experiment, TaChart chart, const char *name);

/* "34,770 ± 1,072 · 100 games · 5.6 µs a move" */
char *ta_describe_standing (const TaExperiment *experiment, guint place);
/* What a verdict rests on: its test, and the verdicts before it. It may be empty. */
char *ta_describe_grounds (const TaVerdict *verdict, const TaExperiment *experiment);

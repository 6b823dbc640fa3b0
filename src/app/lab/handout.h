/* An experiment as pictures and on paper. They are always light, whatever the window's style. */
#pragma once

#include "app/drawing/picture.h"
#include "lab/chart.h"
#include "lab/verdict.h"

TaPicture *ta_handout_picture (const TaExperiment *experiment, TaChart chart);
/* One page: a name, which may be "", the date, the verdict, the chart, every contestant's settings,
 * and the seeds. */
GBytes *ta_handout_pdf (const TaExperiment *experiment, TaChart chart, const char *name);

/* "34,770 ± 1,072 · 100 games · 5.6 µs a move" */
char *ta_describe_standing (const TaExperiment *experiment, guint place);
/* What a verdict rests on: its test, and the verdicts before it. It may be empty. */
char *ta_describe_grounds (const TaVerdict *verdict, const TaExperiment *experiment);

/* The learning curve: one of a prisoner's figures against the games played. */
#pragma once

#include "app/drawing/draw.h"
#include "core/agent.h"
#include "games/alcatraz/progress.h"

typedef enum {
  TA_CURVE_ESCAPES,
  TA_CURVE_MARKS,
  TA_CURVE_AVOIDED,
  TA_N_CURVES,
} TaCurve;

void ta_curve_draw (cairo_t *cr, TaRect area, const TaProgressLog *log, TaCurve curve,
                    const TaPalette *palette);
char *ta_curve_title (const TaProgressLog *log, TaCurve curve, const TaAgent *prisoner);
/* A few points along it, as text. */
char *ta_curve_list_figures (const TaProgressLog *log, TaCurve curve);

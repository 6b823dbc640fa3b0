/* The learning curve: one of the notebook's figures against the games played. */
#pragma once

#include "app/drawing/draw.h"
#include "games/alcatraz/notebook.h"

typedef enum {
  TA_CURVE_ESCAPES,
  TA_CURVE_MARKS,
  TA_CURVE_AVOIDED,
  TA_N_CURVES,
} TaCurve;

void ta_curve_draw (cairo_t *cr, TaRect area, const TaNotebook *notebook, TaCurve curve,
                    const TaPalette *palette);
char *ta_curve_title (const TaNotebook *notebook, TaCurve curve);
/* A few points along it, as text. */
char *ta_curve_list_figures (const TaNotebook *notebook, TaCurve curve);

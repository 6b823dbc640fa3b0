/* The charts of a Monte Carlo decision, from the first `count` playouts of each move. */
#pragma once

#include "app/drawing/draw.h"
#include "core/explanation.h"

/* The best few moves, each with its mean and the 95% interval of that. */
void ta_draw_playout_means (cairo_t *cr, TaRect area, const TaExplanation *explanation, guint count,
                            guint selected, const TaPalette *palette);
/* The place of the candidate whose row is at this height, which may be past the last. */
guint ta_playout_means_place_at (TaRect area, double y);
guint ta_playout_means_count_rows (const TaExplanation *explanation);

/* How one move's final scores are spread, with one playout marked. */
void ta_draw_playout_spread (cairo_t *cr, TaRect area, const TaExplanation *explanation,
                             guint count, guint place, guint marked, const TaPalette *palette);

/* The figures of a row of the first chart, and of the second, from all the playouts. */
char *ta_describe_playout_mean (const TaExplanation *explanation, guint place);
char *ta_describe_playout_spread (const TaExplanation *explanation, guint place);

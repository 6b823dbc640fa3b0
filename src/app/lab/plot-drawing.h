#pragma once

#include "app/drawing/draw.h"
#include "lab/plot.h"

void ta_plot_draw (cairo_t *cr, TaRect area, const TaPlot *plot, const TaPalette *palette);
/* A bar with a question mark for each contestant, for results that are still to come. */
void ta_plot_draw_unknown (cairo_t *cr, TaRect area, guint n_series, const TaPalette *palette);

/* A contestant's letter in its colour. The letter says all that the colour does. */
void ta_plot_draw_letter (cairo_t *cr, double x, double y, guint series, const TaPalette *palette);
/* The same in the middle of a widget, as large as the text beside it. */
void ta_plot_draw_key (cairo_t *cr, int width, int height, guint series);

/* Gives screen readers the title and the figures of the plot that this widget draws. */
void ta_plot_speak (GtkWidget *widget, const TaPlot *plot);

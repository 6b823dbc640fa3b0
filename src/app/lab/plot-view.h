/* A chart that can change many times a second. */
#pragma once

#include <gtk/gtk.h>

#include "lab/plot.h"

#define TA_TYPE_PLOT_VIEW (ta_plot_view_get_type ())
G_DECLARE_FINAL_TYPE (TaPlotView, ta_plot_view, TA, PLOT_VIEW, GtkDrawingArea)

/* Takes the plot, and describes it to screen readers too. */
void ta_plot_view_show (TaPlotView *self, TaPlot *plot);

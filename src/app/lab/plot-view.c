#include "app/lab/plot-view.h"

#include "app/drawing/raster.h"
#include "app/drawing/text-scale.h"
#include "app/lab/plot-drawing.h"
#include "app/widgets/object.h"

struct _TaPlotView {
  GtkDrawingArea parent_instance;
  TaPlot *plot; /* NULL until there is one. */
};

G_DEFINE_FINAL_TYPE (TaPlotView, ta_plot_view, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkWidget *widget, cairo_t *cr, const TaPalette *palette)
{
  const TaPlot *plot = TA_PLOT_VIEW (widget)->plot;
  TaRect area = ta_zoom_chart (cr, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (plot != NULL)
    ta_plot_draw (cr, area, plot, palette);
}

void
ta_plot_view_show (TaPlotView *self, TaPlot *plot)
{
  ta_own (self, plot, plot, ta_plot_free);
  ta_plot_speak (GTK_WIDGET (self), plot);
  ta_raster_redraw (self);
}

static void
ta_plot_view_class_init (TaPlotViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ta_raster_snapshot;
}

static void
ta_plot_view_init (TaPlotView *self)
{
  ta_raster_attach (GTK_WIDGET (self), draw);
}

/* Keeps a large cairo drawing as pixels, so that the frame clock has little to do for it.
 *
 * GTK paints a cairo drawing anew whenever anything near it changes, and all of it in the frame
 * that also lays out the window. Here it is painted once, in a turn of the main loop before that
 * frame, and only the bands of it that differ count as changed. */
#pragma once

#include "app/drawing/draw.h"

typedef void (*TaRasterDraw) (GtkWidget *widget, cairo_t *cr, const TaPalette *palette);

/* Once, in the widget's init function. */
void ta_raster_attach (GtkWidget *widget, TaRasterDraw draw);

/* For the widget's snapshot function. */
void ta_raster_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* In place of gtk_widget_queue_draw(), which would show the same pixels again. It paints at most
 * once between two frames, so a second change can show a frame later. */
void ta_raster_redraw (gpointer widget);

/* The same for a step of an animation, which is painted in the frame that it is timed for. */
void ta_raster_redraw_in_frame (gpointer widget);

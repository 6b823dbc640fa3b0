/* The desktop's text size, for what GTK does not scale by itself: drawn text, and sizes in pixels.
 */
#pragma once

#include "app/drawing/draw.h"

/* 1, or more with large text. */
double ta_text_scale (void);

/* 1, or more during a presentation. Pages are magnified whole, so only dialogs need to know. */
double ta_presentation_zoom (void);
void ta_set_presentation_zoom (double zoom);

/* From now on this whole-number property is its present value times the text scale. */
void ta_grow_with_text (gpointer object, const char *property);

/* How much a chart of this size can be enlarged and still have room for its labels. */
double ta_chart_zoom (double width, double height);
/* Enlarges all that is drawn next by that, and returns the area to draw in. */
TaRect ta_zoom_chart (cairo_t *cr, double width, double height);

/* The same for a board, which is laid out in a smaller area and enlarged, labels and all. */
double ta_board_zoom (GtkWidget *board);
TaRect ta_board_area (GtkWidget *board);

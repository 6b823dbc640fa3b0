/* Drawing in the window: the shared shapes, in the desktop's style and font. */
#pragma once

#include <gtk/gtk.h>

#include "drawing/shapes.h"

/* For the style in force. */
TaPalette ta_palette_get (void);

void ta_draw_with_desktop_font (void);

/* A context that covers the widget; destroy it afterwards. */
cairo_t *ta_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot, TaRect *area);

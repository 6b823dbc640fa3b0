/* A bar of a chart. The numbers beside it say the same, so screen readers skip it. */
#pragma once

#include "app/drawing/draw.h"

#define TA_TYPE_METER (ta_meter_get_type ())
G_DECLARE_FINAL_TYPE (TaMeter, ta_meter, TA, METER, GtkWidget)

/* From the left, 0 to 1. */
void ta_meter_show_length (TaMeter *self, double length, gboolean strong);

/* From the middle: up to 1 towards the start, down to −1 towards the end. */
void ta_meter_show_balance (TaMeter *self, double balance);

/* The same two bars, for a picture. */
void ta_meter_draw_length (cairo_t *cr, TaRect area, double length, gboolean strong,
                           const TaPalette *palette);
void ta_meter_draw_balance (cairo_t *cr, TaRect area, double balance, const TaPalette *palette);

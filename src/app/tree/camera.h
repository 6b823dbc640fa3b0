/* Which part of a drawing a widget shows, and how large. */
#pragma once

#include "app/drawing/draw.h"

typedef struct {
  double x; /* The point of the drawing that is in the middle. */
  double y;
  double zoom;
  double width; /* Of the widget. */
  double height;
} TaCamera;

void ta_camera_apply (const TaCamera *self, cairo_t *cr);
void ta_camera_to_drawing (const TaCamera *self, double *x, double *y);
TaRect ta_camera_to_widget (const TaCamera *self, TaRect rect);

/* Keeps the point under (x, y) of the widget where it is. */
void ta_camera_zoom_at (TaCamera *self, double zoom, double x, double y);

/* Shows all of `bounds`, unless that would take a zoom below `least`. */
void ta_camera_fit (TaCamera *self, TaRect bounds, double least);

/* Whether all of `bounds` shows at this least zoom. */
gboolean ta_camera_has_room (const TaCamera *self, TaRect bounds, double least);

/* Pans just enough. */
void ta_camera_reveal (TaCamera *self, TaRect rect);

/* Stops the drawing from being panned out of sight. */
void ta_camera_confine (TaCamera *self, TaRect bounds);

#include "app/tree/camera.h"

#include <math.h>

#include "app/drawing/text-scale.h"

#define MARGIN 22
#define LEAST_ZOOM 0.15
#define MOST_ZOOM 4
#define MOST_FITTED_ZOOM 1.6

void
ta_camera_apply (const TaCamera *self, cairo_t *cr)
{
  cairo_translate (cr, self->width / 2, self->height / 2);
  cairo_scale (cr, self->zoom, self->zoom);
  cairo_translate (cr, -self->x, -self->y);
}

void
ta_camera_to_drawing (const TaCamera *self, double *x, double *y)
{
  *x = self->x + (*x - self->width / 2) / self->zoom;
  *y = self->y + (*y - self->height / 2) / self->zoom;
}

TaRect
ta_camera_to_widget (const TaCamera *self, TaRect rect)
{
  return (TaRect){ self->width / 2 + (rect.x - self->x) * self->zoom,
                   self->height / 2 + (rect.y - self->y) * self->zoom, rect.width * self->zoom,
                   rect.height * self->zoom };
}

void
ta_camera_zoom_at (TaCamera *self, double zoom, double x, double y)
{
  double before = self->zoom;

  self->zoom = CLAMP (zoom, LEAST_ZOOM, MOST_ZOOM);
  self->x += (x - self->width / 2) * (1 / before - 1 / self->zoom);
  self->y += (y - self->height / 2) * (1 / before - 1 / self->zoom);
}

void
ta_camera_fit (TaCamera *self, TaRect bounds, double least)
{
  TaRect room = ta_rect_inset (bounds, -MARGIN);
  double zoom = MIN (self->width / room.width, self->height / room.height);

  self->zoom = CLAMP (zoom, MAX (least * sqrt (ta_text_scale ()), LEAST_ZOOM),
                      MOST_FITTED_ZOOM * sqrt (ta_text_scale ()));
  self->x = room.x + room.width / 2;
  self->y = room.y + MIN (room.height, self->height / self->zoom) / 2;
}

gboolean
ta_camera_has_room (const TaCamera *self, TaRect bounds, double least)
{
  double zoom = least * sqrt (ta_text_scale ());

  return (bounds.width + MARGIN) * zoom <= self->width &&
         (bounds.height + MARGIN) * zoom <= self->height;
}

static double
reveal_along (double centre, double half_view, double start, double length)
{
  return MIN (MAX (centre, start + length - half_view), start + half_view);
}

void
ta_camera_reveal (TaCamera *self, TaRect rect)
{
  rect = ta_rect_inset (rect, -MARGIN);
  self->x = reveal_along (self->x, self->width / self->zoom / 2, rect.x, rect.width);
  self->y = reveal_along (self->y, self->height / self->zoom / 2, rect.y, rect.height);
}

void
ta_camera_confine (TaCamera *self, TaRect bounds)
{
  self->x = CLAMP (self->x, bounds.x, bounds.x + bounds.width);
  self->y = CLAMP (self->y, bounds.y, bounds.y + bounds.height);
}

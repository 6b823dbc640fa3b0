#include "app/drawing/picture.h"

#include <cairo-svg.h>
#include <math.h>

/* Sharp on a projector, whatever the size of the drawing. */
#define PNG_LEAST_SIDE 1600
#define PNG_LEAST_SCALE 2
#define PNG_MOST_SIDE 8000

TaPalette
ta_picture_palette (void)
{
  return ta_palette_for (FALSE, ta_palette_get ().high_contrast);
}

TaPicture *
ta_picture_new (double width, double height, cairo_t **cr)
{
  TaPicture picture = { cairo_recording_surface_create (
                            CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height }),
                        width, height };

  *cr = cairo_create (picture.recording);
  return g_memdup2 (&picture, sizeof picture);
}

void
ta_picture_free (TaPicture *self)
{
  /* After an SVG has been written, cairo 1.16 still holds the recording. This frees its contents.
   */
  cairo_surface_finish (self->recording);
  cairo_surface_destroy (self->recording);
  g_free (self);
}

void
ta_picture_draw (const TaPicture *self, cairo_t *cr, TaRect area)
{
  TaRect fitted = ta_rect_fit (area, self->width, self->height);

  cairo_save (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, fitted.x, fitted.y);
  cairo_scale (cr, fitted.width / self->width, fitted.width / self->width);
  cairo_set_source_surface (cr, self->recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

GBytes *
ta_picture_to_png (const TaPicture *self)
{
  double side = MAX (self->width, self->height);
  double scale = CLAMP (PNG_LEAST_SCALE * side, PNG_LEAST_SIDE, PNG_MOST_SIDE) / side;
  TaRect area = { 0, 0, ceil (self->width * scale), ceil (self->height * scale) };
  GByteArray *bytes = g_byte_array_new ();
  cairo_t *cr = ta_cairo_for (
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) area.width, (int) area.height));

  ta_picture_draw (self, cr, area);
  cairo_surface_write_to_png_stream (cairo_get_target (cr), ta_append_to_bytes, bytes);
  return ta_finish_bytes (cr, bytes);
}

GBytes *
ta_picture_to_svg (const TaPicture *self)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_t *cr = ta_cairo_for (
      cairo_svg_surface_create_for_stream (ta_append_to_bytes, bytes, self->width, self->height));

  ta_picture_draw (self, cr, (TaRect){ 0, 0, self->width, self->height });
  return ta_finish_bytes (cr, bytes);
}

#include "app/drawing/picture.h"

#include <cairo-svg.h>
#include <math.h>

/* Sharp on a projector, whatever the size of the drawing. */
#define PNG_LEAST_SIDE 1600
#define PNG_LEAST_SCALE 2
#define PNG_MOST_SIDE 8000

cairo_t *
ta_cairo_for (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

cairo_status_t
ta_append_to_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ta_finish_bytes (cairo_t *cr, GByteArray *bytes)
{
  cairo_surface_finish (cairo_get_target (cr));
  cairo_destroy (cr);
  return g_byte_array_free_to_bytes (bytes);
}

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

double
ta_draw_paragraph (cairo_t *cr, TaRect at, const char *text, double size, TaTextFlags flags)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  cairo_font_options_t *options = cairo_font_options_create ();
  g_autoptr (PangoFontDescription) font = NULL;
  g_autofree char *font_name = NULL;
  int height;

  /* Unhinted, so that the text keeps its shape when it is scaled. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  cairo_font_options_destroy (options);

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &font_name, NULL);
  font = pango_font_description_from_string (font_name);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, flags & TA_TEXT_BOLD ? PANGO_WEIGHT_BOLD
                                                                : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) (at.width * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, at.x, at.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return height;
}

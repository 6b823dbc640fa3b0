#include "drawing/paper.h"

#include <cairo-pdf.h>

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

cairo_t *
ta_start_pdf (GByteArray *bytes, double width, double height)
{
  return ta_cairo_for (
      cairo_pdf_surface_create_for_stream (ta_append_to_bytes, bytes, width, height));
}

GBytes *
ta_finish_bytes (cairo_t *cr, GByteArray *bytes)
{
  cairo_surface_finish (cairo_get_target (cr));
  cairo_destroy (cr);
  return g_byte_array_free_to_bytes (bytes);
}

double
ta_draw_paragraph (cairo_t *cr, TaRect at, const char *text, double size, TaTextFlags flags)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  int height;

  ta_apply_font (layout, size, flags);
  pango_layout_set_width (layout, (int) (at.width * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, at.x, at.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return height;
}

#include "drawing/shapes.h"

#include <math.h>

#define LAYOUT_SIZE 32.0
#define LAYOUTS_KEPT 400

static const char *font_name = "Sans";

TaColour
ta_colour (guint32 rgb, float alpha)
{
  return (TaColour){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                     (float) (rgb & 0xff) / 255, alpha };
}

TaPalette
ta_palette_for (gboolean dark, gboolean high_contrast)
{
  guint32 ink = dark ? 0xffffff : 0x000000;

  return (TaPalette){
    .dark = dark,
    .high_contrast = high_contrast,
    .ink = ta_colour (ink, dark || high_contrast ? 1 : 0.82F),
    .dim = ta_colour (ink, high_contrast ? 0.9F : 0.6F),
    .line = ta_colour (ink, high_contrast ? 0.7F : 0.25F),
    .well = ta_colour (ink, high_contrast ? 0.18F : 0.08F),
    .surface = ta_colour (dark ? 0x383838 : 0xffffff, 1),
    .accent = ta_colour (dark ? 0x78aeed : 0x1c71d8, 1),
    .on_accent = ta_colour (dark ? 0x10243e : 0xffffff, 1),
    .rival = ta_colour (dark ? 0xffa348 : 0xc64600, 1),
  };
}

void
ta_set_colour (cairo_t *cr, TaColour colour, double opacity)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}

TaRect
ta_rect_inset (TaRect rect, double by)
{
  return (TaRect){ rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by };
}

TaRect
ta_rect_scale (TaRect rect, double factor)
{
  return (TaRect){ rect.x + rect.width * (1 - factor) / 2, rect.y + rect.height * (1 - factor) / 2,
                   rect.width * factor, rect.height * factor };
}

TaRect
ta_rect_fit (TaRect rect, double width, double height)
{
  double scale = MIN (rect.width / width, rect.height / height);

  return (TaRect){ rect.x + (rect.width - width * scale) / 2,
                   rect.y + (rect.height - height * scale) / 2, width * scale, height * scale };
}

gboolean
ta_rect_contains (TaRect rect, double x, double y)
{
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

void
ta_path_rounded (cairo_t *cr, TaRect rect, double radius)
{
  TaRect inner;

  radius = MIN (radius, MIN (rect.width, rect.height) / 2);
  inner = ta_rect_inset (rect, radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ta_fill_rounded (cairo_t *cr, TaRect rect, double radius, TaColour colour)
{
  ta_path_rounded (cr, rect, radius);
  ta_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
ta_stroke_rounded (cairo_t *cr, TaRect rect, double radius, TaColour colour, double width)
{
  ta_path_rounded (cr, rect, radius);
  ta_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
ta_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
ta_set_font (const char *description)
{
  font_name = g_intern_string (description);
}

void
ta_apply_font (PangoLayout *layout, double size, TaTextFlags flags)
{
  PangoFontDescription *font = pango_font_description_from_string (font_name);
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoContext *context = pango_layout_get_context (layout);

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, flags & TA_TEXT_BOLD ? PANGO_WEIGHT_BOLD
                                                                : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

/* A board shows the same few texts in every frame, and shaping them costs more than drawing them.
 */
static PangoLayout *
get_layout (const char *text, TaTextFlags flags)
{
  static GHashTable *layouts;
  static PangoContext *context;
  g_autofree char *key = g_strdup_printf ("%u %s", flags & (TA_TEXT_BOLD | TA_TEXT_MARKUP), text);
  PangoLayout *layout;

  if (layouts == NULL) {
    layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
    context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  }
  layout = g_hash_table_lookup (layouts, key);
  if (layout != NULL)
    return layout;
  if (g_hash_table_size (layouts) == LAYOUTS_KEPT)
    g_hash_table_remove_all (layouts);
  layout = pango_layout_new (context);
  ta_apply_font (layout, LAYOUT_SIZE, flags);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  (flags & TA_TEXT_MARKUP ? pango_layout_set_markup : pango_layout_set_text) (layout, text, -1);
  g_hash_table_insert (layouts, g_steal_pointer (&key), layout);
  return layout;
}

void
ta_draw_text (cairo_t *cr, TaRect rect, const char *text, double size, TaTextFlags flags)
{
  PangoLayout *layout = get_layout (text, flags);
  double alignment = flags & TA_TEXT_START ? 0 : flags & TA_TEXT_END ? 1 : 0.5;
  int width, height;
  double scale;

  pango_layout_get_pixel_size (layout, &width, &height);
  scale = MIN (size / LAYOUT_SIZE, rect.width / MAX (width, 1));
  /* In steps, since cairo keeps a set of glyphs for every size that it has seen. */
  scale = floor (scale * 64) / 64;
  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, rect.x + (rect.width - width * scale) * alignment,
                   rect.y + (rect.height - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

double
ta_badge_width (const char *text, double size)
{
  return size * MAX (0.56 * (double) g_utf8_strlen (text, -1) + 0.8, 1.5);
}

void
ta_draw_badge (cairo_t *cr, double x, double y, const char *text, double size, TaColour fill,
               TaColour ink)
{
  double width = ta_badge_width (text, size);
  TaRect pill = { x - width / 2, y - 0.75 * size, width, 1.5 * size };

  ta_fill_rounded (cr, pill, pill.height, fill);
  ta_set_colour (cr, ink, 1);
  ta_draw_text (cr, ta_rect_inset (pill, size / 4), text, size, TA_TEXT_BOLD);
}

void
ta_draw_line (cairo_t *cr, double x, double y, double to_x, double to_y, double width)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, to_x, to_y);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ta_draw_arrow (cairo_t *cr, double x, double y, double to_x, double to_y, double width)
{
  double length = hypot (to_x - x, to_y - y);

  cairo_save (cr);
  cairo_translate (cr, to_x, to_y);
  cairo_rotate (cr, atan2 (to_y - y, to_x - x));
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, 0, 0);
    cairo_line_to (cr, -2.6 * width, side * 1.6 * width);
    cairo_line_to (cr, -2.6 * width, side * width / 2);
    cairo_line_to (cr, -length, side * width / 2);
    cairo_line_to (cr, -length, 0);
  }
  cairo_fill (cr);
  cairo_restore (cr);
}

void
ta_draw_cross (cairo_t *cr, double x, double y, double radius, double progress)
{
  for (int stroke = 0; stroke < 2 && 2 * progress > stroke; stroke++) {
    double reach = radius * (2 * MIN (2 * progress - stroke, 1) - 1);
    int side = 1 - 2 * stroke;

    ta_draw_line (cr, x - side * radius, y - radius, x + side * reach, y + reach, radius * 0.45);
  }
}

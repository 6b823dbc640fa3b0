#include "app/drawing/fonts.h"

#include "app/drawing/draw.h"

/* The style classes of each font. */
static const char *const styles[] = {
  "body",    "heading", "caption", "caption-heading", "summary",        "narration",
  "title-1", "title-3", "title-4", "lesson-text",     "code monospace",
};

/* Each is a turn's work. The arrow is in another typeface than the rest in many fonts. */
static const char *const samples[] = { "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                       "0123456789 .,:%()=+−×·→" };

static void
paint_label (cairo_t *cr, const char *style, const char *text)
{
  g_auto (GStrv) classes = g_strsplit (style, " ", -1);
  g_autoptr (GtkWidget) label =
      g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "css-classes", classes, NULL));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (label, text);

  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
}

static gboolean
load_next (gpointer unused)
{
  static guint done;
  guint style = done / G_N_ELEMENTS (samples);
  const char *text = samples[done++ % G_N_ELEMENTS (samples)];
  TaRect area = { 0, 0, 640, 40 }; /* Letters outside it would be left out. */
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.width, (int) area.height);
  cairo_t *cr = cairo_create (image);

  paint_label (cr, styles[style], text);
  ta_draw_text (cr, area, text, 12, style % 2 == 0 ? 0 : TA_TEXT_BOLD);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return done < G_N_ELEMENTS (styles) * G_N_ELEMENTS (samples);
}

void
ta_load_fonts_when_idle (void)
{
  g_idle_add_full (G_PRIORITY_LOW, load_next, NULL, NULL);
}

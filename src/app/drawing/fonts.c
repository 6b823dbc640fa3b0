#include "app/drawing/fonts.h"

#include "app/drawing/draw.h"

/* The style classes of each font. "bold" stands for markup. */
static const char *const styles[] = {
  "body",
  "heading",
  "caption",
  "caption-heading",
  "summary",
  "narration",
  "title-1",
  "title-3",
  "title-4",
  "lesson-text",
  "code monospace",
  "code monospace bold",
  "lesson-text bold",
  "lesson-code monospace",
  "worked",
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
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (g_strv_contains ((const char *const *) classes, "bold"))
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  /* A label with a width in letters asks for these. */
  pango_font_metrics_unref (
      pango_context_get_metrics (pango_layout_get_context (layout), NULL, NULL));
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

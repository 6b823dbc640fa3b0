#include "app/drawing/fonts.h"

#include "app/drawing/draw.h"

typedef struct {
  const char *classes;
  const char *tag; /* Of markup, or NULL. */
} Style;

static const Style styles[] = {
  { "body" },
  { "heading" },
  { "caption" },
  { "caption numeric" },
  { "caption-heading" },
  { "summary" },
  { "narration" },
  { "title-1" },
  { "title-3" },
  { "title-4" },
  { "lesson-text" },
  { "lesson-text", "b" },
  { "code monospace" },
  { "code monospace", "b" },
  { "lesson-code monospace" },
  { "worked numeric" },
  { "worked numeric", "b" },
  { "worked numeric", "small" },
};

/* Each is a turn's work. The arrow is in another typeface than the rest in many fonts. */
static const char *const samples[] = { "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                       "0123456789 .,:%()=+−×·→" };

/* It goes the way of a real label, since GTK chooses the hinting and the figures on the way. */
static void
paint_label (cairo_t *cr, const Style *style, const char *text)
{
  const char *tag = style->tag != NULL ? style->tag : "span";
  g_autofree char *markup = g_strdup_printf ("<%s>%s</%s>", tag, text, tag);
  g_auto (GStrv) classes = g_strsplit (style->classes, " ", -1);
  g_autoptr (GtkLabel) label = g_object_ref_sink (g_object_new (
      GTK_TYPE_LABEL, "css-classes", classes, "use-markup", TRUE, "label", markup, NULL));
  PangoLayout *layout = gtk_label_get_layout (label);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;

  /* A label with a width in letters asks for these. */
  pango_font_metrics_unref (
      pango_context_get_metrics (pango_layout_get_context (layout), NULL, NULL));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ .alpha = 1 });
  node = gtk_snapshot_free_to_node (snapshot);
  if (node == NULL)
    return;
  /* Newer cairo keeps a letter for each quarter of a pixel that it can start on. */
  for (int quarter = 0; quarter < 4; quarter++) {
    gsk_render_node_draw (node, cr);
    cairo_translate (cr, 0.25, 0);
  }
  gsk_render_node_unref (node);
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

  paint_label (cr, &styles[style], text);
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

#include "app/drawing/raster.h"

#include "app/drawing/text-scale.h"

#define BAND_HEIGHT 48
#define RASTER "ta-raster"

/* What a drawing depends on, besides what it shows. */
typedef struct {
  int width;
  int height;
  int scale; /* 0 if the widget's pixels do not line up with the screen's. */
  double text_scale;
  TaPalette palette;
} Look;

typedef struct {
  cairo_surface_t *image;
  GskRenderNode *node;
} Band;

typedef struct {
  GtkWidget *widget;
  TaRasterDraw draw;
  Look look;
  GArray *bands; /* From the top down. */
  gboolean is_outdated;
  gboolean is_ahead; /* It has been painted for the coming frame. */
} Raster;

static GQueue waiting;
static guint painting_source;

static void
clear_band (gpointer data)
{
  Band *band = data;

  g_clear_pointer (&band->node, gsk_render_node_unref);
  g_clear_pointer (&band->image, cairo_surface_destroy);
}

/* A presentation magnifies the page, and a screen may have a scale such as 150%. */
static int
find_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds, own;

#if GTK_CHECK_VERSION(4, 12, 0)
  if (gdk_surface_get_scale (gtk_native_get_surface (native)) != scale)
    return 0;
#endif
  return gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds) &&
                 gtk_widget_compute_bounds (widget, widget, &own) &&
                 graphene_size_equal (&bounds.size, &own.size)
             ? scale
             : 0;
}

static Look
find_look (GtkWidget *widget)
{
  return (Look){ gtk_widget_get_width (widget), gtk_widget_get_height (widget), find_scale (widget),
                 ta_text_scale (), ta_palette_get () };
}

static gboolean
is_same_look (const Look *a, const Look *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale &&
         a->text_scale == b->text_scale && a->palette.dark == b->palette.dark &&
         a->palette.high_contrast == b->palette.high_contrast;
}

static cairo_surface_t *
new_image (int width, int height, int scale)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

/* GTK does not repaint a node that it had in the frame before. It is not a texture node, since the
 * cairo renderer converts all of those in every frame. */
static void
update_band (Band *band, cairo_surface_t *whole, int top, const Look *look)
{
  int height = MIN (BAND_HEIGHT, look->height - top);
  gsize stride = (gsize) cairo_image_surface_get_stride (whole);
  const guchar *pixels = cairo_image_surface_get_data (whole) + stride * top * look->scale;
  gsize size = stride * height * look->scale;
  cairo_t *cr;

  if (band->image != NULL && memcmp (cairo_image_surface_get_data (band->image), pixels, size) == 0)
    return;
  clear_band (band);
  band->image = new_image (look->width, height, look->scale);
  memcpy (cairo_image_surface_get_data (band->image), pixels, size);
  cairo_surface_mark_dirty (band->image);
  band->node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, (float) top, (float) look->width, (float) height));
  cr = gsk_cairo_node_get_draw_context (band->node);
  cairo_set_source_surface (cr, band->image, 0, top);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
paint (Raster *self, const Look *look)
{
  cairo_surface_t *image = new_image (look->width, look->height, look->scale);
  cairo_t *cr = cairo_create (image);

  self->draw (self->widget, cr, &look->palette);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  if (!is_same_look (look, &self->look))
    g_array_set_size (self->bands, 0);
  self->look = *look;
  self->is_outdated = FALSE;
  if (cairo_image_surface_get_data (image) != NULL)
    g_array_set_size (self->bands, (guint) (look->height + BAND_HEIGHT - 1) / BAND_HEIGHT);
  for (guint i = 0; i < self->bands->len; i++)
    update_band (&g_array_index (self->bands, Band, i), image, (int) i * BAND_HEIGHT, look);
  cairo_surface_destroy (image);
}

/* One in each turn, so that input is heard between them. */
static gboolean
paint_next (gpointer unused)
{
  Raster *self = g_queue_pop_head (&waiting);
  Look look;

  if (self == NULL) {
    painting_source = 0;
    return G_SOURCE_REMOVE;
  }
  look = find_look (self->widget);
  self->is_ahead = look.scale != 0 && is_same_look (&look, &self->look);
  if (self->is_ahead)
    paint (self, &look);
  gtk_widget_queue_draw (self->widget);
  return G_SOURCE_CONTINUE;
}

static void
paint_before_next_frame (Raster *self)
{
  if (g_queue_find (&waiting, self) == NULL)
    g_queue_push_tail (&waiting, self);
  if (painting_source == 0)
    painting_source = g_idle_add_full (GDK_PRIORITY_REDRAW - 1, paint_next, NULL, NULL);
}

void
ta_raster_redraw (gpointer widget)
{
  Raster *self = g_object_get_data (widget, RASTER);

  self->is_outdated = TRUE;
  if (!self->is_ahead && gtk_widget_get_mapped (widget))
    paint_before_next_frame (self);
  gtk_widget_queue_draw (widget);
}

void
ta_raster_redraw_in_frame (gpointer widget)
{
  Raster *self = g_object_get_data (widget, RASTER);

  self->is_outdated = TRUE;
  self->is_ahead = FALSE;
  gtk_widget_queue_draw (widget);
}

static void
forget_pixels (Raster *self)
{
  g_queue_remove (&waiting, self);
  g_array_set_size (self->bands, 0);
  self->look = (Look){ 0 };
  self->is_ahead = FALSE;
}

/* Pixels would be blurred here, so GTK gets the shapes. */
static void
snapshot_shapes (Raster *self, GtkSnapshot *snapshot, const TaPalette *palette)
{
  TaRect area;
  cairo_t *cr = ta_snapshot_cairo (self->widget, snapshot, &area);

  forget_pixels (self);
  self->draw (self->widget, cr, palette);
  cairo_destroy (cr);
}

void
ta_raster_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  Raster *self = g_object_get_data (G_OBJECT (widget), RASTER);
  Look look = find_look (widget);

  if (look.scale == 0) {
    snapshot_shapes (self, snapshot, &look.palette);
    return;
  }
  if ((self->is_outdated && !self->is_ahead) || !is_same_look (&look, &self->look))
    paint (self, &look);
  self->is_ahead = FALSE;
  if (self->is_outdated)
    paint_before_next_frame (self);
  else
    g_queue_remove (&waiting, self);
  for (guint i = 0; i < self->bands->len; i++)
    gtk_snapshot_append_node (snapshot, g_array_index (self->bands, Band, i).node);
}

static void
free_raster (gpointer data)
{
  Raster *self = data;

  g_array_unref (self->bands);
  g_free (self);
}

void
ta_raster_attach (GtkWidget *widget, TaRasterDraw draw)
{
  Raster *self = g_new (Raster, 1);

  *self = (Raster){ widget, draw, .bands = g_array_new (FALSE, TRUE, sizeof (Band)) };
  g_array_set_clear_func (self->bands, clear_band);
  g_object_set_data_full (G_OBJECT (widget), RASTER, self, free_raster);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (forget_pixels), self);
}

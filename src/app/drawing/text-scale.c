#include "app/drawing/text-scale.h"

#define USUAL_DPI (96.0 * 1024)
#define NARROWEST_CHART 240
#define LOWEST_CHART 70
#define NARROWEST_BOARD 500
#define LOWEST_BOARD 320

static double presentation_zoom = 1;

double
ta_text_scale (void)
{
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return MAX (dpi / USUAL_DPI, 1);
}

static gboolean
grow (GBinding *binding, const GValue *dpi, GValue *size, gpointer usual)
{
  g_value_set_int (size, (int) (GPOINTER_TO_INT (usual) * ta_text_scale ()));
  return TRUE;
}

void
ta_grow_with_text (gpointer object, const char *property)
{
  int usual;

  g_object_get (object, property, &usual, NULL);
  g_object_bind_property_full (gtk_settings_get_default (), "gtk-xft-dpi", object, property,
                               G_BINDING_SYNC_CREATE, grow, NULL, GINT_TO_POINTER (usual), NULL);
}

double
ta_chart_zoom (double width, double height)
{
  return CLAMP (MIN (width / NARROWEST_CHART, height / LOWEST_CHART), 1, ta_text_scale ());
}

TaRect
ta_zoom_chart (cairo_t *cr, double width, double height)
{
  double zoom = ta_chart_zoom (width, height);

  cairo_scale (cr, zoom, zoom);
  return (TaRect){ 0, 0, width / zoom, height / zoom };
}

double
ta_board_zoom (GtkWidget *board)
{
  return CLAMP (MIN (gtk_widget_get_width (board) / (double) NARROWEST_BOARD,
                     gtk_widget_get_height (board) / (double) LOWEST_BOARD),
                1, ta_text_scale ());
}

TaRect
ta_board_area (GtkWidget *board)
{
  double zoom = ta_board_zoom (board);

  return (TaRect){ 0, 0, gtk_widget_get_width (board) / zoom,
                   gtk_widget_get_height (board) / zoom };
}

double
ta_presentation_zoom (void)
{
  return presentation_zoom;
}

void
ta_set_presentation_zoom (double zoom)
{
  presentation_zoom = zoom;
}

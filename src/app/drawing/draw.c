#include "app/drawing/draw.h"

#include <adwaita.h>

TaPalette
ta_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return ta_palette_for (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
ta_draw_with_desktop_font (void)
{
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, NULL);
  ta_set_font (name);
}

cairo_t *
ta_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot, TaRect *area)
{
  *area = (TaRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  return gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) area->width, (float) area->height));
}

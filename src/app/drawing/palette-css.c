#include "app/drawing/palette-css.h"

#include <adwaita.h>

#include "app/drawing/draw.h"

static void
define_colour (GString *css, const char *name, TaColour colour)
{
  g_autofree char *text =
      gdk_rgba_to_string (&(GdkRGBA){ colour.red, colour.green, colour.blue, colour.alpha });

  g_string_append_printf (css, "@define-color %s %s;", name, text);
}

static void
load_palette (GtkCssProvider *provider)
{
  g_autoptr (GString) css = g_string_new (NULL);
  TaPalette palette = ta_palette_get ();

  define_colour (css, "for_color", palette.accent);
  define_colour (css, "on_for_color", palette.on_accent);
  define_colour (css, "against_color", palette.rival);
  /* libadwaita's own colour between the rows of a list, which has no name. */
  g_string_append_printf (css, "@define-color row_line_color %s;",
                          palette.high_contrast ? "alpha(currentColor, 0.5)" : "@card_shade_color");
  /* Small grey text needs more contrast than libadwaita gives it, above all on a projector. */
  if (!palette.high_contrast)
    g_string_append (css, "label.dim-label, row label.subtitle { opacity: 0.7; }");
  gtk_css_provider_load_from_data (provider, css->str, (gssize) css->len);
}

void
ta_share_palette_with_css (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  load_palette (provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (load_palette), provider, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (load_palette), provider, G_CONNECT_SWAPPED);
}

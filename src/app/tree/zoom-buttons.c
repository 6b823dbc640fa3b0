/* The buttons that zoom a "canvas". */
#include "app/widgets/template.h"

G_DECLARE_FINAL_TYPE (TaZoomButtons, ta_zoom_buttons, TA, ZOOM_BUTTONS, AdwBin)

enum {
  PROP_CANVAS = 1
};

struct _TaZoomButtons {
  AdwBin parent_instance;
  GtkWidget *canvas;
};

TA_DEFINE_TEMPLATE_TYPE (TaZoomButtons, ta_zoom_buttons, ADW_TYPE_BIN)

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  gtk_widget_activate_action_variant (TA_ZOOM_BUTTONS (widget)->canvas, "canvas.zoom", steps);
}

static void
ta_zoom_buttons_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TA_ZOOM_BUTTONS (object)->canvas = g_value_get_object (value);
}

static void
ta_zoom_buttons_class_init (TaZoomButtonsClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ta_zoom_buttons_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CANVAS,
      g_param_spec_object ("canvas", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "buttons.zoom", "i", zoom);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               TA_RESOURCE ("tree/zoom-buttons.ui"));
}

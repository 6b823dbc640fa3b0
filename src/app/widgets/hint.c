/* A question mark beside a term of art, which opens a short explanation: its "text". */
#include "app/widgets/template.h"

G_DECLARE_FINAL_TYPE (TaHint, ta_hint, TA, HINT, AdwBin)

enum {
  PROP_TEXT = 1
};

struct _TaHint {
  AdwBin parent_instance;
  GtkLabel *label;
};

TA_DEFINE_TEMPLATE_TYPE (TaHint, ta_hint, ADW_TYPE_BIN)

static void
ta_hint_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_label (TA_HINT (object)->label, g_value_get_string (value));
}

static void
ta_hint_class_init (TaHintClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ta_hint_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               TA_RESOURCE ("widgets/hint.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), TaHint, label);
}

#include "app/compat/mend-widgets.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/announce.h"
#include "app/widgets/template.h"

static GtkWidgetClass usual_label_class;

static GtkLabel *
find_last_label (GtkWidget *widget)
{
  GtkLabel *found = GTK_IS_LABEL (widget) ? GTK_LABEL (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_last_label (child);
  return found;
}

static void
describe_choice (GtkWidget *drop_down)
{
  GtkWidget *button = gtk_widget_get_first_child (drop_down);
  GtkLabel *choice = find_last_label (button);

  if (choice != NULL)
    ta_widget_set_description (button, gtk_label_get_text (choice));
}

/* The focus goes to a button inside, which has neither the name nor the choice. */
static void
mend_drop_down (GtkWidget *drop_down)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
  g_signal_connect_after (drop_down, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
  describe_choice (drop_down);
}

/* With a mnemonic it is named twice, as "_Copy Copy". A toast's cross has no name. */
static void
mend_button (GtkButton *button)
{
  const char *label = gtk_button_get_label (button);

  if (label != NULL && strchr (label, '_') != NULL && gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  else if (label == NULL &&
           g_str_equal (gtk_widget_get_css_name (gtk_widget_get_parent (GTK_WIDGET (button))),
                        "toast"))
    ta_widget_set_spoken (button, _ ("Dismiss"));
}

static void
mend (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget)) {
    mend_button (GTK_BUTTON (widget));
  } else if (GTK_IS_DROP_DOWN (widget)) {
    mend_drop_down (widget);
  } else if (ADW_IS_SPLIT_BUTTON (widget)) {
    ta_widget_set_spoken (gtk_widget_get_last_child (widget),
                          adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (widget)));
  } else if (ADW_IS_CLAMP (widget) && !ADW_CHECK_VERSION (1, 4, 0)) {
    ta_grow_with_text (widget, "maximum-size");
    ta_grow_with_text (widget, "tightening-threshold");
  }
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *widget = g_value_get_object (values);

  if (g_object_get_data (widget, "ta-mended") == NULL) {
    g_object_set_data (widget, "ta-mended", widget);
    mend (GTK_WIDGET (widget));
  }
  return TRUE;
}

/* To find the height of a row, GtkBox bisects over heights, and for each of those a label that
 * wraps bisects over widths. That lays out one sentence up to a hundred times. Our text always gets
 * its width first, so a label can give the same answer for every height. */
static void
measure_label (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  usual_label_class.measure (label, orientation,
                             orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum,
                             natural, minimum_baseline, natural_baseline);
}

void
ta_mend_old_widgets (void)
{
  /* GtkLabel cannot be subclassed, and libadwaita makes labels of its own. */
  GtkWidgetClass *label_class = g_type_class_ref (GTK_TYPE_LABEL);

  usual_label_class = *label_class;
  label_class->measure = measure_label;
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
}

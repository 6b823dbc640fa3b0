/* For GTK before 4.14, which has no announcements. */
#include "app/widgets/announce.h"

static void
describe (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* The text inside an entry takes the focus, and the entry is what a screen reader sees. */
static GtkWidget *
find_speaker (GtkWidget *focus)
{
  return GTK_IS_TEXT (focus) && gtk_widget_get_parent (focus) != NULL
             ? gtk_widget_get_parent (focus)
             : focus;
}

static void
restore_description (GtkWidget *widget)
{
  const char *own = g_object_get_data (G_OBJECT (widget), "ta-description");

  if (gtk_widget_has_focus (widget))
    return;
  g_signal_handlers_disconnect_by_func (widget, restore_description, NULL);
  describe (find_speaker (widget), own != NULL ? own : "");
}

/* Older GTK has no announcements, but screen readers speak a new description of the focus. So the
 * focused widget lends its description until the focus leaves. */
static void
borrow_description (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, restore_description, NULL);
  g_signal_connect (widget, "notify::has-focus", G_CALLBACK (restore_description), NULL);
}

void
ta_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : NULL;

  if (focus == NULL)
    return;
  borrow_description (focus);
  describe (find_speaker (focus), ""); /* Or a sentence that comes twice would be said once. */
  describe (find_speaker (focus), text);
}

void
ta_widget_set_description (gpointer widget, const char *text)
{
  g_object_set_data_full (widget, "ta-description", g_strdup (text), g_free);
  if (gtk_widget_has_focus (widget))
    borrow_description (widget);
  else
    describe (widget, text);
}

void
ta_name_list_item (GtkListItem *item, const char *name)
{
  ta_widget_set_spoken (gtk_widget_get_parent (gtk_list_item_get_child (item)), name);
}

#include "app/widgets/announce.h"

#if GTK_CHECK_VERSION(4, 14, 0) /* Or else compat/announce.c stands in. */

void
ta_announce (GtkWidget *widget, const char *text)
{
  if (gtk_widget_get_mapped (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
ta_widget_set_description (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
ta_name_list_item (GtkListItem *item, const char *name)
{
  gtk_list_item_set_accessible_label (item, name);
}

#endif

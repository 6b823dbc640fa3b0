#include "app/widgets/announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
ta_announce (GtkWidget *widget, const char *text)
{
  if (gtk_widget_get_mapped (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* Older GTK has no announcements, but screen readers speak a new description of the focus. */
void
ta_announce (GtkWidget *widget, const char *text)
{
  static GtkWidget *described;
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : NULL;

  if (focus == NULL)
    return;
  if (described != NULL && described != focus)
    gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    "", -1);
  g_set_weak_pointer (&described, focus);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

#endif

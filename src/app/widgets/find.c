#include "app/widgets/find.h"

GtkWidget *
ta_widget_find_shown (GtkWidget *within, GType type)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (within))
    return NULL;
  if (g_type_is_a (G_OBJECT_TYPE (within), type))
    return within;
  for (GtkWidget *child = gtk_widget_get_first_child (within); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = ta_widget_find_shown (child, type);
  return found;
}

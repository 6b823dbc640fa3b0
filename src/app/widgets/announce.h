#pragma once

#include "app/widgets/template.h"

/* Has a screen reader say this, without moving the focus. */
void ta_announce (GtkWidget *widget, const char *text);

/* ta_label_take () for a label whose changes are news. */
static inline void
ta_label_announce (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_label (label), text) != 0)
    ta_announce (GTK_WIDGET (label), text);
  ta_label_take (label, text);
}

/* What a screen reader says after the widget's name, such as a chart's figures. */
void ta_widget_set_description (gpointer widget, const char *text);

/* For an item that has its child. */
void ta_name_list_item (GtkListItem *item, const char *name);

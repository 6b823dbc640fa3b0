#include "app/widgets/window-title.h"

void
ta_window_title_let_wrap (AdwWindowTitle *self)
{
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self));

  g_object_set (gtk_widget_get_first_child (box), "single-line-mode", FALSE, "wrap", TRUE, "lines",
                2, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "wrapping");
}

#include "app/widgets/flow-box.h"

/* Until its first layout a box has no columns, and GTK looks for the row above or below for ever.
 * A key can come before the first frame. */
static void
lay_out_early (GtkWidget *box)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (box, NULL, &size);
  gtk_widget_allocate (box, size.width, size.height, -1, NULL);
  gtk_widget_queue_resize (box);
}

void
ta_flow_box_append_button (GtkFlowBox *box, GtkWidget *button)
{
  gboolean is_first = gtk_flow_box_get_child_at_index (box, 0) == NULL;

  gtk_flow_box_append (
      box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
  if (is_first)
    lay_out_early (GTK_WIDGET (box));
}

/* As Tab would. After a plain grab the box does not know where the arrows start from. */
gboolean
ta_flow_box_focus_button (GtkWidget *button)
{
  return gtk_widget_is_focus (button) ||
         gtk_widget_child_focus (gtk_widget_get_parent (button), GTK_DIR_TAB_FORWARD);
}

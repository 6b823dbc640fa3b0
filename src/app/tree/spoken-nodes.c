#include "app/tree/spoken-nodes.h"

#include "app/board/cell-overlay.h"
#include "app/widgets/template.h"

static void
describe (GtkWidget *widget, const TaTreeScene *scene, const TaOutlineItem *item)
{
  g_autofree char *name = ta_tree_describe_item (scene, item);
  gboolean is_fold = item->n_folded > 0;

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                  (int) item->node->ply + 1 + is_fold, -1);
  if (item->is_left_out || (!is_fold && !ta_tree_node_has_branches (item->node)))
    gtk_accessible_reset_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_EXPANDED);
  else
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_EXPANDED,
                                 !is_fold && ta_outline_is_expanded (scene->outline, item->node),
                                 -1);
}

void
ta_spoken_nodes_remove_after (GtkWidget *canvas, guint count)
{
  GtkWidget *child = gtk_widget_get_first_child (canvas);

  for (guint index = 0; child != NULL; index++) {
    GtkWidget *next = gtk_widget_get_next_sibling (child);

    if (index >= count)
      gtk_widget_unparent (child);
    child = next;
  }
}

void
ta_spoken_nodes_update (GtkWidget *canvas, const TaTreeScene *scene)
{
  gboolean had_focus = gtk_widget_is_focus (canvas) || gtk_widget_get_focus_child (canvas) != NULL;
  guint count = scene->outline != NULL ? scene->outline->items->len : 0;
  GtkWidget *child = gtk_widget_get_first_child (canvas);
  GtkWidget *selected = canvas;

  for (int index = 0; index < (int) count; index++, child = gtk_widget_get_next_sibling (child)) {
    if (child == NULL) {
      child = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_TREE_ITEM,
                            "can-target", FALSE, NULL);
      gtk_widget_set_parent (child, canvas);
    }
    describe (child, scene, ta_outline_item (scene->outline, index));
    if (index == scene->selected)
      selected = child;
  }
  /* The focus moves first, so that it is never lost. */
  gtk_widget_set_focusable (selected, TRUE);
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (canvas), selected);
  ta_spoken_nodes_remove_after (canvas, count);
  gtk_widget_set_focusable (canvas, selected == canvas);
  for (child = gtk_widget_get_first_child (canvas); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_focusable (child, child == selected);
  gtk_widget_queue_allocate (canvas);
}

void
ta_spoken_nodes_allocate (GtkWidget *canvas, const TaTreeScene *scene, const TaCamera *camera)
{
  int index = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (canvas); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ta_cell_overlay_place (
        child, ta_camera_to_widget (camera, ta_outline_item (scene->outline, index++)->rect));
}

gboolean
ta_spoken_nodes_grab_focus (GtkWidget *canvas)
{
  for (GtkWidget *child = gtk_widget_get_first_child (canvas); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_focusable (child))
      return gtk_widget_grab_focus (child);
  return FALSE;
}

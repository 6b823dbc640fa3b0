#include "sight.h"

#include <adwaita.h>
#include <math.h>

static GtkWidget *
find_menu (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *menu = gtk_widget_get_mapped (child) ? find_menu (child) : NULL;

    if (menu != NULL)
      return menu;
  }
  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)) ? widget : NULL;
}

/* Newer libadwaita draws a dialog inside its window. */
static GtkWidget *
find_top_layer (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_APPLICATION_WINDOW (window)) {
    AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));

    if (dialog != NULL)
      return GTK_WIDGET (dialog);
  }
#endif
  return GTK_WIDGET (window);
}

GtkWidget *
find_front (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *menu;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) dialog = g_list_model_get_item (windows, i);

    if (gtk_window_get_transient_for (dialog) == window &&
        gtk_widget_get_mapped (GTK_WIDGET (dialog)))
      return find_front (dialog);
  }
  menu = find_menu (GTK_WIDGET (window));
  return menu != NULL ? menu : find_top_layer (window);
}

static gboolean
ignore_link (void)
{
  return TRUE;
}

/* The app's own handlers come before this one, and GTK's, which opens a browser, after it. */
static void
disarm_links (GtkWidget *widget)
{
  if (g_signal_lookup ("activate-link", G_OBJECT_TYPE (widget)) != 0 &&
      g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, ignore_link, NULL) == 0)
    g_signal_connect (widget, "activate-link", G_CALLBACK (ignore_link), NULL);
}

static gboolean
takes_input (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)) ||
           !ADW_IS_ACTION_ROW (widget);
  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_LIST_BOX (widget))
    return FALSE;
  return gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) ||
         GTK_IS_DRAWING_AREA (widget);
}

/* Such a page of the About dialog is in sight, but no key or click reaches it. */
static gboolean
is_sliding_out (GtkWidget *widget)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  GtkWidget *view = gtk_widget_get_parent (widget);

  return ADW_IS_NAVIGATION_PAGE (widget) && ADW_IS_NAVIGATION_VIEW (view) &&
         widget != GTK_WIDGET (adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (view)));
#else
  return FALSE;
#endif
}

static void
list_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget) || is_sliding_out (widget))
    return;
  disarm_links (widget);
  if (takes_input (widget))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_controls (child, controls);
}

GtkWidget *
pick_control (GtkWidget *front, GRand *random)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *picked = NULL;
  double total = 0;

  list_controls (front, controls);
  for (guint i = 0; i < controls->len; i++) {
    guint alike = 0;
    double weight;

    /* A hundred cells should not drown out the one slider. */
    for (guint j = 0; j < controls->len; j++)
      alike += G_OBJECT_TYPE (controls->pdata[j]) == G_OBJECT_TYPE (controls->pdata[i]);
    weight = 1 / sqrt (alike);
    total += weight;
    if (g_rand_double (random) * total < weight)
      picked = controls->pdata[i];
  }
  return picked;
}

gboolean
pick_place (GtkWidget *front, GtkWidget *control, GRand *random, graphene_point_t *place)
{
  graphene_rect_t bounds;
  GtkWidget *hit;

  if (!gtk_widget_compute_bounds (control, front, &bounds))
    return FALSE;
  place->x = bounds.origin.x + bounds.size.width * (float) g_rand_double_range (random, 0.1, 0.9);
  place->y = bounds.origin.y + bounds.size.height * (float) g_rand_double_range (random, 0.1, 0.9);
  hit = gtk_widget_pick (front, place->x, place->y, GTK_PICK_DEFAULT);
  return hit != NULL && hit != front &&
         gtk_widget_get_ancestor (hit, GTK_TYPE_WINDOW_CONTROLS) == NULL &&
         (hit == control || gtk_widget_is_ancestor (hit, control) ||
          (!gtk_widget_get_can_target (control) && gtk_widget_is_ancestor (control, hit)));
}

GtkWidget *
find_named (GtkWidget *root, const char *name)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (root), name) ||
      g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (root)), name) == 0)
    return root;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = find_named (child, name);

    if (found != NULL)
      return found;
  }
  return NULL;
}

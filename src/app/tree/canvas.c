#include "app/tree/canvas.h"

#include "app/drawing/raster.h"
#include "app/tree/camera.h"
#include "app/tree/guesses.h"
#include "app/tree/spoken-nodes.h"
#include "app/widgets/board-input.h"
#include "drawing/visit-drawing.h"
#include "search/steps.h"
#include "search/tree-async.h"

#define READABLE_ZOOM 0.8
/* The root and its branches may get this small, so as not to be cut off. */
#define TIGHT_ZOOM 0.55
#define ZOOM_STEP 1.25
#define SCROLL_STEP 40
#define CLICK_SLOP 6
/* A typed tree up to this size is always shown whole. */
#define SMALL_TREE 200

struct _TaTreeCanvas {
  GtkWidget parent_instance;
  TaTreeScene scene;
  TaOutline *outline;
  gboolean whole;
  gboolean untouched; /* Nothing was opened or selected, so the room decides what is open. */
  guint refit_source;
  GCancellable *opening;
  guint n_trees;

  TaCamera camera;
  TaCamera gesture_start;
  gboolean user_framed; /* The user has panned or zoomed, so the camera is theirs. */
  gboolean dragged;
  int hovered;
  double pointer_x;
  double pointer_y;
};

G_DEFINE_FINAL_TYPE (TaTreeCanvas, ta_tree_canvas, GTK_TYPE_WIDGET)

static guint selected_signal;
static guint pointed_signal;

static TaTreeNode *
node_of (TaTreeCanvas *self, int index)
{
  const TaOutlineItem *item =
      self->outline != NULL && index >= 0 ? ta_outline_item (self->outline, index) : NULL;

  return item != NULL && item->n_folded == 0 ? item->node : NULL;
}

TaTreeNode *
ta_tree_canvas_get_selected (TaTreeCanvas *self)
{
  return node_of (self, self->scene.selected);
}

const TaTreeScene *
ta_tree_canvas_get_scene (TaTreeCanvas *self)
{
  return &self->scene;
}

guint
ta_tree_canvas_count_trees (TaTreeCanvas *self)
{
  return self->n_trees;
}

static double
find_least_zoom (TaTreeCanvas *self)
{
  if (self->scene.boards.view == NULL)
    return READABLE_ZOOM / 2;
  for (guint i = 0; i < self->outline->items->len; i++)
    if (ta_outline_item (self->outline, (int) i)->parent > 0)
      return READABLE_ZOOM;
  return ta_camera_has_room (&self->camera, self->outline->bounds, TIGHT_ZOOM) ? TIGHT_ZOOM
                                                                               : READABLE_ZOOM;
}

/* Keeps the selection in view, with its children if there is room. */
static void
frame (TaTreeCanvas *self)
{
  int below = ta_outline_below (self->outline, self->scene.selected);
  TaRect rect = ta_outline_item (self->outline, self->scene.selected)->rect;

  if (!self->user_framed)
    ta_camera_fit (&self->camera, self->outline->bounds, find_least_zoom (self));
  for (; below >= 0 && ta_outline_item (self->outline, below)->parent == self->scene.selected;
       below = ta_outline_beside (self->outline, below, 1))
    ta_camera_reveal (&self->camera, ta_outline_item (self->outline, below)->rect);
  ta_camera_reveal (&self->camera, rect);
  ta_raster_redraw (self);
}

static void
select_item (TaTreeCanvas *self, int index)
{
  self->scene.selected = index;
  self->untouched = FALSE;
  ta_spoken_nodes_update (GTK_WIDGET (self), &self->scene);
  frame (self);
  g_signal_emit (self, selected_signal, 0);
}

/* Lays the tree out again around this node, which stays where it is on screen. */
static void
lay_out_around (TaTreeCanvas *self, const TaTreeNode *node)
{
  int before = ta_outline_find (self->outline, node);
  double x = before >= 0 ? ta_outline_item (self->outline, before)->rect.x : 0;
  int after;

  ta_outline_lay_out (self->outline, node,
                      self->scene.steps != NULL ? (gint64) self->scene.now : -1);
  after = ta_outline_find (self->outline, node);
  if (before >= 0)
    self->camera.x += ta_outline_item (self->outline, after)->rect.x - x;
  self->hovered = -1;
  select_item (self, after);
}

void
ta_tree_canvas_select (TaTreeCanvas *self, TaTreeNode *node)
{
  ta_outline_reveal (self->outline, node->parent, FALSE);
  lay_out_around (self, node);
}

static void
on_opened (GObject *unused, GAsyncResult *result, gpointer data)
{
  TaTreeNode *node = ta_tree_open_finish (result);
  TaTreeCanvas *self = data;

  if (node == NULL)
    return;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  ta_outline_set_expanded (self->outline, node, TRUE);
  ta_tree_canvas_select (self, node);
}

static void
toggle (TaTreeCanvas *self, TaTreeNode *node)
{
  if (self->scene.tree->model != NULL && node->children == NULL)
    self->scene.tree->model->open (self->scene.tree, node);
  if (node->children != NULL) {
    ta_outline_set_expanded (self->outline, node, !ta_outline_is_expanded (self->outline, node));
    lay_out_around (self, node);
  } else if (self->scene.tree->model == NULL && ta_tree_node_has_branches (node)) {
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
    ta_tree_open_async (self->scene.tree, node, ta_cancel_and_renew (&self->opening), on_opened,
                        self);
  }
}

static void
activate_selection (TaTreeCanvas *self)
{
  TaOutlineItem item = *ta_outline_item (self->outline, self->scene.selected);

  if (item.is_left_out)
    return;
  if (item.n_folded > 0) {
    TaTreeNode *before =
        node_of (self, ta_outline_beside (self->outline, self->scene.selected, -1));

    ta_outline_unfold (self->outline, item.node);
    lay_out_around (self, before);
  } else if (self->scene.guesses != NULL && !self->scene.graded) {
    ta_guesses_toggle (self->scene.guesses, item.node);
    ta_tree_canvas_show_guesses (self, self->scene.guesses, FALSE);
  } else {
    toggle (self, item.node);
  }
}

static guint
count_nodes (const TaTreeNode *node)
{
  guint count = 1;

  for (guint i = 0; i < ta_tree_node_count (node) && count <= SMALL_TREE; i++)
    count += count_nodes (ta_tree_node_child (node, i));
  return count;
}

static void
draw_board (gconstpointer view, cairo_t *cr, TaRect rect, const TaTreeNode *node,
            const TaPalette *palette)
{
  TaScene scene = { .position = &node->position,
                    .last_move = node->parent != NULL ? &node->branch.move : NULL };

  ((const TaGameView *) view)->drawing->draw (cr, rect, &scene, palette);
}

static char *
label_move (gconstpointer view, const TaTreeNode *node)
{
  return ta_game_view_label_move (view, &node->parent->position, node->branch.move);
}

/* Opens the best branch, unless its row would be cut off. */
static void
open_what_fits (TaTreeCanvas *self)
{
  TaTreeNode *root = self->outline->root;

  ta_outline_set_expanded (self->outline, ta_tree_node_best (root), TRUE);
  ta_outline_lay_out (self->outline, root, -1);
  if (self->camera.height > 0 &&
      !ta_camera_has_room (&self->camera, self->outline->bounds, READABLE_ZOOM))
    ta_outline_set_expanded (self->outline, ta_tree_node_best (root), FALSE);
  lay_out_around (self, root);
  self->untouched = TRUE;
}

static gboolean
refit (gpointer data)
{
  TaTreeCanvas *self = data;

  self->refit_source = 0;
  if (self->untouched && !self->user_framed)
    open_what_fits (self);
  return G_SOURCE_REMOVE;
}

void
ta_tree_canvas_set_tree (TaTreeCanvas *self, TaTree *tree, GArray *steps, const TaGameView *view)
{
  self->n_trees++;
  ta_cancel (&self->opening);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  g_clear_pointer (&self->outline, ta_outline_free);
  self->scene = (TaTreeScene){
    .tree = tree, .boards = { view, draw_board, label_move }, .steps = steps, .selected = -1
  };
  self->user_framed = FALSE;
  self->untouched = FALSE;
  self->hovered = -1;
  ta_raster_redraw (self);
  if (tree == NULL) {
    ta_spoken_nodes_update (GTK_WIDGET (self), &self->scene);
    return;
  }

  self->scene.outline = self->outline = ta_outline_new (
      tree->root,
      tree->counts_visits ? TA_VISIT_STYLE : ta_tree_style (view != NULL, steps != NULL));
  self->whole = view == NULL && count_nodes (tree->root) <= SMALL_TREE;
  ta_outline_set_expanded (self->outline, tree->root, TRUE);
  if (self->whole)
    ta_outline_expand_all (self->outline, tree->root);
  if (!self->whole && steps == NULL && ta_tree_node_best (tree->root) != NULL)
    open_what_fits (self);
  else
    lay_out_around (self, tree->root);
}

void
ta_tree_canvas_show_step (TaTreeCanvas *self, guint step)
{
  const TaTreeNode *node = g_array_index (self->scene.steps, TaSearchStep, step).node;

  self->scene.now = step;
  ta_outline_reveal (self->outline, node, !self->whole);
  lay_out_around (self, node);
}

void
ta_tree_canvas_show_walk (TaTreeCanvas *self, TaTreeWalk walk)
{
  const TaTreeNode *focus = walk.end != NULL ? walk.end : self->outline->root;

  self->scene.walk = walk;
  ta_outline_reveal (self->outline, focus->parent, TRUE);
  ta_visit_expand_busiest (self->outline, self->scene.tree, walk.end != NULL);
  lay_out_around (self, focus);
}

void
ta_tree_canvas_show_guesses (TaTreeCanvas *self, GHashTable *guesses, gboolean graded)
{
  self->scene.guesses = guesses;
  self->scene.graded = graded;
  ta_spoken_nodes_update (GTK_WIDGET (self), &self->scene);
  ta_raster_redraw (self);
}

static void
take_camera (TaTreeCanvas *self)
{
  self->user_framed = TRUE;
  if (self->outline != NULL)
    ta_camera_confine (&self->camera, self->outline->bounds);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  ta_raster_redraw (self);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *direction)
{
  TaTreeCanvas *self = TA_TREE_CANVAS (widget);
  int steps = g_variant_get_int32 (direction);

  if (steps == 0 && self->outline != NULL)
    ta_camera_fit (&self->camera, self->outline->bounds, 0);
  else
    ta_camera_zoom_at (&self->camera, self->camera.zoom * pow (ZOOM_STEP, steps),
                       self->camera.width / 2, self->camera.height / 2);
  take_camera (self);
}

static int
pick (TaTreeCanvas *self, double x, double y)
{
  ta_camera_to_drawing (&self->camera, &x, &y);
  return self->outline != NULL ? ta_outline_pick (self->outline, x, y) : -1;
}

void
ta_point_at_node (GtkWidget *follower, const TaTreeNode *node)
{
  TaPointing pointing = { TA_POINTING_NOWHERE };

  if (node != NULL && node->parent != NULL)
    pointing =
        (TaPointing){ TA_POINTING_AT_POSITION, node->branch.move, .position = node->position };
  ta_view_model_point (ta_view_model_of (follower), pointing);
}

static void
on_motion (TaTreeCanvas *self, double x, double y)
{
  int hovered = pick (self, x, y);

  self->pointer_x = x;
  self->pointer_y = y;
  if (hovered != self->hovered)
    g_signal_emit (self, pointed_signal, 0, node_of (self, hovered));
  self->hovered = hovered;
}

static void
on_leave (TaTreeCanvas *self)
{
  self->hovered = -1;
  g_signal_emit (self, pointed_signal, 0, NULL);
}

static void
on_gesture_begin (TaTreeCanvas *self)
{
  self->gesture_start = self->camera;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The finger that is left of a pinch can move the tree, but opens nothing. */
static void
on_drag_begin (TaTreeCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->dragged = !ta_gesture_is_press (gesture);
  on_gesture_begin (self);
}

static void
on_drag_update (TaTreeCanvas *self, double dx, double dy)
{
  self->dragged |= hypot (dx, dy) > CLICK_SLOP;
  if (!self->dragged)
    return;
  self->camera.x = self->gesture_start.x - dx / self->camera.zoom;
  self->camera.y = self->gesture_start.y - dy / self->camera.zoom;
  take_camera (self);
}

/* A click selects a node and opens it. Only a click on the selection closes it. */
static void
on_drag_end (TaTreeCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;
  gboolean is_click = !self->dragged && ta_gesture_is_release (gesture);
  int index =
      is_click && gtk_gesture_drag_get_start_point (gesture, &x, &y) ? pick (self, x, y) : -1;
  gboolean again = index == self->scene.selected;
  const TaTreeNode *node = node_of (self, index);

  if (index < 0)
    return;
  select_item (self, index);
  if (node == NULL || self->scene.guesses != NULL || (again && !self->whole) ||
      !ta_outline_is_expanded (self->outline, node))
    activate_selection (self);
}

static void
on_pinch (TaTreeCanvas *self, double scale)
{
  self->dragged = TRUE;
  ta_camera_zoom_at (&self->camera, self->gesture_start.zoom * scale, self->camera.width / 2,
                     self->camera.height / 2);
  take_camera (self);
}

static gboolean
on_scroll (TaTreeCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double pixels =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_STEP : 1;

  if (modifiers & GDK_CONTROL_MASK) {
    ta_camera_zoom_at (&self->camera,
                       self->camera.zoom * pow (ZOOM_STEP, -dy * pixels / SCROLL_STEP),
                       self->pointer_x, self->pointer_y);
  } else {
    self->camera.x += (modifiers & GDK_SHIFT_MASK ? dy : dx) * pixels / self->camera.zoom;
    self->camera.y += (modifiers & GDK_SHIFT_MASK ? dx : dy) * pixels / self->camera.zoom;
  }
  take_camera (self);
  return TRUE;
}

static int
find_neighbour (TaTreeCanvas *self, GtkDirectionType direction)
{
  if (direction == GTK_DIR_UP)
    return ta_outline_item (self->outline, self->scene.selected)->parent;
  if (direction == GTK_DIR_DOWN)
    return ta_outline_below (self->outline, self->scene.selected);
  return ta_outline_beside (self->outline, self->scene.selected,
                            direction == GTK_DIR_LEFT ? -1 : 1);
}

static gboolean
on_key (TaTreeCanvas *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkDirectionType direction;
  int next;

  if (self->outline == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
    activate_selection (self);
    return TRUE;
  }
  if (!ta_arrow_direction (key, &direction))
    return FALSE;
  next = find_neighbour (self, direction);
  if (next >= 0)
    select_item (self, next);
  else if (direction == GTK_DIR_DOWN && ta_tree_canvas_get_selected (self) != NULL)
    toggle (self, ta_tree_canvas_get_selected (self));
  g_signal_emit (self, pointed_signal, 0, ta_tree_canvas_get_selected (self));
  return TRUE;
}

static void
draw (GtkWidget *widget, cairo_t *cr, const TaPalette *palette)
{
  TaTreeCanvas *self = TA_TREE_CANVAS (widget);

  if (self->outline == NULL)
    return;
  ta_camera_apply (&self->camera, cr);
  ta_tree_draw (cr, &self->scene, palette);
}

static void
ta_tree_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TaTreeCanvas *self = TA_TREE_CANVAS (widget);
  gboolean resized = width != self->camera.width || height != self->camera.height;

  self->camera.width = width;
  self->camera.height = height;
  if (resized && self->outline != NULL)
    frame (self);
  /* Nodes are widgets to a screen reader, and none may come or go in the middle of a layout. */
  if (resized && self->untouched && self->refit_source == 0)
    self->refit_source = g_idle_add_full (G_PRIORITY_HIGH, refit, self, NULL);
  ta_spoken_nodes_allocate (widget, &self->scene, &self->camera);
}

static gboolean
ta_tree_canvas_grab_focus (GtkWidget *widget)
{
  return ta_spoken_nodes_grab_focus (widget) ||
         GTK_WIDGET_CLASS (ta_tree_canvas_parent_class)->grab_focus (widget);
}

static void
ta_tree_canvas_dispose (GObject *object)
{
  TaTreeCanvas *self = TA_TREE_CANVAS (object);

  ta_cancel (&self->opening);
  g_clear_handle_id (&self->refit_source, g_source_remove);
  ta_spoken_nodes_remove_after (GTK_WIDGET (self), 0);
  g_clear_pointer (&self->outline, ta_outline_free);
  G_OBJECT_CLASS (ta_tree_canvas_parent_class)->dispose (object);
}

static void
ta_tree_canvas_class_init (TaTreeCanvasClass *klass)
{
  static const struct {
    guint key;
    int steps;
  } zoom_keys[] = { { GDK_KEY_plus, 1 },   { GDK_KEY_equal, 1 },        { GDK_KEY_KP_Add, 1 },
                    { GDK_KEY_minus, -1 }, { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_tree_canvas_dispose;
  widget_class->snapshot = ta_raster_snapshot;
  widget_class->size_allocate = ta_tree_canvas_size_allocate;
  widget_class->focus = ta_one_stop_focus;
  widget_class->grab_focus = ta_tree_canvas_grab_focus;
  selected_signal = ta_signal_new (klass, "selected");
  pointed_signal = g_signal_new ("pointed", TA_TYPE_TREE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "canvas.zoom", "i", zoom);
  for (guint i = 0; i < G_N_ELEMENTS (zoom_keys); i++) {
    gtk_widget_class_add_binding_action (widget_class, zoom_keys[i].key, 0, "canvas.zoom", "i",
                                         zoom_keys[i].steps);
    gtk_widget_class_add_binding_action (widget_class, zoom_keys[i].key, GDK_CONTROL_MASK,
                                         "canvas.zoom", "i", zoom_keys[i].steps);
  }
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TREE);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/canvas.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_gesture_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ta_tree_canvas_init (TaTreeCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_raster_attach (GTK_WIDGET (self), draw);
  self->camera.zoom = 1;
}

#include "app/tree/tree-view.h"

#include <glib/gi18n.h>

#include "app/tree/canvas.h"
#include "app/tree/node-view.h"
#include "app/tree/savings-view.h"
#include "app/tree/stepper.h"
#include "app/tree/tree-key.h"
#include "scripts/visits.h"
#include "search/steps.h"
#include "search/tree-async.h"

/* A search that ends sooner than this replaces the old tree with no sign of work between. */
#define QUIET_MILLISECONDS 150
#define STEPPING_HEIGHT 900
/* The tree's part of the height, when the details are under it. */
#define SHARE_ABOVE_NODE 0.7
#define SHARE_ABOVE_OTHERS 0.5
/* A node's board and terms, and the tabs under them. */
#define DETAILS_HEIGHT 170.0

struct _TaTreeView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaExplanation *explanation; /* What the tree is of, or is about to be of. */
  gboolean stepping;
  gboolean enlarged;
  TaTree *tree;
  GArray *steps;
  GCancellable *loading;
  guint quiet_source;

  TaTreeCanvas *canvas;
  GtkLabel *status;
  GtkButton *enlarge_button;
  GtkWidget *side_tabs;
  GtkStack *side;
  TaNodeView *node_view;
  GtkWidget *steps_page;
  GtkLabel *steps_note;
  TaStepper *stepper;
  AdwBin *key;
  TaSavingsView *savings;
};

TA_DEFINE_TEMPLATE_TYPE (TaTreeView, ta_tree_view, ADW_TYPE_BIN)

static void
note_shallower_steps (TaTreeView *self)
{
  int depth = self->tree->root->depth;

  gtk_widget_set_visible (GTK_WIDGET (self->steps_note), depth < self->explanation->depth);
  ta_label_take (self->steps_note,
                 g_strdup_printf (_ ("These are the steps at depth %d. Depth %d has too many, and "
                                     "may choose another move."),
                                  depth, self->explanation->depth));
}

/* Takes the tree. Without one, the canvas shows the status. */
static void
show (TaTreeView *self, TaTree *tree, const char *status)
{
  /* The widgets borrow these until they have been given the new ones. */
  G_GNUC_UNUSED g_autoptr (TaTree) old_tree = self->tree;
  G_GNUC_UNUSED g_autoptr (GArray) old_steps = self->steps;

  g_clear_handle_id (&self->quiet_source, g_source_remove);
  self->tree = tree;
  self->steps = tree != NULL && self->stepping ? ta_steps_new (tree) : NULL;
  gtk_label_set_label (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->status), tree == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->node_view), tree != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), tree != NULL);
  ta_tree_canvas_set_tree (self->canvas, tree, self->steps,
                           ta_view_model_get_view (self->view_model));
  ta_stepper_set_steps (self->stepper, tree, self->steps);
  adw_bin_set_child (self->key, tree != NULL ? ta_tree_key_new (tree) : NULL);
  ta_savings_view_show (self->savings,
                        self->stepping || (tree != NULL && tree->model != NULL) ? NULL : tree);
  if (self->steps != NULL)
    note_shallower_steps (self);
}

static void
on_loaded (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  TaTree *tree = ta_tree_new_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show (data, tree, tree != NULL ? "" : error->message);
}

static void
on_quiet_over (gpointer data)
{
  TA_TREE_VIEW (data)->quiet_source = 0;
  show (data, NULL, _ ("Searching…"));
}

/* A script's own search can be looked at, but not run again in steps or with other switches. */
static void
offer_searching_again (TaTreeView *self, gboolean offered)
{
  GtkWidget *node_page = gtk_widget_get_first_child (GTK_WIDGET (self->side));

  if (!offered) {
    self->stepping = FALSE;
    gtk_stack_set_visible_child (self->side, node_page);
  }
  gtk_widget_set_visible (self->side_tabs, offered);
  g_object_set (adw_bin_get_child (ADW_BIN (self)), "room-below", offered ? DETAILS_HEIGHT : 0,
                NULL);
}

static void
load (TaTreeView *self)
{
  g_auto (TaQuestion) question = { 0 };
  GCancellable *cancellable = ta_cancel_and_renew (&self->loading);
  gboolean is_recorded =
      self->explanation != NULL && ta_agent_records_visits (self->explanation->question.agent);

  if (self->explanation != NULL)
    offer_searching_again (self, !is_recorded);
  if (is_recorded) {
    /* Two levels have fewer nodes than any limit. */
    show (self, ta_visits_build_tree (self->explanation, TA_TREE_FIRST_PLIES, NULL), "");
    return;
  }
  if (self->explanation == NULL || self->explanation->depth == 0) {
    show (self, NULL, _ ("There is no move to search."));
    return;
  }
  question = ta_question_copy (&self->explanation->question);
  ta_savings_view_override (self->savings, &question.settings);
  if (self->stepping)
    ta_tree_new_whole_async (&question, self->explanation->depth, cancellable, on_loaded, self);
  else
    ta_tree_new_async (&question, self->explanation->depth, TA_TREE_FIRST_PLIES,
                       TA_TREE_MAX_SEARCHED, cancellable, on_loaded, self);
  if (self->quiet_source == 0)
    self->quiet_source = g_timeout_add_once (QUIET_MILLISECONDS, on_quiet_over, self);
}

static void
forget (TaTreeView *self)
{
  ta_cancel (&self->loading);
  g_clear_handle_id (&self->quiet_source, g_source_remove);
  g_clear_pointer (&self->explanation, ta_explanation_unref);
}

static void
refresh (GtkWidget *widget)
{
  TaTreeView *self = TA_TREE_VIEW (widget);
  TaSession *session = ta_view_model_get_session (self->view_model);
  TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);

  /* Of two agents that take turns, only one may search. Its tree then stays up. */
  if (explanation != NULL && explanation->question.agent->plan == NULL &&
      !ta_agent_records_visits (explanation->question.agent) && self->explanation != NULL &&
      ta_view_model_find_thinker (self->view_model, self->explanation->question.agent) != NULL)
    return;
  if (explanation == self->explanation && explanation != NULL)
    return;
  forget (self);
  /* The tree of a draft would only take a core from the search that is to replace it. */
  if (ta_session_is_thinking (session) && ta_session_get_explanation (session) != NULL) {
    show (self, NULL, _ ("Searching…"));
    return;
  }
  self->explanation = explanation != NULL ? ta_explanation_ref (explanation) : NULL;
  load (self);
}

static void
on_side_changed (TaTreeView *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->side);
  gboolean stepping = page == self->steps_page;
  gboolean shows_node = page != NULL && gtk_widget_is_ancestor (GTK_WIDGET (self->node_view), page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_object_set (adw_bin_get_child (ADW_BIN (self)), "stacked-share",
                shows_node ? SHARE_ABOVE_NODE : SHARE_ABOVE_OTHERS, NULL);
  /* Beside a board, only a node's details fit under the tree. */
  if (!shows_node && !self->enlarged && gtk_widget_get_height (GTK_WIDGET (self)) < STEPPING_HEIGHT)
    gtk_widget_activate_action (GTK_WIDGET (self), "panel.enlarged", NULL);
  if (stepping == self->stepping)
    return;
  self->stepping = stepping;
  show (self, NULL, _ ("Searching…"));
  if (self->explanation != NULL ||
      !ta_session_is_thinking (ta_view_model_get_session (self->view_model)))
    load (self);
}

static void
on_selected (TaTreeView *self)
{
  const TaTreeScene *scene = ta_tree_canvas_get_scene (self->canvas);
  const TaOutlineItem *item = ta_outline_item (scene->outline, scene->selected);

  if (item->is_left_out)
    ta_node_view_show_left_out (self->node_view, item->node);
  else if (!self->stepping)
    ta_node_view_show (self->node_view, self->tree, ta_tree_canvas_get_selected (self->canvas),
                       ta_view_model_get_view (self->view_model));
}

static void
on_stepped (TaTreeView *self)
{
  ta_tree_canvas_show_step (self->canvas, ta_stepper_get_step (self->stepper));
}

void
ta_tree_view_set_view_model (TaTreeView *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
}

void
ta_tree_view_show_enlarged (TaTreeView *self, gboolean enlarged)
{
  self->enlarged = enlarged;
  gtk_button_set_icon_name (self->enlarge_button,
                            enlarged ? "view-restore-symbolic" : "view-fullscreen-symbolic");
}

/* Off screen, a search that is under way is not worth finishing. */
static void
ta_tree_view_unmap (GtkWidget *widget)
{
  TaTreeView *self = TA_TREE_VIEW (widget);

  if (self->tree == NULL || self->quiet_source != 0)
    forget (self);
  GTK_WIDGET_CLASS (ta_tree_view_parent_class)->unmap (widget);
}

static void
ta_tree_view_finalize (GObject *object)
{
  TaTreeView *self = TA_TREE_VIEW (object);

  forget (self);
  g_clear_pointer (&self->tree, ta_tree_free);
  g_clear_pointer (&self->steps, g_array_unref);
  G_OBJECT_CLASS (ta_tree_view_parent_class)->finalize (object);
}

static void
ta_tree_view_class_init (TaTreeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_tree_view_finalize;
  widget_class->unmap = ta_tree_view_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/tree-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, canvas);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, status);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, enlarge_button);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, side_tabs);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, side);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, node_view);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, steps_page);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, steps_note);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, stepper);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, key);
  gtk_widget_class_bind_template_child (widget_class, TaTreeView, savings);
  gtk_widget_class_bind_template_callback (widget_class, on_side_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, ta_point_at_node);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, load);
}

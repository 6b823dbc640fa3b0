#include "app/tree/node-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/tree/label-grid.h"
#include "search/tree-async.h"
#include "search/tree-words.h"
#include "util/format.h"

struct _TaNodeView {
  AdwBin parent_instance;
  const TaGameView *view;
  TaTreeNode node; /* A copy, whose pointers are not to be followed. */
  gboolean assumes_worst;
  GCancellable *measuring;

  GtkLabel *title;
  GtkLabel *meaning;
  GtkWidget *details;
  GtkDrawingArea *board;
  GtkLabel *terms_title;
  GtkGrid *terms;
};

G_DEFINE_FINAL_TYPE (TaNodeView, ta_node_view, ADW_TYPE_BIN)

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaNodeView *self = data;
  TaPalette palette = ta_palette_get ();
  TaScene scene = { .position = &self->node.position,
                    .last_move = self->node.ply > 0 ? &self->node.branch.move : NULL };

  self->view->drawing->draw (cr, (TaRect){ 0, 0, width, height }, &scene, &palette);
}

static char *
name_term (TaNodeView *self, const TaTerm *term, const TaShare *share)
{
  g_autofree char *risk = ta_format_percent (share->raw);

  if (!term->is_chance || self->assumes_worst)
    return g_strdup (_ (term->title));
  return g_strdup_printf ("%s (%s)", _ (term->title), risk);
}

static char *
format_product (const TaShare *share)
{
  g_autofree char *count = ta_format_number (share->raw);
  g_autofree char *weight = ta_format_number (share->weight);

  return g_strdup_printf ("%s × %s", count, weight);
}

static void
on_measured (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autofree TaNodeTerms *terms = ta_tree_terms_finish (result);
  TaNodeView *self = data;
  double total = 0;
  int row = 0;

  if (terms == NULL)
    return;
  for (guint i = 0; i < terms->n_terms; i++) {
    const TaShare *share = &terms->shares[i];

    total += share->contribution;
    if (!ta_term_has_a_say (&terms->terms[i], share) ||
        (terms->terms[i].is_chance && share->raw == 0))
      continue;
    ta_label_grid_put (self->terms, row, 0, name_term (self, &terms->terms[i], share));
    /* Even an empty cell gets its label now, or a screen reader would find it out of order. */
    ta_label_grid_put (self->terms, row, 1,
                       !terms->terms[i].is_chance && share->weight != 1 ? format_product (share)
                                                                        : g_strdup (""));
    ta_label_grid_put (self->terms, row++, 2, ta_format_value (share->contribution));
  }
  /* The terms of a bound can only be those of the search that pruning spared. */
  if (self->node.bound != TA_BOUND_EXACT) {
    ta_label_grid_put (self->terms, row, 0, g_strdup (_ ("If searched in full")));
    ta_label_grid_put (self->terms, row, 1, g_strdup (""));
    ta_label_grid_put (self->terms, row++, 2, ta_format_value (total));
  }
  ta_label_grid_clear_from (self->terms, row);
}

static char *
make_title (const TaTree *tree, const TaTreeNode *node)
{
  g_autofree char *name = ta_tree_name_node (tree, node);
  g_autofree char *value = ta_tree_format_value (node);
  g_autofree char *odds = ta_format_percent (node->branch.probability);

  if (node->parent != NULL && node->parent->kind == TA_NODE_CHANCE)
    return g_strdup_printf ("%s (%s): %s", name, odds, value);
  return g_strdup_printf ("%s: %s", name, value);
}

void
ta_node_view_show (TaNodeView *self, const TaTree *tree, const TaTreeNode *node,
                   const TaGameView *view)
{
  gboolean has_terms = node != NULL && !node->pruned && tree->model == NULL;

  ta_cancel (&self->measuring);
  if (has_terms)
    ta_label_grid_blank (self->terms);
  else
    ta_label_grid_clear_from (self->terms, 0);
  gtk_widget_set_visible (self->details, node != NULL);
  if (node == NULL) {
    gtk_label_set_label (self->title, _ ("Folded branches"));
    gtk_label_set_label (self->meaning, _ ("Click, or press Enter, to unfold some of them."));
    return;
  }
  self->node = *node;
  self->view = view;
  self->assumes_worst = tree->method == TA_METHOD_ALPHABETA;
  ta_label_take (self->title, make_title (tree, node));
  ta_label_take (self->meaning, ta_tree_explain_node (tree, node));
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->terms_title), has_terms);
  gtk_label_set_label (self->terms_title, node->kind == TA_NODE_LEAF
                                              ? _ ("What each term adds to the rating")
                                              : _ ("Rating expected where the search stops"));
  if (has_terms)
    ta_tree_terms_async (tree, node, ta_cancel_and_renew (&self->measuring), on_measured, self);
}

void
ta_node_view_show_left_out (TaNodeView *self, const TaTreeNode *node)
{
  ta_node_view_show (self, NULL, NULL, NULL);
  ta_label_take (self->title, ta_tree_name_left_out (node));
  ta_label_take (self->meaning, ta_tree_explain_left_out (node));
}

static void
ta_node_view_dispose (GObject *object)
{
  ta_cancel (&TA_NODE_VIEW (object)->measuring);
  G_OBJECT_CLASS (ta_node_view_parent_class)->dispose (object);
}

static void
ta_node_view_class_init (TaNodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_node_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/node-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, title);
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, meaning);
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, details);
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, board);
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, terms_title);
  gtk_widget_class_bind_template_child (widget_class, TaNodeView, terms);
}

static void
ta_node_view_init (TaNodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->board, draw_board, self, NULL);
}

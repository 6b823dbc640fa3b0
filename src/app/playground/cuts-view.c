#include "app/playground/cuts-view.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/tree/camera.h"
#include "drawing/tree-drawing.h"
#include "search/tree-words.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"

#define MOST_CUTS 12
#define EXAMPLE_GAP 30

struct _TaCutsView {
  AdwBin parent_instance;
  GtkWidget *cuts;
  GtkLabel *title;
  GtkLabel *reasons;
  GtkDrawingArea *min_example;
  GtkDrawingArea *max_example;
  GtkLabel *tie_rule;
};

G_DEFINE_FINAL_TYPE (TaCutsView, ta_cuts_view, ADW_TYPE_BIN)

static void
draw_example (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer text)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse (text, NULL, NULL);
  g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE, NULL);
  TaOutline *outline = ta_outline_new (tree->root, ta_tree_style (FALSE, FALSE));
  TaCamera camera = { .width = width, .height = height };
  TaPalette palette = ta_palette_get ();

  outline->style.gap_down = EXAMPLE_GAP;
  ta_outline_expand_all (outline, tree->root);
  ta_outline_lay_out (outline, NULL, -1);
  ta_camera_fit (&camera, outline->bounds, 0);
  ta_camera_apply (&camera, cr);
  ta_tree_draw (cr, &(TaTreeScene){ .tree = tree, .outline = outline, .selected = -1 }, &palette);
  ta_outline_free (outline);
}

/* In the order in which the search makes them. */
static void
find_cuts (TaTreeNode *node, GPtrArray *cuts)
{
  if (node->pruned)
    return;
  for (guint i = 0; i < ta_tree_node_count (node); i++)
    find_cuts (ta_tree_node_child (node, i), cuts);
  if (ta_tree_node_count_pruned (node) > 0)
    g_ptr_array_add (cuts, node);
}

void
ta_cuts_view_show (TaCutsView *self, const TaTree *tree, gboolean tells_cuts)
{
  g_autoptr (GPtrArray) cuts = g_ptr_array_new ();
  GString *reasons = g_string_new (NULL);

  if (tells_cuts)
    find_cuts (tree->root, cuts);
  gtk_widget_set_visible (self->cuts, cuts->len > 0);
  ta_label_take (self->title,
                 cuts->len > MOST_CUTS
                     ? g_strdup_printf (_ ("The first %d of %u cuts"), MOST_CUTS, cuts->len)
                     : g_strdup_printf (ngettext ("%u cut", "%u cuts", cuts->len), cuts->len));
  for (guint i = 0; i < MIN (cuts->len, MOST_CUTS); i++) {
    g_autofree char *name = ta_tree_name_node (tree, g_ptr_array_index (cuts, i));
    g_autofree char *reason = ta_tree_explain_cut (tree, g_ptr_array_index (cuts, i));
    g_autofree char *markup = g_markup_printf_escaped ("<b>%s:</b> %s", name, reason);

    g_string_append_printf (reasons, "%s%s", i > 0 ? "\n" : "", markup);
  }
  ta_label_take (self->reasons, g_string_free (reasons, FALSE));
  gtk_label_set_label (self->tie_rule, tree->keeps_ties ? _ ("An equal value does not prune.")
                                                        : _ ("An equal value prunes too."));
}

static void
ta_cuts_view_class_init (TaCutsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("playground/cuts-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, cuts);
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, title);
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, reasons);
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, min_example);
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, max_example);
  gtk_widget_class_bind_template_child (widget_class, TaCutsView, tie_rule);
}

static void
set_example (GtkDrawingArea *area, const char *text)
{
  gtk_drawing_area_set_draw_func (area, draw_example, (gpointer) text, NULL);
  ta_grow_with_text (area, "content-height");
}

static void
ta_cuts_view_init (TaCutsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_example (self->min_example, "max(5,min(3,9))");
  set_example (self->max_example, "min(5,max(8,1))");
}

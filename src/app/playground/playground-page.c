#include "app/playground/playground-page.h"

#include <glib/gi18n.h>

#include "app/export/export-dialog.h"
#include "app/playground/cuts-view.h"
#include "app/playground/exam-dialog.h"
#include "app/playground/tree-field.h"
#include "app/store/own-settings.h"
#include "app/store/preferences.h"
#include "app/tree/canvas.h"
#include "app/tree/guesses.h"
#include "app/tree/stepper.h"
#include "app/tree/tree-key.h"
#include "app/widgets/announce.h"
#include "app/widgets/deed.h"
#include "app/widgets/files.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "drawing/worksheet.h"
#include "search/random-tree.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-scanner.h"
#include "search/typed-search.h"
#include "util/format.h"

struct _TaPlaygroundPage {
  AdwBin parent_instance;
  TaTree *tree;
  GArray *steps;
  GHashTable *guesses;
  char *last_random; /* Its text. */
  gboolean is_aside;

  GtkWidget *levels;
  GtkWidget *branching;
  GtkWidget *cuts;
  TaTreeField *field;
  TaTreeCanvas *canvas;
  GtkStack *modes;
  TaStepper *stepper;
  AdwBin *key;
  GtkCheckButton *pruning;
  GtkLabel *verdict;
  GtkWidget *check_button;
  GtkWidget *graded;
  GtkWidget *retry_button;
  GtkLabel *selection;
  GtkEditable *leaf_entry;
  GtkWidget *arrows;
  GtkLabel *outcome;
  GtkLabel *meaning;
  TaCutsView *cuts_view;
};

G_DEFINE_FINAL_TYPE (TaPlaygroundPage, ta_playground_page, ADW_TYPE_BIN)

static const TaSetting leaf_setting = { N_ ("Leaf value"), TA_SETTING_NUMBER, 0,
                                        -TA_TYPED_MAX_VALUE, TA_TYPED_MAX_VALUE };

static gboolean
is_in_mode (TaPlaygroundPage *self, const char *mode)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->modes), mode) == 0;
}

static GBytes *
get_typed (TaPlaygroundPage *self)
{
  return ta_tree_field_get_tree (self->field);
}

static void
show_guessing (TaPlaygroundPage *self, gboolean graded)
{
  ta_tree_canvas_show_guesses (self->canvas, self->guesses, graded);
  ta_stepper_go_to (self->stepper, graded ? G_MAXUINT : 0);
  ta_label_announce (
      self->verdict,
      graded ? ta_guesses_grade (self->guesses, self->tree, &(gboolean){ FALSE })
             : g_strdup (_ (
                   "Which leaves will alpha-beta never read? Mark them, or a node above them.")));
  gtk_widget_set_visible (self->check_button, !graded);
  gtk_widget_set_visible (self->graded, graded);
  ta_cuts_view_show (self->cuts_view, self->tree, graded);
}

/* Editing shows the finished search, so that its effect can be seen at once. */
static void
enter_mode (TaPlaygroundPage *self)
{
  ta_tree_canvas_show_guesses (self->canvas, NULL, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->cuts_view), !is_in_mode (self, "steps"));
  ta_cuts_view_show (self->cuts_view, self->tree, is_in_mode (self, "edit"));
  if (is_in_mode (self, "guess"))
    show_guessing (self, FALSE);
  else
    ta_stepper_go_to (self->stepper, is_in_mode (self, "edit") ? G_MAXUINT : 0);
}

/* A tree with unknown leaves can be searched only with pruning. */
static TaTree *
search_as_asked (TaPlaygroundPage *self)
{
  gboolean pruning = !is_in_mode (self, "steps") || gtk_check_button_get_active (self->pruning);
  g_autoptr (GError) error = NULL;
  TaTree *tree = ta_typed_search (get_typed (self), pruning, &error);

  if (tree != NULL)
    return tree;
  ta_toast (GTK_WIDGET (self), error->message);
  gtk_check_button_set_active (self->pruning, TRUE);
  return ta_typed_search (get_typed (self), TRUE, NULL);
}

static void
search (TaPlaygroundPage *self)
{
  TaTree *tree = search_as_asked (self);
  /* The widgets borrow these until they have been given the new ones. */
  G_GNUC_UNUSED g_autoptr (TaTree) old_tree = self->tree;
  G_GNUC_UNUSED g_autoptr (GArray) old_steps = self->steps;
  g_autoptr (GArray) read = NULL;
  g_autofree char *value = NULL;
  guint pruned;

  self->tree = tree;
  gtk_check_button_set_label (self->pruning, tree->keeps_ties ? _ ("Prune (a tie does not)")
                                                              : _ ("Prune (a tie prunes)"));
  self->steps = ta_steps_new (self->tree);
  read = ta_typed_search_leaves (self->tree, &pruned);
  value = ta_tree_format_value (self->tree->root);
  ta_label_take (self->outcome,
                 g_strdup_printf (_ ("The value is %s. Leaves read: %u. Pruned: %u."), value,
                                  read->len, pruned));
  ta_report_deed (self, "prune", pruned);
  g_hash_table_remove_all (self->guesses);
  ta_tree_canvas_set_tree (self->canvas, self->tree, self->steps, NULL);
  ta_stepper_set_steps (self->stepper, self->tree, self->steps);
  adw_bin_set_child (self->key, ta_tree_key_new (self->tree));
  enter_mode (self);
}

static void
on_options_changed (TaPlaygroundPage *self)
{
  if (self->tree != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    search (self);
}

/* Takes the text, and selects the node that has this place in it. */
static void
replace_text (TaPlaygroundPage *self, char *text, guint selected)
{
  TaTreeNode *node;

  ta_tree_field_set_text (self->field, text);
  g_free (text);
  for (node = self->tree->root; ta_typed_search_index (node) != selected;) {
    guint child = ta_tree_node_count (node) - 1;

    while (ta_typed_search_index (ta_tree_node_child (node, child)) > selected)
      child--;
    node = ta_tree_node_child (node, child);
  }
  ta_tree_canvas_select (self->canvas, node);
}

static void
restore_text (gpointer text)
{
  g_settings_set_string (ta_preferences_batched (), "playground-tree", text);
}

static void
make_random (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (widget);
  GSettings *preferences = ta_preferences ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) shape =
      ta_random_tree_shape (g_settings_get_uint (preferences, "random-tree-levels"),
                            g_settings_get_uint (preferences, "random-tree-branching"), FALSE,
                            self->tree->keeps_ties, &error);
  g_autofree char *before = g_settings_get_string (ta_preferences_batched (), "playground-tree");
  g_autoptr (GPtrArray) trees = NULL;

  if (shape != NULL)
    trees = ta_random_trees (shape, 1, g_settings_get_uint (preferences, "random-tree-cuts"),
                             g_random_int (), &error);
  if (trees == NULL) {
    ta_present_message (widget, _ ("Could Not Make a Random Tree"), error->message);
    return;
  }
  /* Or a run of random trees would push the typed ones out of Recent Work. */
  if (!self->is_aside && g_strcmp0 (before, self->last_random) != 0)
    ta_keep_playground_tree ();
  if (!self->is_aside)
    ta_toast_with_undo (widget, _ ("New random tree"), restore_text, g_steal_pointer (&before),
                        g_free);
  g_free (self->last_random);
  self->last_random = ta_typed_tree_print (ta_typed_tree_nodes (g_ptr_array_index (trees, 0)));
  replace_text (self, g_strdup (self->last_random), 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
export_picture (GtkWidget *widget, const char *action, GVariant *unused)
{
  ta_export_dialog_present (widget, NULL);
}

static void
save_worksheet (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GError) error = NULL;
  GBytes *typed = get_typed (TA_PLAYGROUND_PAGE (widget));
  GBytes *pdf = ta_worksheet_make (&typed, 1, TA_SHEETS_EXERCISES | TA_SHEETS_KEYS, &error);

  if (pdf != NULL) /* Translators: a file name */
    ta_save_as (widget, _ ("Save the Worksheet"), _ ("worksheet.pdf"), pdf);
  else
    ta_present_message (widget, _ ("Could Not Make a Worksheet"), error->message);
}

static void
make_exam (GtkWidget *widget, const char *action, GVariant *unused)
{
  ta_exam_dialog_present (widget, get_typed (TA_PLAYGROUND_PAGE (widget)));
}

static void
move_selection (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (widget);
  const TaTreeNode *node = ta_tree_canvas_get_selected (self->canvas);
  gboolean earlier = g_str_equal (action, "playground.move-earlier");
  const TaTreeNode *other =
      ta_tree_node_child (node->parent, earlier ? node->index - 1 : node->index + 1);
  guint first = ta_typed_search_index (earlier ? other : node);

  replace_text (self, ta_typed_tree_print_swapped (get_typed (self), first),
                earlier ? first : first + ta_typed_search_node (other)->size);
}

/* A number as the locale writes it, a fraction or an infinity, in the tree's notation. */
static char *
read_leaf (const char *typed, GError **error)
{
  g_autoptr (GStringChunk) texts = g_string_chunk_new (32);
  TaSetting setting = leaf_setting;
  TaTypedNode leaf = { 0 };
  const char *end = typed;

  if (ta_scan_leaf (&end, &leaf, texts, NULL) && *end == '\0' && !leaf.unknown &&
      (leaf.value_text != NULL || isinf (leaf.value)))
    return ta_typed_node_print (&leaf);
  setting.name = _ (setting.name);
  return ta_setting_parse_field (&setting, typed, &leaf.value, error) ? ta_format_exact (leaf.value)
                                                                      : NULL;
}

static char *
print_leaf (const TaTypedNode *leaf)
{
  return leaf->value_text != NULL ? g_strdup (leaf->value_text) : ta_format_editable (leaf->value);
}

static void
on_leaf_entered (TaPlaygroundPage *self)
{
  guint leaf = ta_typed_search_index (ta_tree_canvas_get_selected (self->canvas));
  g_autoptr (GError) error = NULL;
  g_autofree char *value = read_leaf (gtk_editable_get_text (self->leaf_entry), &error);

  if (error != NULL) {
    ta_toast (GTK_WIDGET (self), error->message);
    return;
  }
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  replace_text (self, ta_typed_tree_print_edited (get_typed (self), leaf, value), leaf);
}

static void
on_selected (TaPlaygroundPage *self)
{
  const TaTreeNode *node = ta_tree_canvas_get_selected (self->canvas);
  gboolean is_child = node != NULL && node->parent != NULL;
  gboolean is_leaf = node != NULL && node->kind == TA_NODE_LEAF;
  gboolean finished = ta_stepper_get_step (self->stepper) + 1 == self->steps->len;
  g_autofree char *name = node != NULL ? ta_tree_name_node (self->tree, node) : g_strdup ("");
  g_autofree char *value = is_leaf ? print_leaf (ta_typed_search_node (node)) : g_strdup ("");
  g_autofree char *meaning = is_child && finished && !is_in_mode (self, "steps")
                                 ? ta_tree_explain_node (self->tree, node)
                                 : NULL;

  ta_label_take (self->selection,
                 is_child ? g_strdup_printf (is_leaf ? _ ("Leaf %s") : _ ("Node %s"), name)
                          : g_strdup (_ ("Select a branch")));
  ta_label_show (self->meaning, meaning);
  gtk_editable_set_text (self->leaf_entry, value);
  ta_widget_set_usable (self->leaf_entry, is_leaf);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playground.move-earlier",
                                 is_child && node->index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playground.move-later",
                                 is_child && node->index + 1 < ta_tree_node_count (node->parent));
}

static void
on_check (TaPlaygroundPage *self)
{
  show_guessing (self, TRUE);
  gtk_widget_grab_focus (self->retry_button);
}

static void
on_retry (TaPlaygroundPage *self)
{
  g_hash_table_remove_all (self->guesses);
  show_guessing (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_stepped (TaPlaygroundPage *self)
{
  ta_tree_canvas_show_step (self->canvas, ta_stepper_get_step (self->stepper));
  if (is_in_mode (self, "steps") && ta_stepper_get_step (self->stepper) + 1 == self->steps->len)
    ta_report_deed (self, "step-through", 1);
}

/* A lesson's steps begin with plain minimax, since pruning may be yet to come. */
static void
show_mode (GtkWidget *widget, const char *action, GVariant *name)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (widget);

  gtk_stack_set_visible_child_name (self->modes, g_variant_get_string (name, NULL));
  if (is_in_mode (self, "steps"))
    gtk_check_button_set_active (self->pruning, FALSE);
}

static void
ta_playground_page_finalize (GObject *object)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (object);

  g_clear_pointer (&self->tree, ta_tree_free);
  g_clear_pointer (&self->steps, g_array_unref);
  g_hash_table_unref (self->guesses);
  g_free (self->last_random);
  G_OBJECT_CLASS (ta_playground_page_parent_class)->finalize (object);
}

static void
ta_playground_page_class_init (TaPlaygroundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_playground_page_finalize;
  ta_widget_class_set_first_focus (widget_class, "canvas");
  gtk_widget_class_install_action (widget_class, "page.show", "s", show_mode);
  gtk_widget_class_install_action (widget_class, "playground.random", NULL, make_random);
  gtk_widget_class_install_action (widget_class, "playground.move-earlier", NULL, move_selection);
  gtk_widget_class_install_action (widget_class, "playground.move-later", NULL, move_selection);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK,
                                       "playground.random", NULL);
  gtk_widget_class_install_action (widget_class, "playground.worksheet", NULL, save_worksheet);
  gtk_widget_class_install_action (widget_class, "playground.exam", NULL, make_exam);
  gtk_widget_class_install_action (widget_class, "teacher.export", NULL, export_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "teacher.export",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK,
                                       "playground.worksheet", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("playground/playground-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, levels);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, branching);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, cuts);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, field);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, modes);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, key);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, pruning);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, check_button);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, graded);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, selection);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, leaf_entry);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, arrows);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, meaning);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, cuts_view);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_leaf_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
}

static void
ta_playground_page_init (TaPlaygroundPage *self)
{
  self->guesses = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->leaf_entry);
  ta_widget_keep_left_to_right (self->arrows);
  g_settings_bind (ta_preferences (), "random-tree-levels", self->levels, "value", 0);
  g_settings_bind (ta_preferences (), "random-tree-branching", self->branching, "value", 0);
  g_settings_bind (ta_preferences (), "random-tree-cuts", self->cuts, "value", 0);
  search (self);
}

GtkWidget *
ta_playground_page_new (void)
{
  return g_object_new (TA_TYPE_PLAYGROUND_PAGE, NULL);
}

GtkWidget *
ta_playground_page_new_aside (GBytes *tree)
{
  TaPlaygroundPage *self = g_object_new (TA_TYPE_PLAYGROUND_PAGE, NULL);
  g_autofree char *text = ta_typed_tree_print (ta_typed_tree_nodes (tree));

  self->is_aside = TRUE;
  ta_tree_field_set_apart (self->field);
  ta_tree_field_set_text (self->field, text);
  return GTK_WIDGET (self);
}

#include "app/playground/playground-page.h"

#include <glib/gi18n.h>

#include "app/export/export-dialog.h"
#include "app/playground/worksheet.h"
#include "app/store/preferences.h"
#include "app/tree/canvas.h"
#include "app/tree/guesses.h"
#include "app/tree/stepper.h"
#include "app/tree/zoom-buttons.h"
#include "app/widgets/announce.h"
#include "app/widgets/files.h"
#include "app/widgets/hint.h"
#include "app/widgets/main-menu.h"
#include "app/widgets/present.h"
#include "app/widgets/split-box.h"
#include "app/widgets/toast.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/format.h"

struct _TaPlaygroundPage {
  AdwBin parent_instance;
  GBytes *typed; /* The last text that was a tree. */
  TaTree *tree;
  GArray *steps;
  GHashTable *guesses;

  GtkEditable *entry;
  GtkLabel *mistake;
  TaTreeCanvas *canvas;
  GtkStack *modes;
  TaStepper *stepper;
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
};

G_DEFINE_FINAL_TYPE (TaPlaygroundPage, ta_playground_page, ADW_TYPE_BIN)

static const TaSetting leaf_setting = { N_ ("Leaf value"), TA_SETTING_NUMBER, 0,
                                        -TA_TYPED_MAX_VALUE, TA_TYPED_MAX_VALUE };

static gboolean
is_in_mode (TaPlaygroundPage *self, const char *mode)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->modes), mode) == 0;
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
}

/* Editing shows the finished search, so that its effect can be seen at once. */
static void
enter_mode (TaPlaygroundPage *self)
{
  ta_tree_canvas_show_guesses (self->canvas, NULL, FALSE);
  if (is_in_mode (self, "guess"))
    show_guessing (self, FALSE);
  else
    ta_stepper_go_to (self->stepper, is_in_mode (self, "edit") ? G_MAXUINT : 0);
}

static void
search (TaPlaygroundPage *self)
{
  /* The widgets borrow these until they have been given the new ones. */
  G_GNUC_UNUSED g_autoptr (TaTree) old_tree = self->tree;
  G_GNUC_UNUSED g_autoptr (GArray) old_steps = self->steps;
  g_autoptr (GArray) read = NULL;
  g_autofree char *value = NULL;
  guint pruned;

  self->tree = ta_typed_search (self->typed, !is_in_mode (self, "steps") ||
                                                 gtk_check_button_get_active (self->pruning));
  self->steps = ta_steps_new (self->tree);
  read = ta_typed_search_leaves (self->tree, &pruned);
  value = ta_tree_format_value (self->tree->root);
  ta_label_take (self->outcome,
                 g_strdup_printf (_ ("The value is %s. Leaves read: %u. Pruned: %u."), value,
                                  read->len, pruned));
  g_hash_table_remove_all (self->guesses);
  ta_tree_canvas_set_tree (self->canvas, self->tree, self->steps, NULL);
  ta_stepper_set_steps (self->stepper, self->tree, self->steps);
  enter_mode (self);
}

static void
on_options_changed (TaPlaygroundPage *self)
{
  if (self->typed != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    search (self);
}

static void
on_text_changed (TaPlaygroundPage *self)
{
  g_autoptr (GError) error = NULL;
  GBytes *typed = ta_typed_tree_parse (gtk_editable_get_text (self->entry), NULL, &error);

  ta_widget_set_class (self->entry, "error", typed == NULL);
  gtk_label_set_label (self->mistake, typed == NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->mistake), typed == NULL);
  if (typed == NULL)
    return;
  g_clear_pointer (&self->typed, g_bytes_unref);
  self->typed = typed;
  g_settings_set_string (ta_preferences (), "playground-tree", gtk_editable_get_text (self->entry));
  search (self);
}

static void
on_text_entered (TaPlaygroundPage *self)
{
  int offset = -1;
  g_autoptr (GBytes) typed =
      ta_typed_tree_parse (gtk_editable_get_text (self->entry), &offset, NULL);

  if (typed == NULL)
    gtk_editable_select_region (self->entry, offset, offset + 1);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* Takes the text, and selects the node that has this place in it. */
static void
replace_text (TaPlaygroundPage *self, char *text, guint selected)
{
  TaTreeNode *node;

  gtk_editable_set_text (self->entry, text);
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
  g_settings_set_string (ta_preferences (), "playground-tree", text);
}

static void
on_stored_text_changed (TaPlaygroundPage *self)
{
  g_autofree char *text = g_settings_get_string (ta_preferences (), "playground-tree");

  if (!g_str_equal (text, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, text);
}

static void
make_random (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (widget);
  TaRng rng = { g_random_int () };

  ta_toast_with_undo (widget, _ ("New random tree"), restore_text,
                      g_strdup (gtk_editable_get_text (self->entry)), g_free);
  replace_text (self, ta_typed_tree_print_random (&rng), 0);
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
  GBytes *pdf = ta_worksheet_make (TA_PLAYGROUND_PAGE (widget)->typed, &error);

  if (pdf != NULL) /* Translators: a file name */
    ta_save_as (widget, _ ("Save the Worksheet"), _ ("worksheet.pdf"), pdf);
  else
    ta_present_message (widget, _ ("Could Not Make a Worksheet"), error->message);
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

  replace_text (self, ta_typed_tree_print_swapped (self->typed, first),
                earlier ? first : first + ta_typed_search_node (other)->size);
}

static void
on_leaf_entered (TaPlaygroundPage *self)
{
  guint leaf = ta_typed_search_index (ta_tree_canvas_get_selected (self->canvas));
  TaSetting setting = leaf_setting;
  g_autoptr (GError) error = NULL;
  double value;

  setting.name = _ (setting.name);
  if (!ta_setting_parse_field (&setting, gtk_editable_get_text (self->leaf_entry), &value,
                               &error)) {
    ta_toast (GTK_WIDGET (self), error->message);
    return;
  }
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  replace_text (self, ta_typed_tree_print_edited (self->typed, leaf, value), leaf);
}

static void
on_selected (TaPlaygroundPage *self)
{
  const TaTreeNode *node = ta_tree_canvas_get_selected (self->canvas);
  gboolean is_child = node != NULL && node->parent != NULL;
  gboolean is_leaf = node != NULL && node->kind == TA_NODE_LEAF;
  gboolean finished = ta_stepper_get_step (self->stepper) + 1 == self->steps->len;
  g_autofree char *name = node != NULL ? ta_tree_name_node (self->tree, node) : g_strdup ("");
  g_autofree char *value =
      is_leaf ? ta_format_editable (ta_typed_search_node (node)->value) : g_strdup ("");

  ta_label_take (self->selection,
                 is_child ? g_strdup_printf (is_leaf ? _ ("Leaf %s") : _ ("Node %s"), name)
                          : g_strdup (_ ("Select a branch")));
  ta_label_take (self->meaning, is_child && finished && !is_in_mode (self, "steps")
                                    ? ta_tree_explain_node (self->tree, node)
                                    : g_strdup (""));
  gtk_editable_set_text (self->leaf_entry, value);
  ta_widget_set_usable (self->leaf_entry, is_leaf);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playground.move-earlier",
                                 is_child && node->index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playground.move-later",
                                 is_child && node->index + 1 < ta_tree_node_count (node->parent));
}

static void
on_guessed (TaPlaygroundPage *self, const TaTreeNode *node)
{
  ta_guesses_toggle (self->guesses, node);
  ta_tree_canvas_show_guesses (self->canvas, self->guesses, FALSE);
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
}

static gboolean
ta_playground_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TA_PLAYGROUND_PAGE (widget)->canvas));
}

static void
ta_playground_page_finalize (GObject *object)
{
  TaPlaygroundPage *self = TA_PLAYGROUND_PAGE (object);

  g_clear_pointer (&self->tree, ta_tree_free);
  g_clear_pointer (&self->steps, g_array_unref);
  g_clear_pointer (&self->typed, g_bytes_unref);
  g_hash_table_unref (self->guesses);
  G_OBJECT_CLASS (ta_playground_page_parent_class)->finalize (object);
}

static void
ta_playground_page_class_init (TaPlaygroundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_playground_page_finalize;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_playground_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "playground.random", NULL, make_random);
  gtk_widget_class_install_action (widget_class, "playground.move-earlier", NULL, move_selection);
  gtk_widget_class_install_action (widget_class, "playground.move-later", NULL, move_selection);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK,
                                       "playground.random", NULL);
  gtk_widget_class_install_action (widget_class, "playground.worksheet", NULL, save_worksheet);
  gtk_widget_class_install_action (widget_class, "teacher.export", NULL, export_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "teacher.export",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK,
                                       "playground.worksheet", NULL);
  g_type_ensure (TA_TYPE_HINT);
  g_type_ensure (TA_TYPE_MAIN_MENU);
  g_type_ensure (TA_TYPE_SPLIT_BOX);
  g_type_ensure (TA_TYPE_STEPPER);
  g_type_ensure (TA_TYPE_TREE_CANVAS);
  g_type_ensure (TA_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("playground/playground-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, entry);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, modes);
  gtk_widget_class_bind_template_child (widget_class, TaPlaygroundPage, stepper);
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
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_leaf_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_guessed);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
}

static void
ta_playground_page_init (TaPlaygroundPage *self)
{
  self->guesses = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->entry);
  ta_widget_keep_left_to_right (self->leaf_entry);
  ta_widget_keep_left_to_right (self->arrows);
  g_signal_connect_object (ta_preferences (), "changed::playground-tree",
                           G_CALLBACK (on_stored_text_changed), self, G_CONNECT_SWAPPED);
  on_stored_text_changed (self);
  if (self->typed == NULL)
    g_settings_reset (ta_preferences (), "playground-tree");
}

GtkWidget *
ta_playground_page_new (void)
{
  return g_object_new (TA_TYPE_PLAYGROUND_PAGE, NULL);
}

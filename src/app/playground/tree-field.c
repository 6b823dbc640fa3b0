#include "app/playground/tree-field.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "util/format.h"

/* In bytes. An entry cuts off what is longer than 65,535, so such a text is held beside it. */
#define LONGEST_SHOWN 60000
#define MOST_BRANCHINGS 4

struct _TaTreeField {
  AdwBin parent_instance;
  char *text;
  char *stored;           /* What the preferences were last seen to hold. */
  TaTypedReading reading; /* Of that text, whether it is a tree or not. */
  gboolean is_tree;
  GBytes *tree;
  gboolean is_apart;
  gboolean filling_entry;
  GActionMap *actions;

  GtkEditable *entry;
  GtkLabel *mistake;
  GtkWidget *question;
  GtkBox *branchings;
};

G_DEFINE_FINAL_TYPE (TaTreeField, ta_tree_field, ADW_TYPE_BIN)

static guint changed_signal;
static guint entered_signal;

GBytes *
ta_tree_field_get_tree (TaTreeField *self)
{
  return self->tree;
}

/* Offers those that make a full tree of this row. Returns whether there are any. */
static gboolean
ask_for_branching (TaTreeField *self, guint row_length)
{
  guint count = 0;

  ta_widget_remove_children (self->branchings);
  for (guint branching = 2; branching <= row_length && count < MOST_BRANCHINGS; branching++) {
    g_autofree char *label = NULL;
    GtkWidget *button;

    if (ta_typed_count_levels (row_length, branching) == 0)
      continue;
    label = g_strdup_printf ("%u", branching);
    button = gtk_button_new_with_label (label);
    ta_actionable_aim (button, "field.branching", label);
    gtk_box_append (self->branchings, button);
    count++;
  }
  gtk_widget_set_visible (self->question, count > 0);
  return count > 0;
}

static GSimpleAction *
find_action (TaTreeField *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static void
show_reading (TaTreeField *self, const GError *error)
{
  const TaTypedReading *reading = &self->reading;
  gboolean lacks_branching =
      ta_typed_count_levels (reading->row_length, reading->options.branching) == 0;
  gboolean asks = ask_for_branching (self, lacks_branching ? reading->row_length : 0);
  gboolean is_wrong = error != NULL && !(asks && reading->options.branching == 0);
  gboolean min_starts = reading->root_is_open
                            ? reading->options.root == TA_TYPED_ROOT_MIN
                            : ta_typed_tree_nodes (self->tree)->kind == TA_NODE_MIN;

  ta_widget_set_class (self->entry, "error", is_wrong);
  ta_label_show (self->mistake, is_wrong ? error->message : NULL);
  g_simple_action_set_enabled (find_action (self, "root"), reading->root_is_open);
  g_simple_action_set_state (find_action (self, "root"),
                             g_variant_new_string (min_starts ? "min" : "max"));
  g_simple_action_set_state (find_action (self, "ties"),
                             g_variant_new_string (reading->options.keeps_ties ? "keep" : "prune"));
}

static void
read_text (TaTreeField *self, const char *text, gboolean was_stored)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) tree = NULL;
  g_autoptr (TaTree) searched = NULL;

  ta_own (self, text, g_strdup (text), g_free);
  self->reading = (TaTypedReading){
    .options.keeps_ties =
        !self->is_apart && g_settings_get_boolean (ta_preferences (), "playground-keeps-ties"),
    .trusting = was_stored,
    .mistake = -1,
  };
  tree = ta_typed_tree_parse (text, &self->reading, &error);
  searched = tree != NULL ? ta_typed_search (tree, TRUE, &error) : NULL;
  self->is_tree = searched != NULL;
  if (self->is_tree)
    ta_own (self, tree, g_steal_pointer (&tree), g_bytes_unref);
  show_reading (self, error);
  if (self->is_tree || was_stored)
    ta_own (self, stored, g_strdup (text), g_free);
  if (self->is_tree && !was_stored && !self->is_apart)
    g_settings_set_string (ta_preferences_batched (), "playground-tree", text);
  if (self->is_tree)
    g_signal_emit (self, changed_signal, 0);
}

static void
show_placeholder (TaTreeField *self, const char *hidden)
{
  g_autofree char *length = ta_format_number ((double) g_utf8_strlen (hidden, -1));
  g_autofree char *note = g_strdup_printf (_ ("A text of %s characters, too long to show"), length);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  *hidden != '\0' ? note : "max(min(3,5),avg(1,9))");
}

static void
take_text (TaTreeField *self, const char *text, gboolean was_stored)
{
  gboolean fits = strlen (text) <= LONGEST_SHOWN;

  self->filling_entry = TRUE;
  gtk_editable_set_text (self->entry, fits ? text : "");
  self->filling_entry = FALSE;
  show_placeholder (self, fits ? "" : text);
  read_text (self, text, was_stored);
}

void
ta_tree_field_set_text (TaTreeField *self, const char *text)
{
  take_text (self, text, FALSE);
}

void
ta_tree_field_set_apart (TaTreeField *self)
{
  self->is_apart = TRUE;
}

static void
on_typed (TaTreeField *self)
{
  const char *typed = gtk_editable_get_text (self->entry);

  /* After a long paste, the entry is empty and the text is not. */
  if (self->filling_entry || (*typed == '\0' && strlen (self->text) > LONGEST_SHOWN))
    return;
  show_placeholder (self, "");
  read_text (self, typed, FALSE);
}

static void
on_inserting (TaTreeField *self, const char *inserted, int length, int *position,
              GtkEditable *editable)
{
  const char *shown = gtk_editable_get_text (editable);
  g_autoptr (GString) whole = g_string_new (shown);

  g_string_insert_len (whole, g_utf8_offset_to_pointer (shown, *position) - shown, inserted,
                       length);
  if (whole->len <= LONGEST_SHOWN)
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  take_text (self, whole->str, FALSE);
  *position = 0;
}

static void
on_entered (TaTreeField *self)
{
  if (self->is_tree)
    g_signal_emit (self, entered_signal, 0);
  else if (gtk_widget_get_visible (self->question))
    gtk_widget_child_focus (self->question, GTK_DIR_TAB_FORWARD);
  else if (self->reading.mistake >= 0)
    gtk_editable_select_region (self->entry, self->reading.mistake, self->reading.mistake + 1);
}

static void
on_stored_text_changed (TaTreeField *self)
{
  g_autofree char *text = g_settings_get_string (ta_preferences_batched (), "playground-tree");

  /* The signal also echoes what this field wrote, when more may have been typed since. */
  if (!self->is_apart && g_strcmp0 (text, self->stored) != 0)
    take_text (self, text, TRUE);
}

/* A choice from the menu is written into the text, so that the text alone describes the tree. The
 * rule for ties also applies to trees that are pasted later, since a course uses only one rule. */
static void
choose (GSimpleAction *action, GVariant *value, gpointer data)
{
  TaTreeField *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  TaTypedOptions options = self->reading.options;
  g_autofree char *text = NULL;

  if (!ta_typed_options_set (&options, name, g_variant_get_string (value, NULL), NULL))
    return;
  if (g_str_equal (name, "ties") && !self->is_apart)
    g_settings_set_boolean (ta_preferences (), "playground-keeps-ties", options.keeps_ties);
  text = ta_typed_options_replace (self->text, &options);
  take_text (self, text, FALSE);
  if (g_str_equal (name, "branching"))
    on_entered (self);
}

static void
ta_tree_field_class_init (TaTreeFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = ta_signal_new (klass, "changed");
  entered_signal = ta_signal_new (klass, "entered");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("playground/tree-field.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTreeField, entry);
  gtk_widget_class_bind_template_child (widget_class, TaTreeField, mistake);
  gtk_widget_class_bind_template_child (widget_class, TaTreeField, question);
  gtk_widget_class_bind_template_child (widget_class, TaTreeField, branchings);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
ta_tree_field_init (TaTreeField *self)
{
  static const GActionEntry actions[] = {
    { "root", choose, "s", "'max'" },
    { "ties", choose, "s", "'prune'" },
    { "branching", choose, "s" },
  };
  g_autoptr (GVariant) first =
      g_settings_get_default_value (ta_preferences_batched (), "playground-tree");

  ta_own (self, text, g_strdup (""), g_free);
  ta_own (self, tree, ta_typed_tree_parse (g_variant_get_string (first, NULL), NULL, NULL),
          g_bytes_unref);
  ta_own (self, actions, G_ACTION_MAP (g_simple_action_group_new ()), g_object_unref);
  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "field", G_ACTION_GROUP (self->actions));
  ta_widget_keep_left_to_right (self->entry);
  ta_connect (gtk_editable_get_delegate (self->entry), "insert-text", on_inserting, self);
  ta_connect (ta_preferences_batched (), "changed::playground-tree", on_stored_text_changed, self);
  on_stored_text_changed (self);
}

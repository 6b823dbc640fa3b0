#include "app/games/alcatraz/notebook-view.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/mark-row.h"
#include "app/games/alcatraz/notebook-store.h"
#include "app/games/alcatraz/replay.h"
#include "app/widgets/announce.h"
#include "app/widgets/files.h"
#include "core/knowledge-file.h"
#include "games/alcatraz/agents.h"
#include "util/json-writer.h"

struct _TaNotebookView {
  AdwBin parent_instance;
  TaShelf *shelf;
  GBytes *shown;
  GtkStringList *places; /* An empty string for each mark: a list view needs only their number. */
  GtkLabel *title;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (TaNotebookView, ta_notebook_view, ADW_TYPE_BIN)

static const TaMark *
get_mark (TaNotebookView *self, guint place)
{
  return &ta_notebook (self->shown)->marks[ta_notebook (self->shown)->now.marks - 1 - place];
}

static void
refresh (GtkWidget *widget)
{
  TaNotebookView *self = TA_NOTEBOOK_VIEW (widget);
  GBytes *notebook = ta_notebook_store_get (self->shelf);
  guint count = ta_notebook (notebook)->now.marks;
  g_autofree const char **blanks = NULL;

  if (notebook == self->shown)
    return;
  gtk_string_list_splice (self->places, 0, g_list_model_get_n_items (G_LIST_MODEL (self->places)),
                          NULL);
  g_clear_pointer (&self->shown, g_bytes_unref);
  self->shown = g_bytes_ref (notebook);
  blanks = g_new0 (const char *, count + 1);
  for (guint i = 0; i < count; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, 0, 0, blanks);
  ta_label_take (self->title,
                 g_strdup_printf (
                     ngettext ("%u losing move learned", "%u losing moves learned", count), count));
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "marks" : "empty");
  gtk_widget_action_set_enabled (widget, "notebook.reset", ta_notebook (notebook)->now.games > 0);
}

static void
on_setup (TaNotebookView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, ta_mark_row_new ());
}

static void
on_bind (TaNotebookView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *words = NULL;

  ta_mark_row_show (TA_MARK_ROW (row), get_mark (self, gtk_list_item_get_position (item)));
  words = ta_mark_row_describe (TA_MARK_ROW (row));
  ta_name_list_item (item, words);
}

static void
on_activate (TaNotebookView *self, guint place)
{
  ta_replay_present (GTK_WIDGET (self), get_mark (self, place));
}

static gboolean
read_notebook (GtkWidget *widget, GBytes *bytes, GError **error)
{
  TaShelf *shelf = TA_NOTEBOOK_VIEW (widget)->shelf;
  g_autoptr (GBytes) notebook =
      ta_knowledge_from_bytes (bytes, ta_shelf_get_game (shelf), &ta_alcatraz_learner, NULL, error);

  if (notebook == NULL)
    return FALSE;
  ta_notebook_store_offer_undo (widget, shelf, _ ("Notebook imported"),
                                ta_notebook_store_get (shelf));
  ta_notebook_store_replace (shelf, notebook);
  return TRUE;
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaNotebookView *self = TA_NOTEBOOK_VIEW (widget);

  if (g_str_equal (action, "notebook.import")) {
    ta_open_file (widget, _ ("Import a Notebook"), ta_file_filter_new (_ ("Notebooks"), "json"),
                  read_notebook);
  } else if (g_str_equal (action, "notebook.export")) {
    g_autoptr (JsonObject) root = ta_knowledge_to_document (
        ta_notebook_store_get (self->shelf), ta_shelf_get_game (self->shelf), &ta_alcatraz_learner);

    /* Translators: a file name */
    ta_save_text_as (widget, _ ("Export the Notebook"), _ ("notebook.json"), ta_json_print (root));
  } else {
    g_autoptr (GBytes) empty = ta_alcatraz_knowledge.initial (NULL);

    ta_notebook_store_offer_undo (widget, self->shelf, _ ("Notebook reset"),
                                  ta_notebook_store_get (self->shelf));
    ta_notebook_store_replace (self->shelf, empty);
  }
}

GtkWidget *
ta_notebook_view_new (TaViewModel *view_model)
{
  TaNotebookView *self = g_object_new (TA_TYPE_NOTEBOOK_VIEW, NULL);

  self->shelf = ta_view_model_get_shelf (ta_view_model_follow (view_model, self, refresh));
  return GTK_WIDGET (self);
}

static void
ta_notebook_view_finalize (GObject *object)
{
  g_clear_pointer (&TA_NOTEBOOK_VIEW (object)->shown, g_bytes_unref);
  G_OBJECT_CLASS (ta_notebook_view_parent_class)->finalize (object);
}

static void
ta_notebook_view_class_init (TaNotebookViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_notebook_view_finalize;
  gtk_widget_class_install_action (widget_class, "notebook.import", NULL, act);
  gtk_widget_class_install_action (widget_class, "notebook.export", NULL, act);
  gtk_widget_class_install_action (widget_class, "notebook.reset", NULL, act);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/notebook-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, places);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, title);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, stack);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
ta_notebook_view_init (TaNotebookView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/games/alcatraz/notebook-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/games/alcatraz/drawing.h"
#include "app/games/alcatraz/knowledge-menu.h"
#include "app/games/alcatraz/mark-row.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "app/games/alcatraz/replay.h"
#include "app/widgets/announce.h"
#include "games/alcatraz/agents.h"

#define MOST_MARKS_WITH_GUIDE 3

struct _TaNotebookView {
  AdwBin parent_instance;
  TaGameContext *context;
  GBytes *shown;
  GtkStringList *places; /* An empty string for each mark: a list view needs only their number. */
  TaKnowledgeMenu *menu;
  GtkLabel *title;
  GtkWidget *marks;
  GtkWidget *guide;
  GtkWidget *empty_note;
  GtkDrawingArea *example;
  GtkWidget *legend;
};

TA_DEFINE_TEMPLATE_TYPE (TaNotebookView, ta_notebook_view, ADW_TYPE_BIN)

static const TaKnowledgeWords knowledge_words = {
  &ta_alcatraz_learner,
  N_ ("Export the Notebook"),
  /* Translators: a file name */
  N_ ("notebook.json"),
  N_ ("Import a Notebook"),
  N_ ("Notebooks"),
  N_ ("Notebook imported"),
  N_ ("Notebook reset"),
};

static const TaMark *
get_mark (TaNotebookView *self, guint place)
{
  return &ta_notebook (self->shown)->marks[ta_notebook (self->shown)->log.now.marks - 1 - place];
}

static void
refresh (GtkWidget *widget)
{
  TaNotebookView *self = TA_NOTEBOOK_VIEW (widget);
  GBytes *notebook = ta_prisoner_store_get (self->context, &ta_alcatraz_learner);
  guint count = ta_notebook (notebook)->log.now.marks;
  g_autofree const char **blanks = NULL;

  if (notebook == self->shown)
    return;
  gtk_string_list_splice (self->places, 0, g_list_model_get_n_items (G_LIST_MODEL (self->places)),
                          NULL);
  ta_own (self, shown, g_bytes_ref (notebook), g_bytes_unref);
  blanks = g_new0 (const char *, count + 1);
  for (guint i = 0; i < count; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, 0, 0, blanks);
  ta_label_take (self->title,
                 g_strdup_printf (
                     ngettext ("%u losing move learned", "%u losing moves learned", count), count));
  gtk_widget_set_visible (self->marks, count > 0);
  gtk_widget_set_visible (self->guide, count * sqrt (ta_text_scale ()) <= MOST_MARKS_WITH_GUIDE);
  gtk_widget_set_vexpand (self->marks, !gtk_widget_get_visible (self->guide));
  gtk_widget_set_visible (self->empty_note, count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->example), count == 0);
  gtk_widget_set_visible (self->legend, count > 0);
}

/* He steps into the cell, where the guards can shut him in. */
static void
draw_example (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  TaPrison prison = { .guards = 1 << 3 | 1 << 5 | 1 << 9, .prisoner = 6, .turn = TA_PRISONER };
  TaPalette palette = ta_palette_get ();

  ta_alcatraz_draw_move (cr, (TaRect){ 0, 0, width, height }, prison,
                         &(TaMove){ ta_prison_move (6, 10) }, 1, &palette);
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

GtkWidget *
ta_notebook_view_new (TaViewModel *view_model)
{
  TaNotebookView *self = g_object_new (TA_TYPE_NOTEBOOK_VIEW, NULL);

  self->context = ta_view_model_get_context (ta_view_model_follow (view_model, self, refresh));
  ta_knowledge_menu_set_source (self->menu, view_model, &knowledge_words);
  gtk_drawing_area_set_draw_func (self->example, draw_example, NULL, NULL);
  ta_grow_with_text (self->example, "content-height");
  return GTK_WIDGET (self);
}

static void
ta_notebook_view_class_init (TaNotebookViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/notebook-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, places);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, menu);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, title);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, marks);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, guide);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, empty_note);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, example);
  gtk_widget_class_bind_template_child (widget_class, TaNotebookView, legend);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

#include "app/lessons/class-page.h"

#include <glib/gi18n.h>

#include "app/lessons/words.h"
#include "app/widgets/files.h"
#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "lessons/class-table.h"

#define NAME_LETTERS 28
#define SHORTEST_NAME_LETTERS 10

struct _TaClassPage {
  AdwBin parent_instance;
  TaClassTable *table;

  AdwWindowTitle *title;
  GtkWidget *save_button;
  GtkBox *lessons;
  GtkLabel *skipped;
  GtkLabel *caveat;
};

TA_DEFINE_TEMPLATE_TYPE (TaClassPage, ta_class_page, ADW_TYPE_BIN)

static GtkWidget *
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                                   (const char *[]){ "numeric", style, NULL }, NULL);

  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static char *
tell_outcome (const TaAnswer *answer)
{
  if (answer->outcome == TA_OUTCOME_RIGHT)
    return g_strdup_printf (_ ("right at attempt %u"), answer->attempts);
  if (answer->outcome == TA_OUTCOME_OPEN)
    return g_strdup (answer->attempts > 0 ? _ ("wrong") : _ ("not answered"));
  return g_strdup (answer->outcome == TA_OUTCOME_SHOWN ? _ ("asked for the answer")
                                                       : _ ("written"));
}

static void
add_mark (GtkGrid *grid, int column, int line, const char *name, const TaAnswer *answer)
{
  g_autofree char *mark = ta_answer_mark (answer);
  g_autofree char *outcome = tell_outcome (answer);
  /* Translators: a student's name, a number, and such as "not answered" */
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s, step %u: %s"), name, answer->step + 1, outcome);
  const char *style = answer->outcome == TA_OUTCOME_RIGHT                           ? "success"
                      : answer->outcome == TA_OUTCOME_WRITTEN                       ? NULL
                      : answer->outcome == TA_OUTCOME_OPEN && answer->attempts == 0 ? "dim-label"
                                                                                    : "warning";
  GtkWidget *cell = add_cell (grid, column, line, mark, style);

  ta_widget_set_spoken (cell, spoken);
  gtk_widget_set_tooltip_text (cell, spoken);
}

static void
add_student (GtkGrid *grid, int line, const TaClassRow *row)
{
  const GArray *answers = row->hand_in->answers;
  g_autofree char *total = g_strdup_printf ("%u/%u", row->right_first_time, row->questions);

  g_object_set (add_cell (grid, 0, line, row->name, NULL), "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_END, "width-chars", SHORTEST_NAME_LETTERS, "max-width-chars",
                NAME_LETTERS, "tooltip-text", row->file, NULL);
  for (guint i = 0; i < answers->len; i++)
    add_mark (grid, (int) i + 1, line, row->name, &g_array_index (answers, TaAnswer, i));
  add_cell (grid, (int) answers->len + 1, line, total, NULL);
  add_cell (grid, (int) answers->len + 2, line, row->date, "dim-label");
}

static void
fill_grid (GtkGrid *grid, const GPtrArray *rows, const GArray *questions)
{
  g_object_set (add_cell (grid, 0, 0, _ ("Name"), "heading"), "xalign", 0.0, "hexpand", TRUE, NULL);
  for (guint i = 0; i < questions->len; i++) {
    g_autofree char *number =
        g_strdup_printf ("%u", g_array_index (questions, TaAnswer, i).step + 1);

    add_cell (grid, (int) i + 1, 0, number, "heading");
  }
  add_cell (grid, (int) questions->len + 1, 0, _ ("Right first time"), "heading");
  add_cell (grid, (int) questions->len + 2, 0, _ ("Handed in"), "heading");
  for (guint i = 0; i < rows->len; i++)
    add_student (grid, (int) i + 1, g_ptr_array_index (rows, i));
}

/* A large class has thousands of answers, so a question's rows are made when it is first opened. */
static void
on_expanded (AdwExpanderRow *expander, GParamSpec *spec, GPtrArray *rows)
{
  guint step = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (expander), "ta-step"));

  g_signal_handlers_disconnect_by_func (expander, on_expanded, rows);
  for (guint i = 0; i < rows->len; i++) {
    const TaClassRow *row = g_ptr_array_index (rows, i);
    g_autofree char *given = ta_answer_list_given (ta_hand_in_find (row->hand_in, step), " → ");
    GtkWidget *line = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

    g_object_set (line, "title", row->name, "subtitle", given, "visible", *given != '\0', NULL);
    gtk_widget_add_css_class (line, "given");
    adw_expander_row_add_row (expander, line);
  }
}

/* The lists inside an expander have no names, and an empty one would take the focus. */
static void
name_lists (GtkWidget *widget, const char *name)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_lists (child, name);
  if (GTK_IS_LIST_BOX (widget))
    ta_widget_set_spoken (widget, name);
}

static GtkWidget *
new_question (GPtrArray *rows, const TaAnswer *question)
{
  g_autofree char *text = ta_lesson_text_to_markup (ta_class_find_question (rows, question->step));
  g_autofree char *title = g_strdup_printf ("%u. %s", question->step + 1, text);
  g_autofree char *tally = NULL;
  GtkWidget *expander;
  guint count = 0;

  for (guint i = 0; i < rows->len; i++) {
    const TaClassRow *row = g_ptr_array_index (rows, i);
    const TaAnswer *answer = ta_hand_in_find (row->hand_in, question->step);

    count += answer->attempts == 1 &&
             (answer->outcome == TA_OUTCOME_RIGHT || answer->outcome == TA_OUTCOME_WRITTEN);
  }
  tally = g_strdup_printf (question->is_free ? _ ("Answered: %u of %u")
                                             : _ ("Right first time: %u of %u"),
                           count, rows->len);
  expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", tally, NULL);
  g_object_set_data (G_OBJECT (expander), "ta-step", GUINT_TO_POINTER (question->step));
  name_lists (expander, tally);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_expanded), rows);
  return expander;
}

static void
add_lesson (TaClassPage *self, GPtrArray *rows)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("lessons/class-lesson.ui"));
  const TaHandIn *first = ((const TaClassRow *) g_ptr_array_index (rows, 0))->hand_in;
  GtkListBox *questions = GTK_LIST_BOX (gtk_builder_get_object (builder, "questions"));

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "title")), first->lesson_title);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "legend")),
                       ta_class_table_legend ());
  fill_grid (GTK_GRID (gtk_builder_get_object (builder, "grid")), rows, first->answers);
  for (guint i = 0; i < first->answers->len; i++)
    gtk_list_box_append (questions,
                         new_question (rows, &g_array_index (first->answers, TaAnswer, i)));
  gtk_widget_set_visible (GTK_WIDGET (questions), first->answers->len > 0);
  gtk_box_append (self->lessons, GTK_WIDGET (gtk_builder_get_object (builder, "box")));
}

static void
show_table (TaClassPage *self)
{
  const TaClassTable *table = self->table;
  g_autoptr (GString) skipped = g_string_new (NULL);
  g_autofree char *tally = NULL;
  guint count = 0;

  for (guint i = 0; i < table->lessons->len; i++) {
    add_lesson (self, g_ptr_array_index (table->lessons, i));
    count += ((GPtrArray *) g_ptr_array_index (table->lessons, i))->len;
  }
  for (guint i = 0; i < table->skipped->len; i++)
    g_string_append_printf (skipped, _ ("Left out: %s\n"),
                            (const char *) g_ptr_array_index (table->skipped, i));
  ta_label_show (self->skipped, g_strchomp (skipped->str));
  gtk_label_set_label (self->caveat, ta_class_table_caveat ());
  tally = g_strdup_printf (ngettext ("%u file", "%u files", count), count);
  adw_window_title_set_subtitle (self->title, tally);
}

gboolean
ta_class_page_open (GtkWidget *widget, const char *path, GError **error)
{
  TaClassTable *table = ta_class_table_collect ((const char *[]){ path, NULL }, error);
  TaClassPage *self;

  if (table == NULL)
    return FALSE;
  self = g_object_new (TA_TYPE_CLASS_PAGE, NULL);
  ta_own (self, table, table, ta_class_table_free);
  show_table (self);
  ta_navigator_push (widget, GTK_WIDGET (self), _ ("Back to the Hand-Ins"));
  return TRUE;
}

static gboolean
open_folder (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!ta_class_page_open (widget, path, &error))
    ta_present_message (widget, _ ("Could Not Collect the Hand-Ins"), error->message);
  return error == NULL;
}

void
ta_class_page_choose (GtkWidget *widget)
{
  ta_choose_folder (widget, _ ("Collect Hand-Ins"), open_folder);
}

static void
on_save (TaClassPage *self)
{
  ta_save_text_as (GTK_WIDGET (self), _ ("Save the Table"), "hand-ins.csv",
                   ta_class_table_to_csv (self->table));
}

static void
ta_class_page_class_init (TaClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "save_button");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lessons/class-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaClassPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaClassPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, TaClassPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, TaClassPage, skipped);
  gtk_widget_class_bind_template_child (widget_class, TaClassPage, caveat);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "lessons/class-table.h"
#include "util/json.h"

#define MARK_WIDTH 4
#define DATE_WIDTH 16

static char *csv_path;

static const GOptionEntry options[] = {
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path,
    N_ ("Write a row for each hand-in, with every answer"), N_ ("FILE") },
  { 0 },
};

static void
print_row (const TaClassRow *row, int name_width)
{
  const GArray *answers = row->hand_in->answers;

  ta_print_padded (row->name, -name_width);
  ta_print_padded (row->date, DATE_WIDTH + 2);
  for (guint i = 0; i < answers->len; i++) {
    g_autofree char *mark = ta_answer_mark (&g_array_index (answers, TaAnswer, i));

    ta_print_padded (mark, MARK_WIDTH);
  }
  printf ("  %u/%u\n", row->right_first_time, row->questions);
}

/* A student's words may hold anything, and a terminal obeys control characters. */
static void
print_line (const char *indent, const char *name, const char *text)
{
  g_autoptr (GRegex) controls = g_regex_new ("\\p{Cc}+", 0, 0, NULL);
  g_autofree char *line = g_regex_replace_literal (controls, text, -1, 0, " ", 0, NULL);

  printf ("%s%s%s\n", indent, name, line);
}

static void
print_written (const GPtrArray *rows, const TaAnswer *question)
{
  g_autofree char *number = g_strdup_printf ("%u. ", question->step + 1);

  print_line ("\n", number, ta_class_find_question (rows, question->step));
  for (guint i = 0; i < rows->len; i++) {
    const TaClassRow *row = g_ptr_array_index (rows, i);
    const GPtrArray *given = ta_hand_in_find (row->hand_in, question->step)->given;
    g_autofree char *name = g_strconcat (row->name, ": ", NULL);

    if (given->len > 0)
      print_line ("  ", name, g_ptr_array_index (given, 0));
  }
}

static void
print_lesson (const GPtrArray *rows)
{
  const TaHandIn *first = ((TaClassRow *) g_ptr_array_index (rows, 0))->hand_in;
  int name_width = 0;

  for (guint i = 0; i < rows->len; i++)
    name_width = MAX (name_width,
                      (int) g_utf8_strlen (((TaClassRow *) g_ptr_array_index (rows, i))->name, -1));
  print_line ("", "", first->lesson_title);
  ta_print_padded (_ ("Step"), name_width + DATE_WIDTH + 2);
  for (guint i = 0; i < first->answers->len; i++)
    printf ("%*u", MARK_WIDTH, g_array_index (first->answers, TaAnswer, i).step + 1);
  printf ("  %s\n", _ ("Right first time"));
  for (guint i = 0; i < rows->len; i++)
    print_row (g_ptr_array_index (rows, i), name_width);
  for (guint i = 0; i < first->answers->len; i++)
    if (g_array_index (first->answers, TaAnswer, i).is_free)
      print_written (rows, &g_array_index (first->answers, TaAnswer, i));
  printf ("\n");
}

static void
print_json (const TaClassTable *table)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *hand_ins = ta_json_add_array (root, "hand_ins");
  JsonArray *skipped = ta_json_add_array (root, "skipped");

  for (guint lesson = 0; lesson < table->lessons->len; lesson++) {
    const GPtrArray *rows = g_ptr_array_index (table->lessons, lesson);

    for (guint i = 0; i < rows->len; i++) {
      const TaClassRow *row = g_ptr_array_index (rows, i);
      JsonObject *object = ta_hand_in_to_json (row->hand_in);

      json_object_set_string_member (object, "file", row->file);
      json_object_set_int_member (object, "questions", row->questions);
      json_object_set_int_member (object, "right", row->right);
      json_object_set_int_member (object, "right_first_time", row->right_first_time);
      json_array_add_object_element (hand_ins, object);
    }
  }
  for (guint i = 0; i < table->skipped->len; i++)
    json_array_add_string_element (skipped, g_ptr_array_index (table->skipped, i));
  ta_print_json (root);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_autoptr (TaClassTable) table =
      ta_class_table_collect ((const char *const *) invocation->arguments, error);

  if (table == NULL || !ta_check_output_file (csv_path, error) ||
      !ta_write_file (csv_path, ta_class_table_to_csv (table), error))
    return FALSE;
  for (guint i = 0; i < table->skipped->len; i++)
    fprintf (stderr, _ ("Left out: %s\n"), (const char *) g_ptr_array_index (table->skipped, i));
  if (g_strcmp0 (csv_path, "-") == 0)
    return TRUE;
  if (invocation->json) {
    print_json (table);
    return TRUE;
  }
  for (guint i = 0; i < table->lessons->len; i++)
    print_lesson (g_ptr_array_index (table->lessons, i));
  printf ("%s\n%s\n", ta_class_table_legend (), ta_class_table_caveat ());
  return TRUE;
}

const TaCommand ta_collect_command = {
  .name = "collect",
  .parameters = "FOLDER|FILE…",
  .summary = N_ ("Turn a class’s hand-ins into a table"),
  .example = "thinkaloud-cli collect homework --csv marks.csv",
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};

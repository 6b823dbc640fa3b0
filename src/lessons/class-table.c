#include "lessons/class-table.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "lab/report.h"
#include "lessons/lesson-file.h"
#include "util/disk.h"
#include "util/error.h"

/* A learning platform's download has a folder for each student. */
#define DEEPEST_FOLDER 4

typedef struct {
  GPtrArray *rows;
  GPtrArray *skipped;
  guint n_files;
} Collection;

static void
free_row (gpointer data)
{
  TaClassRow *row = data;

  ta_hand_in_free (row->hand_in);
  g_free (row->file);
  g_free (row->name);
  g_free (row->date);
  g_free (row);
}

static char *
on_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_unichar (
        line, g_unichar_iscntrl (g_utf8_get_char (text)) ? ' ' : g_utf8_get_char (text));
  return g_strstrip (g_string_free (line, FALSE));
}

static TaClassRow *
new_row (TaHandIn *hand_in, const char *file)
{
  TaClassRow *row = g_new0 (TaClassRow, 1);
  g_autoptr (GTimeZone) local = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (hand_in->date, local);

  row->hand_in = hand_in;
  row->file = on_one_line (file);
  row->name = on_one_line (*hand_in->name != '\0' ? hand_in->name : file);
  row->date = date != NULL ? g_date_time_format (date, "%Y-%m-%d %H:%M") : g_strdup ("");
  for (guint i = 0; i < hand_in->answers->len; i++) {
    const TaAnswer *answer = &g_array_index (hand_in->answers, TaAnswer, i);

    row->questions += !answer->is_free;
    row->right += answer->outcome == TA_OUTCOME_RIGHT;
    row->right_first_time += answer->outcome == TA_OUTCOME_RIGHT && answer->attempts == 1;
  }
  return row;
}

static TaHandIn *
load_hand_in (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return ta_fail_null (error, "%s", g_strerror (errno));
  if (S_ISDIR (status.st_mode))
    return ta_fail_null (error, _ ("Folders are read only %d deep"), DEEPEST_FOLDER);
  if (!S_ISREG (status.st_mode) || status.st_size > TA_MAX_HAND_IN_BYTES)
    return ta_fail_null (error, _ ("This is not a hand-in"));
  bytes = ta_load_file (path, error);
  if (bytes == NULL)
    return NULL;
  /* Any other kind of file would be called damaged JSON. */
  if (g_str_has_suffix (path, ".json") || g_str_has_suffix (path, TA_HAND_IN_SUFFIX) ||
      memchr (g_bytes_get_data (bytes, NULL), '{', MIN (g_bytes_get_size (bytes), 8)) != NULL)
    return ta_hand_in_from_bytes (bytes, error);
  return ta_fail_null (error, _ ("This is not a hand-in"));
}

static void
skip (Collection *collection, const char *file, const GError *cause)
{
  g_autofree char *name = on_one_line (file);

  g_ptr_array_add (collection->skipped, g_strdup_printf ("%s: %s", name, cause->message));
}

/* `file` is the path as it is shown, and NULL for a folder that was named. */
static void
collect (Collection *collection, const char *path, const char *file, guint depth)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  g_autofree char *own_name = g_filename_display_basename (path);
  TaHandIn *hand_in = NULL;
  const char *name;

  if (collection->n_files > TA_MAX_COLLECTED_FILES)
    return;
  if (depth < DEEPEST_FOLDER && g_file_test (path, G_FILE_TEST_IS_DIR))
    folder = g_dir_open (path, 0, &error);
  else
    hand_in = load_hand_in (path, &error);
  collection->n_files += folder == NULL;
  if (hand_in != NULL)
    g_ptr_array_add (collection->rows, new_row (hand_in, file != NULL ? file : own_name));
  if (error != NULL)
    skip (collection, file != NULL ? file : own_name, error);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *inner_path = g_build_filename (path, name, NULL);
    g_autofree char *shown = g_filename_display_name (name);
    g_autofree char *inner_file = g_build_filename (file != NULL ? file : "", shown, NULL);

    if (*name != '.')
      collect (collection, inner_path, inner_file, depth + 1);
  }
}

static int
compare_rows (gconstpointer first, gconstpointer second)
{
  const TaClassRow *a = *(TaClassRow *const *) first, *b = *(TaClassRow *const *) second;
  g_autofree char *a_name = g_utf8_casefold (a->name, -1);
  g_autofree char *b_name = g_utf8_casefold (b->name, -1);
  int order = g_utf8_collate (a_name, b_name);

  order = order != 0 ? order : strcmp (a->date, b->date);
  return order != 0 ? order : strcmp (a->file, b->file);
}

static const TaHandIn *
first_of (const GPtrArray *rows)
{
  return ((const TaClassRow *) g_ptr_array_index (rows, 0))->hand_in;
}

static int
compare_lessons (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (first_of (*(GPtrArray *const *) a)->lesson_title,
                         first_of (*(GPtrArray *const *) b)->lesson_title);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* A lesson of the course keeps its name when a release changes its steps. */
static gboolean
is_same_lesson (const TaHandIn *a, const TaHandIn *b)
{
  gboolean same = g_str_equal (a->lesson_id, b->lesson_id) && a->answers->len == b->answers->len;

  for (guint i = 0; same && i < a->answers->len; i++) {
    const TaAnswer *one = &g_array_index (a->answers, TaAnswer, i);
    const TaAnswer *other = &g_array_index (b->answers, TaAnswer, i);

    same = one->step == other->step && one->is_free == other->is_free;
  }
  return same;
}

static void
file_under_lesson (GPtrArray *lessons, TaClassRow *row)
{
  guint place = 0;

  while (place < lessons->len &&
         !is_same_lesson (first_of (g_ptr_array_index (lessons, place)), row->hand_in))
    place++;
  if (place == lessons->len)
    g_ptr_array_add (lessons, g_ptr_array_new_with_free_func (free_row));
  g_ptr_array_add (g_ptr_array_index (lessons, place), row);
}

TaClassTable *
ta_class_table_collect (const char *const *paths, GError **error)
{
  g_autoptr (TaClassTable) self = g_new0 (TaClassTable, 1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  Collection collection = { rows, g_ptr_array_new_with_free_func (g_free) };

  self->lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->skipped = collection.skipped;
  for (; *paths != NULL; paths++)
    collect (&collection, *paths, NULL, 0);
  g_ptr_array_sort (rows, compare_rows);
  for (guint i = 0; i < rows->len; i++)
    file_under_lesson (self->lessons, g_ptr_array_index (rows, i));
  g_ptr_array_sort (self->lessons, compare_lessons);
  g_ptr_array_sort (self->skipped, compare_texts);

  if (collection.n_files > TA_MAX_COLLECTED_FILES)
    ta_fail (error, _ ("There are more than %d files. Put the hand-ins in a folder of their own"),
             TA_MAX_COLLECTED_FILES);
  else if (rows->len == 0 && self->skipped->len == 1)
    ta_fail (error, "%s", (const char *) g_ptr_array_index (self->skipped, 0));
  else if (rows->len == 0)
    ta_fail (error, _ ("No hand-in was found"));
  else
    return g_steal_pointer (&self);
  return NULL;
}

void
ta_class_table_free (TaClassTable *self)
{
  g_ptr_array_unref (self->lessons);
  g_ptr_array_unref (self->skipped);
  g_free (self);
}

const char *
ta_class_find_question (const GPtrArray *rows, guint step)
{
  const char *question = "{";

  for (guint i = 0; i < rows->len && strchr (question, '{') != NULL; i++)
    question =
        ta_hand_in_find (((TaClassRow *) g_ptr_array_index (rows, i))->hand_in, step)->question;
  return question;
}

char *
ta_answer_list_given (const TaAnswer *answer, const char *separator)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < answer->given->len; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? separator : "",
                            (const char *) g_ptr_array_index (answer->given, i));
  return g_string_free (list, FALSE);
}

static void
append_answer (GString *csv, const TaAnswer *answer)
{
  g_autofree char *given = answer != NULL ? ta_answer_list_given (answer, " | ") : NULL;

  if (answer == NULL) {
    g_string_append (csv, ",,,");
    return;
  }
  g_string_append_printf (csv, ",%s,%u", ta_outcome_name (answer->outcome), answer->attempts);
  ta_report_append_text (csv, given);
}

static void
append_row (GString *csv, const TaClassRow *row, const gboolean *asked)
{
  g_autoptr (GString) line = g_string_new (NULL);

  ta_report_append_text (line, row->name);
  ta_report_append_text (line, row->hand_in->lesson_title);
  ta_report_append_text (line, row->date);
  ta_report_append_text (line, row->file);
  g_string_append_printf (line, ",%u,%u,%u,%u,%u", row->hand_in->n_steps, row->hand_in->steps_done,
                          row->questions, row->right, row->right_first_time);
  for (guint step = 0; step < TA_MAX_LESSON_STEPS; step++)
    if (asked[step])
      append_answer (line, ta_hand_in_find (row->hand_in, step));
  g_string_append_printf (csv, "%s\n", line->str + strlen (","));
}

char *
ta_class_table_to_csv (const TaClassTable *self)
{
  GString *csv =
      g_string_new ("name,lesson,date,file,steps,steps_done,questions,right,right_first_time");
  gboolean asked[TA_MAX_LESSON_STEPS] = { FALSE };

  for (guint step = 0; step < TA_MAX_LESSON_STEPS; step++) {
    for (guint i = 0; i < self->lessons->len; i++)
      asked[step] |=
          ta_hand_in_find (first_of (g_ptr_array_index (self->lessons, i)), step) != NULL;
    if (asked[step])
      g_string_append_printf (csv, ",outcome_%u,attempts_%u,given_%u", step + 1, step + 1,
                              step + 1);
  }
  g_string_append_c (csv, '\n');
  for (guint i = 0; i < self->lessons->len; i++) {
    const GPtrArray *rows = g_ptr_array_index (self->lessons, i);

    for (guint row = 0; row < rows->len; row++)
      append_row (csv, g_ptr_array_index (rows, row), asked);
  }
  /* Without the byte order mark, Excel garbles every name that has an accent. */
  if (!g_str_is_ascii (csv->str))
    g_string_prepend (csv, "\ufeff");
  return g_string_free (csv, FALSE);
}

char *
ta_answer_mark (const TaAnswer *answer)
{
  if (answer->outcome == TA_OUTCOME_RIGHT)
    return answer->attempts == 1 ? g_strdup ("✓") : g_strdup_printf ("✓%u", answer->attempts);
  if (answer->outcome == TA_OUTCOME_OPEN)
    return g_strdup (answer->attempts > 0 ? "✗" : "–");
  return g_strdup (answer->outcome == TA_OUTCOME_SHOWN ? "?" : "✎");
}

const char *
ta_class_table_legend (void)
{
  return _ ("✓\u00a0right first time · ✓2\u00a0right at the second attempt · ✗\u00a0wrong · "
            "?\u00a0asked for the answer · ✎\u00a0written · –\u00a0not answered");
}

const char *
ta_class_table_caveat (void)
{
  return _ (
      "This is no proof against cheating: anyone can edit a hand-in, or look up the answers.");
}

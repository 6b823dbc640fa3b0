#include "lessons/hand-in.h"

#include <glib/gi18n.h>

#include "lessons/lesson-file.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"
#include "util/text.h"

#define VERSION 1
#define LONGEST_FILE_NAME 60
#define MOST_ATTEMPTS 1000000

static const char *const outcomes[TA_N_OUTCOMES] = { "open", "right", "shown", "written" };

const char *
ta_outcome_name (TaOutcome outcome)
{
  return outcomes[outcome];
}

static void
clear_answer (gpointer data)
{
  TaAnswer *answer = data;

  g_free (answer->question);
  g_ptr_array_unref (answer->given);
}

static TaHandIn *
new_blank (void)
{
  TaHandIn *self = g_new0 (TaHandIn, 1);

  self->answers = g_array_new (FALSE, TRUE, sizeof (TaAnswer));
  g_array_set_clear_func (self->answers, clear_answer);
  return self;
}

static TaAnswer *
add_answer (TaHandIn *self)
{
  TaAnswer answer = { .given = g_ptr_array_new_with_free_func (g_free) };

  g_array_append_val (self->answers, answer);
  return &g_array_index (self->answers, TaAnswer, self->answers->len - 1);
}

TaHandIn *
ta_hand_in_new (const TaLesson *lesson)
{
  TaHandIn *self = new_blank ();

  self->name = g_strdup ("");
  self->date = g_strdup ("");
  self->lesson_id = g_strdup (lesson->id);
  self->lesson_title = g_strdup (_ (lesson->title));
  self->n_steps = lesson->steps->len;
  for (guint i = 0; i < self->n_steps; i++) {
    const TaLessonStep *step = ta_lesson_step (lesson, i);
    TaAnswer *answer;

    if (!ta_task_asks (step->task) && step->task != TA_TASK_WRITE)
      continue;
    answer = add_answer (self);
    answer->step = i;
    answer->is_free = step->task == TA_TASK_WRITE;
    answer->question = g_strdup (_ (step->sayings[TA_SAYING_TEXT]));
  }
  return self;
}

void
ta_hand_in_free (TaHandIn *self)
{
  g_free (self->name);
  g_free (self->date);
  g_free (self->lesson_id);
  g_free (self->lesson_title);
  g_array_unref (self->answers);
  g_free (self);
}

TaAnswer *
ta_hand_in_find (const TaHandIn *self, guint step)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (g_array_index (self->answers, TaAnswer, i).step == step)
      return &g_array_index (self->answers, TaAnswer, i);
  return NULL;
}

void
ta_hand_in_resume (TaHandIn *self, const TaHandIn *earlier)
{
  self->steps_done = MIN (earlier->steps_done, self->n_steps);
  for (guint i = 0; i < self->answers->len; i++) {
    TaAnswer *answer = &g_array_index (self->answers, TaAnswer, i);
    const TaAnswer *old = ta_hand_in_find (earlier, answer->step);

    if (old == NULL || old->is_free != answer->is_free)
      continue;
    clear_answer (answer);
    *answer = *old;
    answer->question = g_strdup (old->question);
    answer->given = g_ptr_array_new_with_free_func (g_free);
    for (guint given = 0; given < old->given->len; given++)
      g_ptr_array_add (answer->given, g_strdup (g_ptr_array_index (old->given, given)));
  }
}

void
ta_answer_attempt (TaAnswer *self, const char *given, gboolean right)
{
  if (self->outcome != TA_OUTCOME_OPEN)
    return;
  if (self->given->len == TA_MAX_KEPT_ATTEMPTS)
    g_ptr_array_set_size (self->given, TA_MAX_KEPT_ATTEMPTS - 1);
  g_ptr_array_add (self->given, g_strdup (given));
  self->attempts = MIN (self->attempts + 1, MOST_ATTEMPTS);
  self->outcome = right ? TA_OUTCOME_RIGHT : TA_OUTCOME_OPEN;
}

void
ta_answer_give_up (TaAnswer *self)
{
  if (self->outcome == TA_OUTCOME_OPEN)
    self->outcome = TA_OUTCOME_SHOWN;
}

void
ta_answer_write (TaAnswer *self, const char *text)
{
  g_autofree char *trimmed = ta_text_trim (text);

  g_ptr_array_set_size (self->given, 0);
  self->attempts = *trimmed != '\0';
  self->outcome = *trimmed != '\0' ? TA_OUTCOME_WRITTEN : TA_OUTCOME_OPEN;
  if (*trimmed != '\0')
    g_ptr_array_add (self->given, g_steal_pointer (&trimmed));
}

void
ta_hand_in_sign (TaHandIn *self, const char *name)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  g_free (self->name);
  g_free (self->date);
  self->name = ta_text_trim (name);
  self->date = g_date_time_format (now, "%Y-%m-%dT%H:%M:%S%:z");
}

char *
ta_hand_in_suggest_file_name (const TaHandIn *self)
{
  g_autofree char *both = g_strconcat (self->name, " - ", self->lesson_title, NULL);
  g_autofree char *stem =
      g_utf8_substring (both, 0, MIN (g_utf8_strlen (both, -1), LONGEST_FILE_NAME));

  /* A point at the start would hide the file. */
  return g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|.\t\r\n", '_'), TA_HAND_IN_SUFFIX, NULL);
}

JsonObject *
ta_hand_in_to_json (const TaHandIn *self)
{
  JsonObject *root = ta_json_new_document (TA_HAND_IN_FORMAT, VERSION);
  JsonArray *answers;

  json_object_set_string_member (root, "name", self->name);
  json_object_set_string_member (root, "date", self->date);
  json_object_set_string_member (root, "lesson", self->lesson_id);
  json_object_set_string_member (root, "title", self->lesson_title);
  json_object_set_int_member (root, "steps", self->n_steps);
  json_object_set_int_member (root, "steps_done", self->steps_done);
  answers = ta_json_add_array (root, "answers");
  for (guint i = 0; i < self->answers->len; i++) {
    const TaAnswer *answer = &g_array_index (self->answers, TaAnswer, i);
    JsonObject *object = ta_json_append_object (answers);
    JsonArray *given;

    json_object_set_int_member (object, "step", answer->step + 1);
    json_object_set_string_member (object, "question", answer->question);
    json_object_set_boolean_member (object, "free", answer->is_free);
    json_object_set_string_member (object, "outcome", outcomes[answer->outcome]);
    json_object_set_int_member (object, "attempts", answer->attempts);
    given = ta_json_add_array (object, "given");
    for (guint attempt = 0; attempt < answer->given->len; attempt++)
      json_array_add_string_element (given, g_ptr_array_index (answer->given, attempt));
  }
  return root;
}

char *
ta_hand_in_to_text (const TaHandIn *self)
{
  g_autoptr (JsonObject) root = ta_hand_in_to_json (self);

  return ta_json_print (root);
}

static gboolean
require (gboolean holds, const char *name, GError **error)
{
  return holds || ta_json_fail_member (name, error);
}

static gboolean
read_text (JsonObject *object, const char *name, glong longest, char **text, GError **error)
{
  *text = g_strdup (ta_json_get_string (object, name, NULL));
  return require (*text != NULL && g_utf8_strlen (*text, -1) <= longest, name, error);
}

static gboolean
read_given (TaAnswer *answer, JsonArray *given, GError **error)
{
  guint count = json_array_get_length (given);

  for (guint i = 0; i < MIN (count, TA_MAX_KEPT_ATTEMPTS); i++) {
    JsonNode *node = json_array_get_element (given, i);

    if (json_node_get_value_type (node) == G_TYPE_STRING &&
        g_utf8_validate (json_node_get_string (node), -1, NULL))
      g_ptr_array_add (answer->given, json_node_dup_string (node));
  }
  return require (answer->given->len == count &&
                      count == MIN (answer->attempts, TA_MAX_KEPT_ATTEMPTS),
                  "given", error);
}

static gboolean
read_outcome (TaAnswer *answer, const char *name, GError **error)
{
  TaOutcome outcome = 0;

  while (outcome < TA_N_OUTCOMES && g_strcmp0 (name, outcomes[outcome]) != 0)
    outcome++;
  answer->outcome = outcome;
  if (answer->is_free)
    return require (outcome == (answer->attempts == 1 ? TA_OUTCOME_WRITTEN : TA_OUTCOME_OPEN),
                    "outcome", error);
  return require (outcome < TA_OUTCOME_WRITTEN &&
                      (outcome != TA_OUTCOME_RIGHT || answer->attempts > 0),
                  "outcome", error);
}

/* `last` is the number, from 1, of the step of the answer before. */
static gboolean
read_answer (TaHandIn *self, JsonObject *object, guint *last, GError **error)
{
  TaAnswer *answer = add_answer (self);
  JsonArray *given;

  if (!ta_json_get_uint (object, "step", *last + 1, self->n_steps, last, error) ||
      !read_text (object, "question", G_MAXLONG, &answer->question, error) ||
      !ta_json_get_boolean (object, "free", &answer->is_free, error) ||
      !ta_json_get_uint (object, "attempts", 0, answer->is_free ? 1 : MOST_ATTEMPTS,
                         &answer->attempts, error))
    return FALSE;
  answer->step = *last - 1;
  given = ta_json_get_array (object, "given", error);
  return given != NULL && read_given (answer, given, error) &&
         read_outcome (answer, ta_json_get_string (object, "outcome", NULL), error);
}

static gboolean
read_top (TaHandIn *self, JsonObject *root, GError **error)
{
  g_autoptr (GTimeZone) local = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = NULL;

  if (!read_text (root, "name", TA_MAX_STUDENT_NAME, &self->name, error) ||
      !read_text (root, "date", TA_MAX_STUDENT_NAME, &self->date, error) ||
      !read_text (root, "lesson", TA_MAX_STUDENT_NAME, &self->lesson_id, error) ||
      !read_text (root, "title", TA_MAX_FIELD_BYTES, &self->lesson_title, error) ||
      !ta_json_get_uint (root, "steps", 1, TA_MAX_LESSON_STEPS, &self->n_steps, error) ||
      !ta_json_get_uint (root, "steps_done", 0, self->n_steps, &self->steps_done, error))
    return FALSE;
  date = g_date_time_new_from_iso8601 (self->date, local);
  return require (date != NULL || *self->date == '\0', "date", error);
}

TaHandIn *
ta_hand_in_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (TaHandIn) self = new_blank ();
  g_autoptr (JsonObject) root = NULL;
  JsonArray *answers;
  guint last = 0;

  if (g_bytes_get_size (bytes) > TA_MAX_HAND_IN_BYTES)
    return ta_fail_null (error, _ ("The file is larger than %d MB"), TA_MAX_HAND_IN_BYTES >> 20);
  root = ta_json_parse_document (bytes, TA_HAND_IN_FORMAT, VERSION, error);
  if (root == NULL || !read_top (self, root, error) ||
      (answers = ta_json_get_array (root, "answers", error)) == NULL)
    return NULL;
  for (guint i = 0; i < json_array_get_length (answers); i++) {
    JsonObject *object = ta_json_get_element (answers, i, error);

    if (object == NULL || !read_answer (self, object, &last, error))
      return NULL;
  }
  return g_steal_pointer (&self);
}

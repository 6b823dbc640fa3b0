#include "lessons/course.h"

#include "games/games.h"
#include "lessons/fields.h"
#include "lessons/lesson-file.h"
#include "lessons/lessons-resources.h"

const char *const ta_course[] = {
  "rules-and-memory",
  "knowing-less",
  "heuristics",
  "looking-ahead",
  "minimax",
  "alpha-beta",
  "expectimax",
  "depth-and-caches",
  "monte-carlo",
  "mistakes",
  "values",
  "better-or-lucky",
  "tree-search",
  "q-learning",
  "write-a-heuristic",
  "write-minimax",
  NULL,
};

static gpointer
open_resource (gpointer unused)
{
  ta_lessons_register_resource ();
  return ta_lessons_get_resource ();
}

/* NULL if there is no such lesson. A zero follows the bytes. */
static GBytes *
find_file (const char *id)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *path = g_strdup_printf ("/lessons/%s.lesson", id);

  return g_resource_lookup_data (g_once (&once, open_resource, NULL), path, 0, NULL);
}

TaLesson *
ta_course_load (const char *id)
{
  g_autoptr (GBytes) bytes = find_file (id);
  g_autoptr (GError) error = NULL;
  TaLesson *lesson = bytes != NULL ? ta_lesson_from_bytes (bytes, &error) : NULL;

  if (error != NULL)
    g_error ("%s: %s", id, error->message);
  if (lesson != NULL) {
    g_free (lesson->id);
    lesson->id = g_strdup (id);
  }
  return lesson;
}

/* Only the top is parsed, since a list asks about every lesson. Ours have their headings at the
 * start of a line, and a test holds this count to the parser's. */
TaCourseEntry
ta_course_look_up (const char *id)
{
  g_autoptr (GBytes) bytes = find_file (id);
  g_auto (GStrv) sections = g_strsplit (g_bytes_get_data (bytes, NULL), "\n[", -1);
  g_autoptr (GArray) top = ta_fields_parse (sections[0], NULL);
  TaCourseEntry entry = { .n_steps = g_strv_length (sections) - 1 };

  for (guint i = 0; i < top->len; i++) {
    const TaField *field = &g_array_index (top, TaField, i);

    if (field->key == TA_FIELD_TITLE)
      entry.title = g_intern_string (field->value);
    else if (field->key == TA_FIELD_ABOUT)
      entry.about = g_intern_string (field->value);
    else if (field->key == TA_FIELD_GAME)
      entry.game = ta_games_find (field->value, NULL);
  }
  return entry;
}

const char *
ta_course_find_first (const TaGame *game)
{
  for (const char *const *id = ta_course; *id != NULL; id++)
    if (ta_course_look_up (*id).game == game)
      return *id;
  return NULL;
}

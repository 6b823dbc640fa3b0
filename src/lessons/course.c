#include "lessons/course.h"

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

TaLesson *
ta_course_load (const char *id)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *path = g_strdup_printf ("/lessons/%s.lesson", id);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (g_once (&once, open_resource, NULL), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  TaLesson *lesson = bytes != NULL ? ta_lesson_from_bytes (bytes, &error) : NULL;

  if (error != NULL)
    g_error ("%s: %s", path, error->message);
  if (lesson != NULL) {
    g_free (lesson->id);
    lesson->id = g_strdup (id);
  }
  return lesson;
}

const char *
ta_course_find_first (const TaGame *game)
{
  for (const char *const *id = ta_course; *id != NULL; id++) {
    g_autoptr (TaLesson) lesson = ta_course_load (*id);

    if (lesson->game == game)
      return *id;
  }
  return NULL;
}

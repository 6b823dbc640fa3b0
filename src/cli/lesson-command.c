#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "lessons/course.h"
#include "lessons/lesson-file.h"
#include "lessons/solution.h"
#include "search/typed-tree.h"
#include "util/disk.h"
#include "util/json.h"

static char *
sketch_exhibit (const TaExhibit *exhibit)
{
  GString *names;

  if (exhibit->kind == 0)
    return g_strdup ("");
  if (exhibit->kind == TA_EXHIBIT_BOARD)
    return ta_match_get_game (exhibit->match)->sketch (&ta_match_now (exhibit->match)->position);
  if (exhibit->kind == TA_EXHIBIT_TREE)
    return ta_typed_tree_print (ta_typed_tree_nodes (exhibit->tree));
  names = g_string_new (NULL);
  for (guint place = 0; place < exhibit->experiment->n_entries; place++)
    g_string_append_printf (names, "%c  %s\n", 'A' + place,
                            _ (exhibit->experiment->players[place]->name));
  return g_string_free (names, FALSE);
}

static void
print_step (guint index, const TaLessonStep *step, const TaSolution *solution)
{
  g_autofree char *shown =
      step->code != NULL ? g_strdup (_ (step->code)) : sketch_exhibit (&step->exhibit);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < solution->n_choices; i++)
    g_string_append_printf (choices, " [%s]", solution->choices[i]);
  printf ("\n%u. %s%s\n", index + 1, solution->sayings[TA_SAYING_TEXT], choices->str);
  if (*shown != '\0')
    printf ("\n%s\n", g_strchomp (shown));
  if (ta_task_asks (step->task))
    printf (_ ("\nAnswer: %s\n%s\n"), solution->answer, solution->sayings[TA_SAYING_WHY]);
}

static void
write_step (JsonObject *object, const TaLessonStep *step, const TaSolution *solution)
{
  JsonArray *choices;

  json_object_set_string_member (object, "task", ta_task_name (step->task));
  json_object_set_string_member (object, "text", solution->sayings[TA_SAYING_TEXT]);
  choices = ta_json_add_array (object, "choices");
  for (guint i = 0; i < solution->n_choices; i++)
    json_array_add_string_element (choices, solution->choices[i]);
  json_object_set_string_member (object, "answer", solution->answer);
  json_object_set_string_member (object, "hint", solution->sayings[TA_SAYING_HINT]);
  json_object_set_string_member (object, "why", solution->sayings[TA_SAYING_WHY]);
}

static TaLesson *
load (const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (g_strv_contains (ta_course, name))
    return ta_course_load (name);
  bytes = ta_load_file (g_str_equal (name, "-") ? "/dev/stdin" : name, error);
  return bytes != NULL ? ta_lesson_from_bytes (bytes, error) : NULL;
}

static gboolean
solve_lesson (const char *name, const TaInvocation *invocation, GError **error)
{
  gboolean json = invocation->json;
  g_autoptr (TaLesson) lesson = load (name, error);
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GPtrArray) scripts = lesson != NULL ? ta_lesson_list_scripts (lesson) : NULL;
  JsonArray *steps;

  if (lesson == NULL || (!g_strv_contains (ta_course, name) &&
                         !ta_check_scripts_allowed (invocation, scripts, error)))
    return FALSE;
  if (ta_lesson_find_doubt (lesson) != NULL)
    fprintf (stderr, "%s\n", ta_lesson_find_doubt (lesson));
  json_object_set_string_member (root, "title", _ (lesson->title));
  steps = ta_json_add_array (root, "steps");
  if (!json)
    printf ("%s\n", _ (lesson->title));
  for (guint i = 0; i < lesson->steps->len; i++) {
    g_autoptr (TaSolution) solution = ta_solution_new (ta_lesson_step (lesson, i), NULL, error);

    if (solution == NULL)
      return FALSE;
    if (json)
      write_step (ta_json_append_object (steps), ta_lesson_step (lesson, i), solution);
    else
      print_step (i, ta_lesson_step (lesson, i), solution);
  }
  if (json)
    ta_print_json (root);
  return TRUE;
}

static void
list_course (gboolean json)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *lessons = ta_json_add_array (root, "lessons");

  for (const char *const *id = ta_course; *id != NULL; id++) {
    g_autoptr (TaLesson) lesson = ta_course_load (*id);
    JsonObject *object = ta_json_append_object (lessons);

    json_object_set_string_member (object, "name", *id);
    json_object_set_string_member (object, "title", _ (lesson->title));
    if (!json)
      printf ("%-18s %s\n", *id, _ (lesson->title));
  }
  if (json)
    ta_print_json (root);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  if (invocation->arguments != NULL)
    return solve_lesson (invocation->arguments[0], invocation, error);
  list_course (invocation->json);
  return TRUE;
}

const TaCommand ta_lesson_command = {
  .name = "lesson",
  .parameters = "[NAME|FILE]",
  .summary = N_ ("Check a lesson and print its answer key, or list the course"),
  .example = "thinkaloud-cli lesson minimax",
  .max_arguments = 1,
  .finds_scripts = TRUE,
  .run = run,
};

/* Prints the words of the built-in lessons as C, which is where xgettext finds them. */
#include <stdio.h>

#include "lessons/course.h"

static void
print_text (const char *id, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (text);

  if (text == NULL)
    return;
  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  g_string_replace (quoted, "\n", "\\n", 0);
  printf ("/* Translators: lesson %s. Leave what is in braces as it is. xgettext:no-c-format */\n"
          "N_ (\"%s\");\n",
          id, quoted->str);
}

static void
print_step (const char *id, const TaLessonStep *step)
{
  const TaExperiment *experiment =
      step->try_it != NULL ? step->try_it->experiment : step->exhibit.experiment;

  for (guint place = 0; experiment != NULL && place < experiment->n_entries; place++)
    print_text (id, experiment->players[place]->name);
  for (int saying = 0; saying < TA_N_SAYINGS; saying++)
    print_text (id, step->sayings[saying]);
  if (step->task != TA_TASK_PROGRAM)
    print_text (id, step->code);
}

int
main (void)
{
  puts ("/* Generated from data/lessons by: ninja -C _build update-generated */\n"
        "/* clang-format off */");
  for (const char *const *id = ta_course; *id != NULL; id++) {
    g_autoptr (TaLesson) lesson = ta_course_load (*id);

    print_text (*id, lesson->title);
    print_text (*id, lesson->about);
    for (guint i = 0; i < lesson->steps->len; i++)
      print_step (*id, ta_lesson_step (lesson, i));
  }
  return 0;
}

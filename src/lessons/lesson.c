#include "lessons/lesson.h"

static void
clear_step (gpointer data)
{
  TaLessonStep *step = data;

  ta_exhibit_clear (&step->exhibit);
  for (int saying = 0; saying < TA_N_SAYINGS; saying++)
    g_free (step->sayings[saying]);
  for (guint i = 0; i < step->n_choices; i++)
    g_free (step->worded_choices[i]);
  g_free (step->figure);
  g_free (step->code);
  g_clear_pointer (&step->try_it, ta_try_it_free);
}

static void
clear_lesson (gpointer data)
{
  TaLesson *self = data;

  g_free (self->id);
  g_free (self->source);
  g_free (self->title);
  g_free (self->about);
  g_array_unref (self->steps);
}

TaLesson *
ta_lesson_new (void)
{
  TaLesson *self = g_atomic_rc_box_new0 (TaLesson);

  self->steps = g_array_new (FALSE, TRUE, sizeof (TaLessonStep));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

TaLesson *
ta_lesson_ref (TaLesson *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ta_lesson_unref (TaLesson *self)
{
  g_atomic_rc_box_release_full (self, clear_lesson);
}

const char *
ta_lesson_find_doubt (const TaLesson *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (ta_lesson_step (self, i)->exhibit.doubt != NULL)
      return ta_lesson_step (self, i)->exhibit.doubt;
  return NULL;
}

GPtrArray *
ta_lesson_list_scripts (const TaLesson *self)
{
  GPtrArray *sources = g_ptr_array_new ();

  for (guint i = 0; i < self->steps->len; i++) {
    const TaLessonStep *step = ta_lesson_step (self, i);

    if (step->task == TA_TASK_PROGRAM)
      g_ptr_array_add (sources, step->code);
    if (step->exhibit.player != NULL && step->exhibit.player->agent->source != NULL)
      g_ptr_array_add (sources, (gpointer) step->exhibit.player->agent->source);
  }
  return sources;
}

const char *
ta_task_name (TaTask task)
{
  static const char *const names[TA_N_TASKS] = { "look",   "move",    "tune",    "prune",
                                                 "number", "verdict", "summary", "text",
                                                 "choice", "write",   "program" };

  return names[task];
}

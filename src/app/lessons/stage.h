/* What a step of a lesson shows beside its words, live: a board, a tree or a chart.
 *
 * Emits "answered" (gboolean right, const char *given, const char *remark) for an answer that is
 * given on it. `given` is that answer in words, or NULL if it does not count as an attempt. */
#pragma once

#include "app/widgets/template.h"
#include "lessons/solution.h"

#define TA_TYPE_LESSON_STAGE (ta_lesson_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (TaLessonStage, ta_lesson_stage, TA, LESSON_STAGE, AdwBin)

struct _TaLessonStageClass {
  AdwBinClass parent_class;

  /* Optional: what the student answers with, if the stage alone will not do. May return NULL. */
  GtkWidget *(*new_control) (TaLessonStage *self);
  /* Optional: gives the answer for the student. */
  void (*give_answer) (TaLessonStage *self);
  /* Optional: builds a part of what `reveal` will return, and says whether more is left. Each call
   * is short, so that they can be spread over the time in which the student reads the question. */
  gboolean (*prepare) (TaLessonStage *self);
  /* After all of that: uncovers the engine's thinking, and returns a widget with more of it, or
   * NULL. */
  GtkWidget *(*reveal) (TaLessonStage *self);
};

/* Makes a stage of a derived type. It holds on to the lesson and the solution. */
gpointer ta_lesson_stage_new (GType type, TaLesson *lesson, guint index, TaSolution *solution);

const TaLessonStep *ta_lesson_stage_get_step (gpointer self);
const TaSolution *ta_lesson_stage_get_solution (gpointer self);

void ta_lesson_stage_answer (gpointer self, gboolean right, const char *given, const char *remark);

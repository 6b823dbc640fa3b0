/* Works out the steps of a lesson on a thread: the one that is wanted, and then the next, so that
 * it is ready by the time the student is. Emits "solved" after each. */
#pragma once

#include "lessons/solution.h"
#include "util/time-left.h"

#define TA_TYPE_LESSON_SOLVER (ta_lesson_solver_get_type ())
G_DECLARE_FINAL_TYPE (TaLessonSolver, ta_lesson_solver, TA, LESSON_SOLVER, GObject)

TaLessonSolver *ta_lesson_solver_new (TaLesson *lesson);

/* NULL while the step is being worked out, and also with `failure` if it has no answer. */
TaSolution *ta_lesson_solver_want (TaLessonSolver *self, guint index, const char **failure);

/* For the step that is being worked out. */
TaTimeLeft ta_lesson_solver_estimate (TaLessonSolver *self, double *fraction_done);

/* Until a step is wanted again. */
void ta_lesson_solver_rest (TaLessonSolver *self);

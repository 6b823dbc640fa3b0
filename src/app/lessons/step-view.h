/* One step of a lesson: its stage, its question, and what is said about each answer.
 *
 * Emits "done" (gboolean earned) once it is answered; `earned` unless Show Me did that.
 * Emits "noted" when it has changed the step's record.
 */
#pragma once

#include "app/widgets/template.h"
#include "lessons/hand-in.h"
#include "lessons/solution.h"

#define TA_TYPE_STEP_VIEW (ta_step_view_get_type ())
G_DECLARE_FINAL_TYPE (TaStepView, ta_step_view, TA, STEP_VIEW, AdwBin)

/* `record` is NULL if the step asks nothing. All three must outlive the view. */
GtkWidget *ta_step_view_new (TaLesson *lesson, guint index, TaSolution *solution, TaAnswer *record);

/* Shows this where the thinking will be, until the question is answered. */
void ta_step_view_set_reminder (TaStepView *self, GtkWidget *reminder);

void ta_step_view_give_answer (TaStepView *self);

/* FALSE unless the student has played a right move. */
gboolean ta_step_view_get_found_move (TaStepView *self, TaMove *move);

/* A step of a lesson as the engine works it out: its words with their figures, and its answer. */
#pragma once

#include "lessons/lesson.h"
#include "lessons/workings.h"
#include "search/tree.h"

typedef struct {
  char *sayings[TA_N_SAYINGS]; /* In the user's language; "" where the step has none. */
  char *answer;                /* In words; "" if nothing is asked. */

  TaExplanation *decision; /* One of these three, unless the step shows nothing. */
  TaTree *tree;
  TaExperiment *experiment;

  gboolean is_second_try; /* As in the step. */
  TaMove first_try;
  TaExplanation *weighed; /* What a second try is graded by. */

  double tuned; /* A value of the step's setting that changes the move. */
  guint n_choices;
  char *choices[TA_MAX_ENTRIES + 1];
  guint right_choice;
} TaSolution;

/* Blocks. Fails if cancelled, or if the step has no answer. */
TaSolution *ta_solution_new (const TaLessonStep *step, GCancellable *cancellable, GError **error);
/* The same, and keeps `expected` up to date for another thread. */
TaSolution *ta_solution_new_timed (const TaLessonStep *step, TaStepTime *expected,
                                   GCancellable *cancellable, GError **error);
TaSolution *ta_solution_ref (TaSolution *self);
void ta_solution_unref (TaSolution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaSolution, ta_solution_unref)

/* Whether the agent might have played this move: it did, or rates it the same. In a second try,
 * whether it is good enough. */
gboolean ta_solution_accepts_move (const TaSolution *self, TaMove move);
/* Whether this decision, made with other settings, rejects the move that the agent had chosen. */
gboolean ta_solution_is_overturned (const TaSolution *self, const TaExplanation *decision);

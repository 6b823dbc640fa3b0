/* Marks the script that a student has written in a [program] step. The step's own Script is the
 * measure: on a number of boards, the student's must put the moves in the same order. So any way of
 * writing it is right, and so is any scale for the values. */
#pragma once

#include "lessons/lesson.h"

#define TA_PROGRAM_BOARDS 20

typedef struct {
  gboolean right;
  char *remark;   /* A sentence or two. */
  TaMatch *board; /* The first on which the script is wrong, or NULL. */
} TaProgramMark;

void ta_program_mark_free (TaProgramMark *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaProgramMark, ta_program_mark_free)

/* Runs both scripts, and blocks. A script that fails is simply wrong. It returns NULL if cancelled,
 * or if the step's own Script cannot run. */
TaProgramMark *ta_program_mark (const TaLessonStep *step, const char *source,
                                GCancellable *cancellable, GError **error);

/* A copy of the match, a third of the way through a game of random moves. The same seat is to move.
 */
TaMatch *ta_find_middle_game (const TaMatch *start);

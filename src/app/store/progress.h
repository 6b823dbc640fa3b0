/* How far the student has come in the course, and which games they have been shown round. */
#pragma once

#include <glib.h>

typedef enum {
  TA_LESSON_NEW,
  TA_LESSON_BEGUN,
  TA_LESSON_SEEN, /* To its end, but with Show Me for every question. */
  TA_LESSON_FINISHED,
} TaLessonState;

/* A lesson that is taken again stays seen or finished meanwhile. */
TaLessonState ta_progress_get_state (const char *lesson);
gboolean ta_progress_is_finished (const char *lesson);
guint ta_progress_count_finished (void);
/* The lesson to go on with: the first that is begun, or else new, or else seen. NULL when all are
 * finished. */
const char *ta_progress_find_next (void);

/* The step to go on from; 0 for a lesson that is not under way. */
guint ta_progress_get_step (const char *lesson);
void ta_progress_set_step (const char *lesson, guint step);
/* `state` is seen or finished. */
void ta_progress_end (const char *lesson, TaLessonState state);

void ta_progress_visit (const char *game);
gboolean ta_progress_was_visited (const char *game);

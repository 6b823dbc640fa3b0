/* How far the student has come in the course, and which games they have been shown round. */
#pragma once

#include <glib.h>

gboolean ta_progress_is_finished (const char *lesson);
/* The step to go on from; 0 for a lesson that is not under way. */
guint ta_progress_get_step (const char *lesson);
void ta_progress_set_step (const char *lesson, guint step);
void ta_progress_finish (const char *lesson);

/* TRUE the first time that it is called for a game. */
gboolean ta_progress_visit (const char *game);

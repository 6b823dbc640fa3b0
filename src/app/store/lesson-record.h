/* What the student has answered in a lesson, kept in the data folder. A teacher's lesson is kept
 * beside it, so that it can be taken up again without its file. */
#pragma once

#include "lessons/hand-in.h"
#include "util/save-file.h"

typedef struct {
  TaHandIn *work;
  TaSaveFile *file; /* Touch it after each change of the work. */
} TaLessonRecord;

TaLessonRecord *ta_lesson_record_new (const TaLesson *lesson);
void ta_lesson_record_load (TaLessonRecord *self);
/* Saves what is unsaved. */
void ta_lesson_record_free (TaLessonRecord *self);

/* Makes these the stored answers to their lesson. The present ones go to Recent Work. */
gboolean ta_lesson_record_restore (GBytes *bytes, GError **error);

gboolean ta_keep_own_lesson (const TaLesson *lesson, GError **error);

/* The teachers' lessons that were opened here, the latest first. Of several with the same title
 * and description, only the latest is listed. */
GPtrArray *ta_list_own_lessons (void);

/* How many steps of a lesson are done, as last saved. */
guint ta_count_steps_done (const TaLesson *lesson);

/* After a capture, takes the board back move by move and tells what the learner crosses out. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"
#include "games/alcatraz/notebook.h"

#define TA_TYPE_LESSON_BAR (ta_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (TaLessonBar, ta_lesson_bar, TA, LESSON_BAR, AdwBin)

/* It is visible only while there is a lesson to show. */
void ta_lesson_bar_set_view_model (TaLessonBar *self, TaViewModel *view_model);

/* Whether the match has just ended in the learner's capture. If so, gives the marks that it taught
 * him, the last move first. There may be none. */
gboolean ta_lesson_find_marks (const TaMatch *match, const TaMark **marks, guint *count);

/* Takes a student through one lesson, and keeps their place and their answers. */
#pragma once

#include "app/widgets/template.h"
#include "lessons/lesson.h"

#define TA_TYPE_LESSON_PAGE (ta_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (TaLessonPage, ta_lesson_page, TA, LESSON_PAGE, AdwBin)

/* Both open it in the window that holds the widget. The second does nothing for an unknown id. */
void ta_lesson_page_open (GtkWidget *widget, TaLesson *lesson);
void ta_lesson_page_open_built_in (GtkWidget *widget, const char *id);

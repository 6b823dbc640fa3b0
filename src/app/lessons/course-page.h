/* The lessons of the course, with how far the student has come in each. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_COURSE_PAGE (ta_course_page_get_type ())
G_DECLARE_FINAL_TYPE (TaCoursePage, ta_course_page, TA, COURSE_PAGE, AdwBin)

GtkWidget *ta_course_page_new (void);

/* The end of a lesson: the algorithm as pseudocode, and something to try. */
#pragma once

#include "app/widgets/template.h"
#include "lessons/solution.h"

#define TA_TYPE_SUMMARY_VIEW (ta_summary_view_get_type ())
G_DECLARE_FINAL_TYPE (TaSummaryView, ta_summary_view, TA, SUMMARY_VIEW, AdwBin)

/* `only_seen` if the student asked for every answer of the lesson. */
GtkWidget *ta_summary_view_new (const TaLessonStep *step, const TaSolution *solution,
                                gboolean only_seen);

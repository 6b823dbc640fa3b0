/* What stands in for a step while it is worked out: how far that is, and how long it may take. */
#pragma once

#include "app/lessons/solver.h"
#include "app/widgets/template.h"

#define TA_TYPE_WAITING_VIEW (ta_waiting_view_get_type ())
G_DECLARE_FINAL_TYPE (TaWaitingView, ta_waiting_view, TA, WAITING_VIEW, AdwBin)

/* With a `failure`, it says that instead. */
GtkWidget *ta_waiting_view_new (TaLessonSolver *solver, const char *failure);

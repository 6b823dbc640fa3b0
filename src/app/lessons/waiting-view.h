/* What stands in for a step while it is worked out: how far that is, and how long it may take. */
#pragma once

#include "app/lessons/solver.h"
#include "app/widgets/template.h"

/* With a `failure`, it says that instead. */
GtkWidget *ta_waiting_view_new (TaLessonSolver *solver, const char *failure);

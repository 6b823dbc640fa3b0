/* Every mark that the learner has made, newest first. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_NOTEBOOK_VIEW (ta_notebook_view_get_type ())
G_DECLARE_FINAL_TYPE (TaNotebookView, ta_notebook_view, TA, NOTEBOOK_VIEW, AdwBin)

GtkWidget *ta_notebook_view_new (TaViewModel *view_model);

/* Steps through the updates of the Q-learner's latest games, each with its numbers. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_UPDATES_VIEW (ta_updates_view_get_type ())
G_DECLARE_FINAL_TYPE (TaUpdatesView, ta_updates_view, TA, UPDATES_VIEW, AdwBin)

GtkWidget *ta_updates_view_new (TaViewModel *view_model);

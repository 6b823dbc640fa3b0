/* When a game of Alcatraz is over: the lesson being written, or the move that lost it. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_ENDING_VIEW (ta_ending_view_get_type ())
G_DECLARE_FINAL_TYPE (TaEndingView, ta_ending_view, TA, ENDING_VIEW, AdwBin)

GtkWidget *ta_ending_view_new (TaViewModel *view_model);

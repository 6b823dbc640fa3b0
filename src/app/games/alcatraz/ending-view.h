/* What the prisoner has learned so far, and when a game is over its lesson or the move that lost
 * it.
 */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_ENDING_VIEW (ta_ending_view_get_type ())
G_DECLARE_FINAL_TYPE (TaEndingView, ta_ending_view, TA, ENDING_VIEW, AdwBin)

GtkWidget *ta_ending_view_new (TaViewModel *view_model);

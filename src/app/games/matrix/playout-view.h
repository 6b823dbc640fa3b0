/* Monte Carlo at work: the means with their error bars, the spread of one slot, and one playout. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_PLAYOUT_VIEW (ta_playout_view_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayoutView, ta_playout_view, TA, PLAYOUT_VIEW, AdwBin)

GtkWidget *ta_playout_view_new (TaViewModel *view_model);

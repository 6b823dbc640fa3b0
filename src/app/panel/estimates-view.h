/* The panel's page on how Monte Carlo tree search's mean for each move settled. In a solved game,
 * the truth stands beside it. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_ESTIMATES_VIEW (ta_estimates_view_get_type ())
G_DECLARE_FINAL_TYPE (TaEstimatesView, ta_estimates_view, TA, ESTIMATES_VIEW, AdwBin)

GtkWidget *ta_estimates_view_new (TaViewModel *view_model);

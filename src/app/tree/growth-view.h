/* The panel's page for the tree of Monte Carlo tree search, to watch it grow and to step through.
 */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_GROWTH_VIEW (ta_growth_view_get_type ())
G_DECLARE_FINAL_TYPE (TaGrowthView, ta_growth_view, TA, GROWTH_VIEW, AdwBin)

GtkWidget *ta_growth_view_new (TaViewModel *view_model);

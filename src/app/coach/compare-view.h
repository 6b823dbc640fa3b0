/* In place of the panel: two choices side by side, with their reasons and a tally. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_COMPARE_VIEW (ta_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (TaCompareView, ta_compare_view, TA, COMPARE_VIEW, AdwBin)

/* It decides whether the session is watched, for as long as it lives. */
GtkWidget *ta_compare_view_new (TaViewModel *view_model);

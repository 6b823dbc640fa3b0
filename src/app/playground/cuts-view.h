/* Where a typed tree's search was cut short and why, and the rule for that with two examples. */
#pragma once

#include "app/widgets/template.h"
#include "search/tree.h"

#define TA_TYPE_CUTS_VIEW (ta_cuts_view_get_type ())
G_DECLARE_FINAL_TYPE (TaCutsView, ta_cuts_view, TA, CUTS_VIEW, AdwBin)

/* Unless it `tells_cuts`, it shows only the rule, and so gives nothing away. */
void ta_cuts_view_show (TaCutsView *self, const TaTree *tree, gboolean tells_cuts);

/* What a search cost on each level, and switches for its shortcuts. Each says what it saves, by
 * running the search again with that one switch the other way. Emits "switched". */
#pragma once

#include "app/widgets/template.h"
#include "search/tree.h"

#define TA_TYPE_SAVINGS_VIEW (ta_savings_view_get_type ())
G_DECLARE_FINAL_TYPE (TaSavingsView, ta_savings_view, TA, SAVINGS_VIEW, AdwBin)

/* Nothing is borrowed. NULL if there is no tree. */
void ta_savings_view_show (TaSavingsView *self, const TaTree *tree);

/* Sets the switches that the user has moved in these settings, and shows the rest as they are. */
void ta_savings_view_override (TaSavingsView *self, TaSettings **settings);

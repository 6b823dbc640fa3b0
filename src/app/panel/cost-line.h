/* What a search cost, in one line that opens into the rest of its counts. */
#pragma once

#include "app/widgets/template.h"
#include "core/explanation.h"

#define TA_TYPE_COST_LINE (ta_cost_line_get_type ())
G_DECLARE_FINAL_TYPE (TaCostLine, ta_cost_line, TA, COST_LINE, AdwBin)

/* It hides itself if there is no explanation, or there was no search. With `tells_switch` it
 * opens into what a deeper look saw, which a lesson may want the student to find. */
void ta_cost_line_show (TaCostLine *self, const TaExplanation *explanation, gboolean tells_switch);

/* The first page of the panel: the sentence, the moves ranked, what the search cost, and the
 * graph. Emits "move-opened" (guint move) when a move is activated. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_WHY_VIEW (ta_why_view_get_type ())
G_DECLARE_FINAL_TYPE (TaWhyView, ta_why_view, TA, WHY_VIEW, AdwBin)

void ta_why_view_set_view_model (TaWhyView *self, TaViewModel *view_model);
/* Before it is shown. */
void ta_why_view_hide_history (TaWhyView *self);

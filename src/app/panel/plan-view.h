/* The play that the agent expects after its choice, as a strip of small boards, over the same for
 * the rival move. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_PLAN_VIEW (ta_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (TaPlanView, ta_plan_view, TA, PLAN_VIEW, AdwBin)

void ta_plan_view_set_view_model (TaPlanView *self, TaViewModel *view_model);

/* It hides itself when there is no plan, or when moves come too fast for anyone to read one. */
void ta_plan_view_refresh (TaPlanView *self);

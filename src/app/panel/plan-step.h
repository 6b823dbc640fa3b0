/* One small board of a plan, with the move that led to it. Pointing at it, or giving it the focus,
 * shows its position on the main board. */
#pragma once

#include "app/board/view-model.h"
#include "app/panel/plan.h"
#include "app/widgets/template.h"

#define TA_TYPE_PLAN_STEP (ta_plan_step_get_type ())
G_DECLARE_FINAL_TYPE (TaPlanStep, ta_plan_step, TA, PLAN_STEP, GtkWidget)

GtkWidget *ta_plan_step_new (TaViewModel *view_model);

/* `other` is the plan that this one is set against, and may have no steps. */
void ta_plan_step_show (TaPlanStep *self, const TaShortPlan *plan, const TaShortPlan *other,
                        guint step);

/* The chosen move against any other, term by term. The bars show differences and not totals,
 * so a close call is as easy to read as a clear one. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_EVALUATION_VIEW (ta_evaluation_view_get_type ())
G_DECLARE_FINAL_TYPE (TaEvaluationView, ta_evaluation_view, TA, EVALUATION_VIEW, AdwBin)

void ta_evaluation_view_set_view_model (TaEvaluationView *self, TaViewModel *view_model);

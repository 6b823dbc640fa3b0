/* What the gradient learner has learned, as a heat map that can be edited and reset. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_2048_MATRIX_VIEW (ta_2048_matrix_view_get_type ())
G_DECLARE_FINAL_TYPE (Ta2048MatrixView, ta_2048_matrix_view, TA, 2048_MATRIX_VIEW, AdwBin)

GtkWidget *ta_2048_matrix_view_new (TaViewModel *view_model);

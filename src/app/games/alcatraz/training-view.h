/* Trains a prisoner who learns against agents, and shows how he is getting on. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_TRAINING_VIEW (ta_training_view_get_type ())
G_DECLARE_FINAL_TYPE (TaTrainingView, ta_training_view, TA, TRAINING_VIEW, AdwBin)

GtkWidget *ta_training_view_new (TaViewModel *view_model);

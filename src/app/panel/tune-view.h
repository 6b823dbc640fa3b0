/* The panel's page of settings, under the reason that they lead to. Each weight's slider is marked
 * where the agent would change its mind. */
#pragma once

#include "app/panel/tipping-search.h"
#include "app/widgets/template.h"

#define TA_TYPE_TUNE_VIEW (ta_tune_view_get_type ())
G_DECLARE_FINAL_TYPE (TaTuneView, ta_tune_view, TA, TUNE_VIEW, AdwBin)

void ta_tune_view_set_sources (TaTuneView *self, TaViewModel *view_model, TaTippingSearch *search);

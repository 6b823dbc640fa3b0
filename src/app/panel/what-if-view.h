/* What would have led the agent to another move: looking less far ahead, or another weight. */
#pragma once

#include "app/panel/tipping-search.h"
#include "app/widgets/template.h"

#define TA_TYPE_WHAT_IF_VIEW (ta_what_if_view_get_type ())
G_DECLARE_FINAL_TYPE (TaWhatIfView, ta_what_if_view, TA, WHAT_IF_VIEW, AdwBin)

void ta_what_if_view_set_sources (TaWhatIfView *self, TaViewModel *view_model,
                                  TaTippingSearch *search);

/* It hides itself when it has nothing to say. */
void ta_what_if_view_refresh (TaWhatIfView *self);

/* The first page of the panel: the reason, the plan, the moves ranked, what would change the
 * choice, what the search cost, and the graph. Activating a move makes it the rival. Activating the
 * choice or the rival emits "rival-opened". */
#pragma once

#include "app/panel/tipping-search.h"
#include "app/widgets/template.h"

#define TA_TYPE_WHY_VIEW (ta_why_view_get_type ())
G_DECLARE_FINAL_TYPE (TaWhyView, ta_why_view, TA, WHY_VIEW, AdwBin)

void ta_why_view_set_sources (TaWhyView *self, TaViewModel *view_model, TaTippingSearch *search);
/* While `greeting` is visible, the page shows the game's introduction, if it has one. */
void ta_why_view_introduce (TaWhyView *self, GtkWidget *greeting);
/* Both are for before it is shown. */
void ta_why_view_hide_history (TaWhyView *self);
void ta_why_view_hide_what_ifs (TaWhyView *self);

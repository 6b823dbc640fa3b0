/* Finds the tipping points of the decision on show, on a thread. It works only while they are
 * wanted and the game stands still, and drops its work when the decision changes.
 *
 * Emits "changed". */
#pragma once

#include "app/board/view-model.h"
#include "search/tipping.h"

typedef enum {
  TA_TIPPING_NONE,      /* The decision has no weights, or will be gone in a moment. */
  TA_TIPPING_ON_DEMAND, /* It would take long, so it waits for ta_tipping_search_start (). */
  TA_TIPPING_SEARCHING,
  TA_TIPPING_FOUND,
} TaTippingState;

#define TA_TYPE_TIPPING_SEARCH (ta_tipping_search_get_type ())
G_DECLARE_FINAL_TYPE (TaTippingSearch, ta_tipping_search, TA, TIPPING_SEARCH, GObject)

TaTippingSearch *ta_tipping_search_new (TaViewModel *view_model);

/* Whether anything on screen would show them. */
void ta_tipping_search_set_wanted (TaTippingSearch *self, gboolean wanted);
void ta_tipping_search_start (TaTippingSearch *self);

TaTippingState ta_tipping_search_get_state (TaTippingSearch *self);
/* Once they are found: the decision, and its points with the nearest first. NULL past the last. */
const TaExplanation *ta_tipping_search_get_decision (TaTippingSearch *self);
const TaTippingPoint *ta_tipping_search_get_point (TaTippingSearch *self, guint place);

/* Gives the agent the weight of this point, with a toast in the widget's window to undo that. */
void ta_tipping_search_try (TaTippingSearch *self, guint place, GtkWidget *widget);

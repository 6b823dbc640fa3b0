/* One player's moves as bars: what each choice gave up, and under it what luck did next.
 *
 * Emits "picked" (guint played) for a click or a key. */
#pragma once

#include <gtk/gtk.h>

#include "review/review.h"

#define TA_TYPE_REVIEW_GRAPH (ta_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (TaReviewGraph, ta_review_graph, TA, REVIEW_GRAPH, GtkWidget)

/* Shows the moves of whoever made this one. The review is borrowed. */
void ta_review_graph_show (TaReviewGraph *self, const TaReview *review, guint played);

/* A finished review, one player at a time: the totals, the graph, the mistakes to retry, and the
 * move that is picked among them. */
#pragma once

#include "app/widgets/template.h"
#include "review/review.h"

#define TA_TYPE_REVIEW_REPORT (ta_review_report_get_type ())
G_DECLARE_FINAL_TYPE (TaReviewReport, ta_review_report, TA, REVIEW_REPORT, AdwBin)

/* Takes the review. */
void ta_review_report_take (TaReviewReport *self, TaReview *review);

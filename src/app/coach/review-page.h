/* The page that reviews a match: who judges, the wait for it, and then the report. */
#pragma once

#include "app/store/game-context.h"
#include "app/widgets/template.h"

#define TA_TYPE_REVIEW_PAGE (ta_review_page_get_type ())
G_DECLARE_FINAL_TYPE (TaReviewPage, ta_review_page, TA, REVIEW_PAGE, AdwBin)

/* For the match in this context, which has a move. Back leads to the page that holds the widget. */
void ta_review_page_open (GtkWidget *widget, TaGameContext *context);

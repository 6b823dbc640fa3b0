/* Asks for a better move than one that was played, and gives the judge's verdict: for one move of a
 * review, or for each of the practice set. */
#pragma once

#include "app/widgets/template.h"
#include "review/review.h"

#define TA_TYPE_PRACTICE_PAGE (ta_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (TaPracticePage, ta_practice_page, TA, PRACTICE_PAGE, AdwBin)

/* Both open it in the window that holds the widget. It emits "answered" when it shows an answer,
 * and then "found" if the student found it. */
TaPracticePage *ta_practice_page_open_move (GtkWidget *widget, const TaReview *review,
                                            guint played);
void ta_practice_page_open_set (GtkWidget *widget);

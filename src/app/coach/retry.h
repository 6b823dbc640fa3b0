/* Try Again: a copy of a reviewed game, on a page of its own, with the person to move. */
#pragma once

#include <gtk/gtk.h>

#include "review/review.h"

/* Back leads to the page that holds the widget. */
void ta_retry_open (GtkWidget *widget, const TaReview *review, guint played);

/* Play On From Here: a copy of a game, on a page of its own, with the person to move. */
#pragma once

#include <gtk/gtk.h>

#include "core/session.h"
#include "review/review.h"

/* After so many moves, with the judge as the advisor. `first` may be NULL, or a move to play for
 * the person. Back leads to the page that holds the widget. The new page owns the session. */
TaSession *ta_retry_open (GtkWidget *widget, const TaMatch *match, guint played,
                          const TaPlayer *judge, const TaMove *first);

/* Stands in for the page of a game while a thread reads its long match. */
#pragma once

#include <adwaita.h>

#define TA_TYPE_LOADING_PAGE (ta_loading_page_get_type ())
G_DECLARE_FINAL_TYPE (TaLoadingPage, ta_loading_page, TA, LOADING_PAGE, AdwBin)

GtkWidget *ta_loading_page_new (const char *title);

/* It is cancelled when the page leaves the window. */
GCancellable *ta_loading_page_get_cancellable (TaLoadingPage *self);

void ta_loading_page_fail (TaLoadingPage *self, const GError *error);

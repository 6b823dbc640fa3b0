/* Decides when toasts come and go. */
#pragma once

#include <adwaita.h>

/* Takes the toast. It replaces any that would go by itself, and covers any that would stay. */
void ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* For when the page changes: takes away a toast that would go by itself, unless it has this key. */
#define TA_TOAST_OUTLASTS_PAGE "ta-outlasts-page"
void ta_withdraw_page_toast (AdwToastOverlay *overlay);

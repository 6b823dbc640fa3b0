/* Decides when toasts come and go. */
#pragma once

#include <adwaita.h>

/* Takes the toast. It replaces any that would go by itself, and covers any that would stay. */
void ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* Takes away a toast that offers to undo something, for when that thing goes out of sight. */
void ta_withdraw_undo_toast (AdwToastOverlay *overlay);

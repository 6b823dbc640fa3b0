/* Decides when toasts come and go. */
#pragma once

#include <adwaita.h>

/* Takes the toast. It replaces any that would go by itself, and covers any that would stay. */
void ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast);

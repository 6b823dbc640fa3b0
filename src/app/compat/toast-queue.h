/* Decides when toasts come and go. libadwaita crashes if one is dismissed while it slides in
 * (before 1.3), or returns while it fades out (before 1.8), so each change waits for the last. */
#pragma once

#include <adwaita.h>

/* Takes the toast. It replaces any that would go by itself, and covers any that would stay. */
void ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast);

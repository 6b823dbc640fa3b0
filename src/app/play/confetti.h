/* A short burst of confetti, to lie over a board. Clicks pass through it, and with animations
 * turned off it draws nothing. */
#pragma once

#include <adwaita.h>

#define TA_TYPE_CONFETTI (ta_confetti_get_type ())
G_DECLARE_FINAL_TYPE (TaConfetti, ta_confetti, TA, CONFETTI, GtkWidget)

void ta_confetti_throw (TaConfetti *self);

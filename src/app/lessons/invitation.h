/* Points out the panel on the first visit to a game, and offers that game's first lesson. */
#pragma once

#include "app/widgets/template.h"
#include "core/game.h"

#define TA_TYPE_INVITATION (ta_invitation_get_type ())
G_DECLARE_FINAL_TYPE (TaInvitation, ta_invitation, TA, INVITATION, AdwBin)

/* Returns the panel itself on any later visit, and else a box with the invitation above it. */
GtkWidget *ta_invitation_add_to (GtkWidget *panel, const TaGame *game);

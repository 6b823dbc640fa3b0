/* One of the person's own players in a list, with all that can be done to it. */
#pragma once

#include "app/widgets/template.h"
#include "core/player.h"

#define TA_TYPE_PLAYER_ROW (ta_player_row_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayerRow, ta_player_row, TA, PLAYER_ROW, AdwActionRow)

GtkWidget *ta_player_row_new (const TaGame *game, TaPlayer *player);

/* Players as the choices of a combo row. */
#pragma once

#include <adwaita.h>

#include "core/player.h"

/* For ta_player_list_fill (): the player is for no particular seat. */
#define TA_ANY_SEAT (-1)

/* Lists the game's agents and the person's own players, as far as they can take the seat. If
 * `selected` is none of those, it is listed last. */
void ta_player_list_fill (AdwComboRow *row, const TaGame *game, int seat, const TaPlayer *selected);
gboolean ta_player_list_shows (AdwComboRow *row, const TaPlayer *player);

/* For a drop-down of players' names, as strings: a long one must not widen the window. */
void ta_drop_down_shorten_names (GtkDropDown *drop_down);

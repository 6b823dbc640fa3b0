/* A row of a list of players: the name, how it thinks, and how hard it is. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"

/* `player` is NULL for the person, and `level` 0 for none. The row has a tick while the drop-down
 * has this place selected. */
GtkWidget *ta_choice_row_new (const char *name, const TaPlayer *player, guint level,
                              GtkDropDown *drop_down, guint place);

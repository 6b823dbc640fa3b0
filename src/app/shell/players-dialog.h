/* The person's own players of every game: makes, edits, copies, exports, imports and deletes them.
 */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_PLAYERS_DIALOG (ta_players_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayersDialog, ta_players_dialog, TA, PLAYERS_DIALOG, AdwBin)

void ta_players_dialog_present (GtkWidget *window);

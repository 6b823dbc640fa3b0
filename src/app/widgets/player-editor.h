/* The body of a dialog that edits a player: its name, its agent and its settings. It works on a
 * copy, so that the dialog can be cancelled. */
#pragma once

#include "app/widgets/player-list.h"
#include "app/widgets/template.h"

#define TA_TYPE_PLAYER_EDITOR (ta_player_editor_get_type ())
G_DECLARE_FINAL_TYPE (TaPlayerEditor, ta_player_editor, TA, PLAYER_EDITOR, AdwBin)

/* For one of the person's own players. */
TaPlayerEditor *ta_player_editor_new (const TaGame *game, const TaPlayer *model);
/* For a seat in the Lab. There is no time limit to set, and the player can be kept or exported. */
TaPlayerEditor *ta_player_editor_new_for_lab (const TaGame *game, int seat, const TaPlayer *model);

/* A new player, as it has been edited. With no name typed, ours stays for as long as it is true. */
TaPlayer *ta_player_editor_make (TaPlayerEditor *self);

/* Shows it in a dialog. `apply` is called with the editor and `data`, before the dialog closes. */
void ta_player_editor_present (TaPlayerEditor *self, GtkWidget *parent, const char *title,
                               const char *verb, GCallback apply, gpointer data);

/* Asks where to save the player as a preset. */
void ta_export_player (GtkWidget *widget, const TaGame *game, const TaPlayer *player);
/* Adds a copy to the person's own players, and says so. */
void ta_keep_player (GtkWidget *widget, const TaGame *game, const TaPlayer *player);

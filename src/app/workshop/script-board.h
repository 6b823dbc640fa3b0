/* The board that a script is tried on, with the usual panel. Nothing on it is stored. In a game for
 * two a built-in agent replies at once, so that the panel is always about the script. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_SCRIPT_BOARD (ta_script_board_get_type ())
G_DECLARE_FINAL_TYPE (TaScriptBoard, ta_script_board, TA, SCRIPT_BOARD, AdwBin)

/* The script gets the seat that is to move. `panel` is the page to open on, as for
 * ta_panel_new_for_position (). */
GtkWidget *ta_script_board_new (const TaMatch *start, const char *panel);

/* NULL leaves the seat empty. */
void ta_script_board_seat (TaScriptBoard *self, TaPlayer *script);
/* The script must be the one to move. */
void ta_script_board_show (TaScriptBoard *self, const TaMatch *match);

/* For a lesson, which has one position in view and no room for more. */
void ta_script_board_hide_controls (TaScriptBoard *self);

/* A copy of the match at the latest position in which the script has a move. */
TaMatch *ta_script_board_find_turn (TaScriptBoard *self);

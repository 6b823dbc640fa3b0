/* Set Up Position: a board and its notation, each following the other. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_POSITION_DIALOG (ta_position_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaPositionDialog, ta_position_dialog, TA, POSITION_DIALOG, AdwBin)

/* Starts from the match's position and rules, or with `pasting` from the clipboard. */
void ta_position_dialog_present (GtkWidget *parent, const TaMatch *match, gboolean pasting);

/* In notation, as the player to move sees it. */
char *ta_print_position_now (const TaMatch *match);
void ta_copy_position (GtkWidget *widget, const char *notation);

/* Edits a draft, and tries it whenever the typing pauses. A version that works takes its seat at
 * the board. One that does not is marked at its line, and the seat stays as it is.
 *
 * Emits "tried" whenever what ta_script_editor_get_working () returns may have changed. */
#pragma once

#include "app/store/draft.h"
#include "app/workshop/script-board.h"

#define TA_TYPE_SCRIPT_EDITOR (ta_script_editor_get_type ())
G_DECLARE_FINAL_TYPE (TaScriptEditor, ta_script_editor, TA, SCRIPT_EDITOR, AdwBin)

/* If it `publishes`, the working version can be seated on every other page too. */
void ta_script_editor_open (TaScriptEditor *self, TaDraft *draft, TaScriptBoard *board,
                            gboolean publishes);

/* The player that the text on show makes. NULL if that does not work, or has yet to be tried. */
TaPlayer *ta_script_editor_get_working (TaScriptEditor *self);

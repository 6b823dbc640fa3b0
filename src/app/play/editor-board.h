/* A board that is being set up. Emits "edited" when a key has changed its position. */
#pragma once

#include "app/board/editor.h"

#define TA_TYPE_EDITOR_BOARD (ta_editor_board_get_type ())
G_DECLARE_FINAL_TYPE (TaEditorBoard, ta_editor_board, TA, EDITOR_BOARD, GtkWidget)

void ta_editor_board_show (TaEditorBoard *self, const TaGameView *view, const TaPosition *position);
const TaPosition *ta_editor_board_get_position (TaEditorBoard *self);

/* Of TaEditorKey. */
const GArray *ta_editor_board_get_keys (TaEditorBoard *self);
/* On the chosen cell. */
void ta_editor_board_press (TaEditorBoard *self, int key);
void ta_editor_board_clear (TaEditorBoard *self);

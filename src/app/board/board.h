/* The board of any game. Its view draws it with cairo, under the cells of cell-overlay.h. */
#pragma once

#include "app/board/view-model.h"

#define TA_TYPE_BOARD (ta_board_get_type ())
G_DECLARE_FINAL_TYPE (TaBoard, ta_board, TA, BOARD, GtkWidget)

void ta_board_set_view_model (TaBoard *self, TaViewModel *view_model);

/* Whether a person can move on it; at first they can. */
void ta_board_set_playable (TaBoard *self, gboolean playable);

/* Marks a student's answer beside the advice, on a board that is clicked. NULL takes the mark
 * away. */
void ta_board_mark (TaBoard *self, const TaMove *move);

/* Plays the move that a key stands for, if any. The page passes on the keys that no other widget
 * wanted, so that they work wherever the focus is. */
gboolean ta_board_take_key (TaBoard *self, guint key, guint keycode, GdkModifierType modifiers);

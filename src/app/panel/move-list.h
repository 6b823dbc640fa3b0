/* A list box of the moves of the explanation on show, best first. */
#pragma once

#include "app/board/view-model.h"

/* Gives it a row for each move that the game lists. */
void ta_move_list_fill (GtkListBox *list, TaViewModel *view_model);
/* It hides itself if the game is over, or lists no moves. */
void ta_move_list_refresh (GtkListBox *list, TaViewModel *view_model);

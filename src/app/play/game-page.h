/* The page that all games share: the board, the thinking panel, and the bar under them. */
#pragma once

#include "app/board/view-model.h"
#include "app/store/game-context.h"
#include "app/widgets/template.h"

#define TA_TYPE_GAME_PAGE (ta_game_page_get_type ())
G_DECLARE_FINAL_TYPE (TaGamePage, ta_game_page, TA, GAME_PAGE, AdwBin)

GtkWidget *ta_game_page_new (TaGameContext *context, const TaGameView *view);

/* Takes a context that stores nothing. */
GtkWidget *ta_game_page_new_aside (TaGameContext *context, const char *title);

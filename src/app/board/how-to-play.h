/* A game's rules in a few paragraphs. */
#pragma once

#include "app/board/game-view.h"

/* A vertical box. Its first child is a picture, which is hidden if the game has none. */
GtkWidget *ta_how_to_play_new (const TaGameView *view);

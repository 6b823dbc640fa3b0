#pragma once

#include "app/board/game-view.h"

/* The person's own scores in this game, also from a page that keeps none. */
void ta_scores_dialog_present (GtkWidget *parent, const TaGameView *view);

#pragma once

#include "app/board/game-view.h"

void ta_scores_dialog_present (GtkWidget *parent, const TaGameView *view, GSettings *game_settings,
                               const TaMatch *match);

#pragma once

#include "app/board/game-view.h"

void ta_help_dialog_present (GtkWidget *parent, const TaGameView *view);

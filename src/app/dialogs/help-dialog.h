#pragma once

#include "app/game-view.h"

void ta_help_dialog_present (GtkWidget *parent, const TaGameView *view);

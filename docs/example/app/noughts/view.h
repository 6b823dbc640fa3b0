#pragma once

#include "app/game-view.h"

extern const TaGameView ta_noughts_view;

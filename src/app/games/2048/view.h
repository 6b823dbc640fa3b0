#pragma once

#include "app/board/game-view.h"

extern const TaGameView ta_2048_view;

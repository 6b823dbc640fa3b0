#pragma once

#include "app/board/game-view.h"

extern const TaGameView ta_alcatraz_view;

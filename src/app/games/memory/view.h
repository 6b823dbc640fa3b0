#pragma once

#include "app/board/game-view.h"

extern const TaGameView ta_memory_view;

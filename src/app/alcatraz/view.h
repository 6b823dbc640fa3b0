#pragma once

#include "app/game-view.h"

extern const TaGameView ta_alcatraz_view;

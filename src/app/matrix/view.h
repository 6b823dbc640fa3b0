#pragma once

#include "app/game-view.h"

extern const TaGameView ta_matrix_view;

#pragma once

#include "core/game.h"

extern const TaGame ta_matrix_game;
extern const TaScripting ta_matrix_scripting;

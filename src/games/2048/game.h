#pragma once

#include "core/game.h"

extern const TaGame ta_2048_game;
extern const TaScripting ta_2048_scripting;

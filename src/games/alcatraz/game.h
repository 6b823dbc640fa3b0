#pragma once

#include "core/game.h"

extern const TaGame ta_alcatraz_game;
extern const TaScripting ta_alcatraz_scripting;

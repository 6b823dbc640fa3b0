#pragma once

#include "core/game.h"

extern const TaGame ta_memory_game;
extern const TaScripting ta_memory_scripting;

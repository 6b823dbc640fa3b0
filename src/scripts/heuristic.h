/* A script of terms: the game's usual search runs on them. */
#pragma once

#include "scripts/script-private.h"

void ta_heuristic_set_up (TaScript *script);

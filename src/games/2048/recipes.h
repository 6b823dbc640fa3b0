/* The Lab's ready-made experiments about this game. */
#pragma once

#include "core/recipe.h"

extern const TaRecipe ta_2048_recipes[];

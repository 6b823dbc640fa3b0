/* Ready-made experiments. Each game lists its own. */
#pragma once

#include "core/recipe.h"
#include "lab/experiment.h"

/* Counts through the recipes of all the games. NULL past the last. */
const TaRecipe *ta_recipe_nth (guint index);

TaExperiment *ta_recipe_make (const TaRecipe *recipe);

#include "games/memory/recipes.h"

#include <glib/gi18n.h>

#include "games/memory/game.h"

const TaRecipe ta_memory_recipes[] = {
  { N_ ("How much memory is enough?"), &ta_memory_game, "recall", "capacity", .games = 4000,
    .entries = { { N_ ("2 cards"), "forgetful forget=0 capacity=2" },
                 { N_ ("5 cards"), "forgetful forget=0 capacity=5" },
                 { N_ ("8 cards"), "forgetful forget=0 capacity=8" },
                 { N_ ("11 cards"), "forgetful forget=0 capacity=11" },
                 { N_ ("14 cards"), "forgetful forget=0 capacity=14" },
                 { N_ ("17 cards"), "forgetful forget=0 capacity=17" } } },
  { 0 },
};

#include "games/alcatraz/recipes.h"

#include <glib/gi18n.h>

#include "games/alcatraz/game.h"

const TaRecipe ta_alcatraz_recipes[] = {
  { N_ ("What does mirroring buy the prisoner?"), &ta_alcatraz_game, "habitual", .games = 100,
    .runs = 100,
    .entries = { { N_ ("Plain"), "learner" }, { N_ ("Mirrored"), "learner mirror=true" } } },
  { N_ ("Which prisoner learns faster?"), &ta_alcatraz_game, "habitual", .games = 200, .runs = 50,
    .entries = { { N_ ("Notebook"), "learner" }, { N_ ("Q-Learner"), "qlearner" } } },
  { 0 },
};

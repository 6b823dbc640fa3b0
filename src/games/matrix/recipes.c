#include "games/matrix/recipes.h"

#include <glib/gi18n.h>

#include "games/matrix/game.h"

const TaRecipe ta_matrix_recipes[] = {
  { N_ ("Which Matrix agent is best?"), &ta_matrix_game, .games = 30,
    .entries = { { N_ ("Random"), "random" },
                 { N_ ("Greedy"), "greedy" },
                 { N_ ("Alpha-Beta"), "alphabeta" },
                 { N_ ("Monte Carlo"), "montecarlo" },
                 { N_ ("Network alone"), "learned playouts=0" },
                 { N_ ("Network with playouts"), "learned" } } },
  { 0 },
};

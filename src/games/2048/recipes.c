#include "games/2048/recipes.h"

#include <glib/gi18n.h>

#include "games/2048/game.h"

const TaRecipe ta_2048_recipes[] = {
  { N_ ("Does depth help?"), &ta_2048_game, .swept = "depth", .games = 60,
    .entries = { { N_ ("Depth 1"), "expectimax depth=1" },
                 { N_ ("Depth 2"), "expectimax depth=2" },
                 { N_ ("Depth 3"), "expectimax depth=3" } } },
  { N_ ("Expectimax against minimax"), &ta_2048_game, .games = 100,
    .entries = { { N_ ("Expectimax"), "expectimax depth=2" },
                 { N_ ("Minimax"), "minimax depth=2" } } },
  { N_ ("Can you improve a weak agent?"), &ta_2048_game, .games = 200,
    .entries = { { N_ ("Needs Work"), "expectimax needs-work" },
                 { N_ ("Mine: edit me"), "expectimax needs-work" } } },
  { N_ ("Does the gradient learner learn, and where does it level off?"), &ta_2048_game,
    .games = 50, .runs = 8,
    .entries = { { N_ ("Learning"), "gradient depth=2" },
                 { N_ ("Frozen"), "gradient depth=2 rate=0 decay=0" },
                 { N_ ("Learning from zeros"), "gradient depth=2 from-zeros=true" },
                 { N_ ("Frozen at zeros"), "gradient depth=2 rate=0 decay=0 from-zeros=true" } } },
  { 0 },
};

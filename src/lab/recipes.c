#include "lab/recipes.h"

#include <glib/gi18n.h>

#include "games/games.h"

const TaRecipe ta_recipes[] = {
  { N_ ("Does depth help?"), "2048", .swept = "depth", .games = 60,
    .entries = { { N_ ("Depth 1"), "expectimax depth=1" },
                 { N_ ("Depth 2"), "expectimax depth=2" },
                 { N_ ("Depth 3"), "expectimax depth=3" } } },
  { N_ ("Expectimax against minimax"), "2048", .games = 100,
    .entries = { { N_ ("Expectimax"), "expectimax depth=2" },
                 { N_ ("Minimax"), "minimax depth=2" } } },
  { N_ ("Can you improve a weak agent?"), "2048", .games = 200,
    .entries = { { N_ ("Needs Work"), "expectimax needs-work" },
                 { N_ ("Mine: edit me"), "expectimax needs-work" } } },
  { N_ ("Does the gradient learner learn, and where does it level off?"), "2048", .games = 50,
    .runs = 8,
    .entries = { { N_ ("Learning"), "gradient depth=2" },
                 { N_ ("Frozen"), "gradient depth=2 rate=0 decay=0" },
                 { N_ ("Learning from zeros"), "gradient depth=2 from-zeros=true" },
                 { N_ ("Frozen at zeros"), "gradient depth=2 rate=0 decay=0 from-zeros=true" } } },
  { N_ ("Which Matrix agent is best?"), "matrix", .games = 30,
    .entries = { { N_ ("Random"), "random" },
                 { N_ ("Greedy"), "greedy" },
                 { N_ ("Alpha-Beta"), "alphabeta" },
                 { N_ ("Monte Carlo"), "montecarlo" },
                 { N_ ("Network alone"), "learned playouts=0" },
                 { N_ ("Network with playouts"), "learned" } } },
  { N_ ("How much memory is enough?"), "memory", "recall", "capacity", .games = 4000,
    .entries = { { N_ ("2 cards"), "forgetful forget=0 capacity=2" },
                 { N_ ("5 cards"), "forgetful forget=0 capacity=5" },
                 { N_ ("8 cards"), "forgetful forget=0 capacity=8" },
                 { N_ ("11 cards"), "forgetful forget=0 capacity=11" },
                 { N_ ("14 cards"), "forgetful forget=0 capacity=14" },
                 { N_ ("17 cards"), "forgetful forget=0 capacity=17" } } },
  { N_ ("What does mirroring buy the prisoner?"), "alcatraz", "habitual", .games = 100, .runs = 100,
    .entries = { { N_ ("Plain"), "learner" }, { N_ ("Mirrored"), "learner mirror=true" } } },
  { 0 },
};

TaExperiment *
ta_recipe_make (const TaRecipe *recipe)
{
  TaExperiment *self = ta_experiment_new (ta_games_find (recipe->game, NULL));

  g_free (self->title);
  self->title = g_strdup (_ (recipe->title));
  self->games = recipe->games;
  self->runs = recipe->runs > 0 ? recipe->runs : self->runs;
  if (recipe->opponent != NULL) {
    g_autoptr (TaPlayer) opponent = ta_player_new_from_words (self->game, recipe->opponent);

    ta_experiment_set_opponent (self, opponent);
  }
  for (guint place = 0; place < TA_MAX_ENTRIES && recipe->entries[place].name != NULL; place++) {
    g_autoptr (TaPlayer) player =
        ta_player_new_from_words (self->game, recipe->entries[place].words);

    ta_experiment_set_entry (self, place, player);
    ta_player_set_stock_name (self->players[place], _ (recipe->entries[place].name));
  }
  if (recipe->swept != NULL)
    self->swept = ta_settings_find (self->players[0]->settings, recipe->swept);
  return self;
}

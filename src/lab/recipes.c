#include "lab/recipes.h"

#include <glib/gi18n.h>

#include "games/games.h"

G_STATIC_ASSERT (TA_MAX_RECIPE_PLAYERS == TA_MAX_ENTRIES);

const TaRecipe *
ta_recipe_nth (guint index)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    for (const TaRecipe *recipe = (*game)->recipes; recipe != NULL && recipe->title != NULL;
         recipe++)
      if (index-- == 0)
        return recipe;
  return NULL;
}

TaExperiment *
ta_recipe_make (const TaRecipe *recipe)
{
  TaExperiment *self = ta_experiment_new (recipe->game);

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

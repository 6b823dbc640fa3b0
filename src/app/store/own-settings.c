#include "app/store/own-settings.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/store/storage.h"
#include "games/games.h"
#include "lab/player-file.h"

static gboolean
is_built_in (TaPlayer *player)
{
  const TaPlayerRecipe *preset = player->agent->presets;
  g_autoptr (TaPlayer) other = ta_player_new (player->agent, TA_DEFAULTS_PLAY);

  while (!ta_settings_equal (other->settings, player->settings)) {
    if (preset == NULL || preset->name == NULL)
      return FALSE;
    g_object_unref (other);
    other = ta_player_new_preset (player->agent, preset++);
  }
  return TRUE;
}

/* NULL for a script. */
static const TaGame *
find_game (const TaAgent *agent)
{
  const TaGame *const *game = ta_games;

  while (*game != NULL && ta_game_find_agent (*game, agent->id, NULL) != agent)
    game++;
  return *game;
}

void
ta_keep_own_settings (TaPlayer *player)
{
  const TaGame *game = find_game (player->agent);
  g_autofree char *title = NULL;

  if (game == NULL || is_built_in (player))
    return;
  title = g_strdup_printf (_ ("%s: %s"), _ (game->title), player->name);
  ta_storage_keep_text (ta_storage_home (), (TaRecentLabel){ TA_RECENT_SETTINGS, game, title },
                        ta_player_to_local_text (player, game));
}

void
ta_keep_playground_tree (void)
{
  g_autoptr (GVariant) own =
      g_settings_get_user_value (ta_preferences_batched (), "playground-tree");
  g_autoptr (GVariant) usual =
      g_settings_get_default_value (ta_preferences_batched (), "playground-tree");
  const char *text = own != NULL ? g_variant_get_string (own, NULL) : "";

  if (*text != '\0' && !g_variant_equal (own, usual))
    ta_storage_keep_text (ta_storage_home (), (TaRecentLabel){ TA_RECENT_TREE, NULL, text },
                          g_strdup (text));
}

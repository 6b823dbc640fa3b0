#include "app/store/own-settings.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/store/storage.h"
#include "games/games.h"
#include "lab/player-file.h"

static gboolean
is_preset (TaPlayer *player, const char *assignments)
{
  g_autoptr (TaSettings) preset = ta_settings_new (player->agent->settings, TA_DEFAULTS_PLAY);

  ta_settings_assign (&preset, assignments);
  return ta_settings_equal (preset, player->settings);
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
  const TaAgent *agent = player->agent;
  const TaGame *game = find_game (agent);
  g_autofree char *title = NULL;

  if (game == NULL || is_preset (player, ""))
    return;
  for (const TaPreset *preset = agent->presets; preset != NULL && preset->name != NULL; preset++)
    if (is_preset (player, preset->assignments))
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

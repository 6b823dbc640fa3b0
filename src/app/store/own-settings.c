#include "app/store/own-settings.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/store/storage.h"
#include "games/games.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-preset"
#define VERSION 1

static gboolean
is_preset (TaTuning *tuning, const char *assignments)
{
  g_autoptr (TaSettings) preset = ta_tuning_make_preset (tuning, assignments);

  return ta_settings_equal (preset, ta_tuning_get (tuning));
}

static const TaGame *
find_game (const TaAgent *agent)
{
  const TaGame *const *game = ta_games;

  while (*game != NULL && ta_game_find_agent (*game, agent->id, NULL) != agent)
    game++;
  return *game;
}

void
ta_keep_own_settings (TaTuning *tuning)
{
  const TaAgent *agent = ta_tuning_get_agent (tuning);
  const TaGame *game = agent != NULL ? find_game (agent) : NULL;
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  g_autofree char *title = NULL;

  if (game == NULL || is_preset (tuning, ""))
    return;
  for (const TaPreset *preset = agent->presets; preset != NULL && preset->name != NULL; preset++)
    if (is_preset (tuning, preset->assignments))
      return;
  title = g_strdup_printf (_ ("%s: %s"), _ (game->title), _ (agent->title));
  json_object_set_string_member (root, "game", game->id);
  json_object_set_string_member (root, "name", _ (agent->title));
  json_object_set_string_member (root, "agent", agent->id);
  json_object_set_member (root, "settings", ta_settings_to_json (ta_tuning_get (tuning), NULL));
  ta_storage_keep_text (ta_storage_home (), (TaRecentLabel){ TA_RECENT_SETTINGS, game, title },
                        ta_json_print (root));
}

/* Not as the Lab reads a preset, which takes only the first seat's agents, and no time limit. */
gboolean
ta_restore_own_settings (GPtrArray *tunings, GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const char *id = root != NULL ? ta_json_get_string (root, "agent", error) : NULL;
  JsonObject *values = id != NULL ? ta_json_get_object (root, "settings", error) : NULL;
  TaTuning *tuning = values != NULL ? ta_tuning_find (tunings, id) : NULL;
  g_autoptr (TaSettings) settings = NULL;

  if (tuning == NULL)
    return values != NULL && ta_fail (error, _ ("The file belongs to another agent"));
  settings = ta_tuning_make_preset (tuning, "");
  if (!ta_settings_read_json (&settings, values, error))
    return FALSE;
  ta_keep_own_settings (tuning);
  ta_tuning_set (tuning, settings);
  return TRUE;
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

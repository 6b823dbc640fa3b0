#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "games/games.h"
#include "util/json.h"

static void
write_setting (JsonObject *object, const TaSetting *setting, double initial)
{
  static const char *const types[] = { "integer", "number", "boolean", "choice", "file" };

  json_object_set_string_member (object, "name", setting->name);
  json_object_set_string_member (object, "type", types[setting->kind]);
  json_object_set_member (object, "default", ta_setting_to_json (setting, initial));
  if (setting->kind == TA_SETTING_CHOICE) {
    JsonArray *choices = ta_json_add_array (object, "choices");

    for (const TaChoice *choice = setting->choices; choice->name != NULL; choice++)
      json_array_add_string_element (choices, choice->name);
  } else if (setting->kind != TA_SETTING_SWITCH && setting->kind != TA_SETTING_FILE) {
    ta_json_set_number (object, "minimum", setting->minimum);
    ta_json_set_number (object, "maximum", setting->maximum);
  }
  json_object_set_string_member (object, "help", _ (setting->help));
}

static void
write_settings (JsonArray *list, const TaSettingGroup *const *groups)
{
  g_autoptr (TaSettings) defaults = ta_settings_new (groups, TA_DEFAULTS_REPEATABLE);

  for (guint i = 0; i < ta_settings_count (defaults); i++) {
    const TaSetting *setting = ta_settings_nth (defaults, i);

    write_setting (ta_json_append_object (list), setting,
                   ta_settings_get (defaults, setting->name));
  }
}

static void
write_game (JsonObject *object, const TaGame *game)
{
  JsonArray *agents;

  json_object_set_string_member (object, "name", game->id);
  write_settings (ta_json_add_array (object, "rules"), game->rules);
  agents = ta_json_add_array (object, "agents");
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++) {
    JsonObject *entry = ta_json_append_object (agents);
    JsonObject *presets;

    json_object_set_string_member (entry, "name", (*agent)->id);
    json_object_set_string_member (entry, "help", _ ((*agent)->help));
    write_settings (ta_json_add_array (entry, "settings"), (*agent)->settings);
    presets = ta_json_add_object (entry, "presets");
    for (const TaPlayerRecipe *preset = (*agent)->presets; preset != NULL && preset->name != NULL;
         preset++)
      json_object_set_string_member (presets, preset->id, preset->words);
  }
}

static void
print_settings (const TaSettingGroup *const *groups)
{
  g_autoptr (TaSettings) defaults = ta_settings_new (groups, TA_DEFAULTS_REPEATABLE);

  for (guint i = 0; i < ta_settings_count (defaults); i++) {
    const TaSetting *setting = ta_settings_nth (defaults, i);
    g_autofree char *initial = ta_settings_print (defaults, setting);
    g_autofree char *range = ta_setting_print_range (setting);

    printf ("  %s=%s  (%s)\n      %s\n", setting->name, initial, range, _ (setting->help));
  }
}

static void
print_game (const TaGame *game)
{
  printf (_ ("Rules of %s, with their defaults\n"), game->id);
  print_settings (game->rules);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++) {
    printf (_ ("\nAgent %s: %s\n"), (*agent)->id, _ ((*agent)->help));
    print_settings ((*agent)->settings);
    for (const TaPlayerRecipe *preset = (*agent)->presets; preset != NULL && preset->name != NULL;
         preset++)
      printf ("  --preset %s\n      %s\n", preset->id, preset->words);
  }
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *games = ta_json_add_array (root, "games");
  const TaGame *only = NULL;

  if (invocation->arguments != NULL) {
    only = ta_games_find (invocation->arguments[0], error);
    if (only == NULL)
      return FALSE;
  }
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    if (only != NULL && *game != only)
      continue;
    if (invocation->json)
      write_game (ta_json_append_object (games), *game);
    else
      print_game (*game);
  }
  if (invocation->json)
    ta_print_json (root);
  return TRUE;
}

const TaCommand ta_agents_command = {
  .name = "agents",
  .parameters = "[GAME]",
  .summary = N_ ("List the agents and settings, with ranges and defaults"),
  .example = "thinkaloud-cli agents 2048",
  .max_arguments = 1,
  .run = run,
};

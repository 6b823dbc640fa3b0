/* Prints the agents' GSettings schema, or the reference in the docs, from the declarations of the
 * settings. check-generated compares the result with the files in the tree. */
#include <stdio.h>

#include "core/agent.h"
#include "games/games.h"

#define APP_ID "org.thinkaloud.ThinkAloud"

static void
print_enum (const char *schema, const TaSetting *setting)
{
  printf ("  <enum id=\"%s.%s\">\n", schema, setting->name);
  for (int i = 0; setting->choices[i].name != NULL; i++)
    printf ("    <value nick=\"%s\" value=\"%d\"/>\n", setting->choices[i].name, i);
  printf ("  </enum>\n");
}

static void
print_key (const char *schema, const TaSetting *setting)
{
  static const char types[] = {
    [TA_SETTING_INTEGER] = 'i', [TA_SETTING_NUMBER] = 'd', [TA_SETTING_SWITCH] = 'b'
  };
  g_autofree char *initial = ta_setting_print (setting, setting->initial);
  g_autofree char *help = g_markup_escape_text (setting->help, -1);

  if (setting->kind == TA_SETTING_CHOICE) {
    printf ("    <key name=\"%s\" enum=\"%s.%s\">\n", setting->name, schema, setting->name);
    printf ("      <default>\"%s\"</default>\n", initial);
  } else if (setting->kind == TA_SETTING_FILE) {
    printf ("    <key name=\"%s\" type=\"s\">\n      <default>\"\"</default>\n", setting->name);
  } else {
    printf ("    <key name=\"%s\" type=\"%c\">\n", setting->name, types[setting->kind]);
    if (setting->kind != TA_SETTING_SWITCH)
      printf ("      <range min=\"%.15g\" max=\"%.15g\"/>\n", setting->minimum, setting->maximum);
    printf ("      <default>%s</default>\n", initial);
  }
  printf ("      <summary>%s</summary>\n    </key>\n", help);
}

static void
print_schema (const TaGame *game, const TaAgent *agent)
{
  g_autoptr (TaSettings) settings = ta_settings_new (agent->settings, TA_DEFAULTS_PLAY);
  g_autofree char *id = g_strdup_printf (APP_ID ".%s.%s", game->id, agent->id);

  for (guint i = 0; i < ta_settings_count (settings); i++)
    if (ta_settings_nth (settings, i)->kind == TA_SETTING_CHOICE)
      print_enum (id, ta_settings_nth (settings, i));
  printf ("  <schema id=\"%s\" path=\"/org/thinkaloud/ThinkAloud/%s/%s/\">\n", id, game->id,
          agent->id);
  for (guint i = 0; i < ta_settings_count (settings); i++)
    print_key (id, ta_settings_nth (settings, i));
  printf ("  </schema>\n");
}

static void
print_schemas (void)
{
  printf ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<!-- Generated from the declarations in src/ by: ninja -C _build update-generated -->\n"
          "<schemalist gettext-domain=\"thinkaloud\">\n");
  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    for (const TaAgent *const *agent = (*game)->agents; *agent != NULL; agent++)
      if ((*agent)->settings != NULL)
        print_schema (*game, *agent);
  printf ("</schemalist>\n");
}

static char *
list_users (const TaGame *game, const TaSettingGroup *wanted)
{
  GString *users = g_string_new (NULL);

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    for (const TaSettingGroup *const *group = (*agent)->settings; group != NULL && *group != NULL;
         group++)
      if (*group == wanted)
        g_string_append_printf (users, "%s`%s`", users->len > 0 ? ", " : "", (*agent)->id);
  return g_string_free (users, FALSE);
}

static void
print_group (const TaGame *game, const TaSettingGroup *group)
{
  g_autofree char *users = list_users (game, group);

  printf ("\n### %s\n\n", group->title != NULL ? group->title
                          : *users == '\0'     ? "Rules"
                                               : group->settings->title);
  if (*users != '\0')
    printf ("For %s.\n\n", users);
  printf ("| Setting | Default | Range | Meaning |\n| --- | --- | --- | --- |\n");
  for (const TaSetting *setting = group->settings; setting->name != NULL; setting++) {
    g_autofree char *initial = ta_setting_print (setting, setting->initial);
    g_autofree char *range = ta_setting_print_range (setting);

    printf ("| `%s` | %s%s | %s | %s |\n", setting->name, initial,
            setting->flags & TA_SETTING_PLAY_ONLY ? " (0 on the command line)" : "", range,
            setting->help);
  }
}

static void
print_game (const TaGame *game)
{
  g_autoptr (GHashTable) printed = g_hash_table_new (NULL, NULL);
  const char *heading =
      "\n### Presets\n\n| Agent | Preset | Changes from the defaults |\n| --- | --- | --- |\n";

  printf ("\n## %s\n", game->title);
  for (const TaSettingGroup *const *group = game->rules; *group != NULL; group++)
    print_group (game, *group);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    for (const TaSettingGroup *const *group = (*agent)->settings; group != NULL && *group != NULL;
         group++)
      if (g_hash_table_add (printed, (gpointer) *group))
        print_group (game, *group);

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++) {
    for (const TaPlayerRecipe *preset = (*agent)->presets; preset != NULL && preset->name != NULL;
         preset++) {
      printf ("%s| `%s` | `%s` | `%s` |\n", heading, (*agent)->id, preset->id, preset->words);
      heading = "";
    }
  }
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "schema")) {
    print_schemas ();
    return 0;
  }
  printf ("<!-- Generated from the declarations in src/ by: ninja -C _build update-generated -->\n"
          "# Settings\n\nThese are the names for `--set`, and the agents' keys in "
          "[GSettings](files.md#gsettings).\n");
  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    print_game (*game);
  return 0;
}

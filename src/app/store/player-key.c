#include "app/store/player-key.h"

#include <glib/gi18n.h>

#include "app/store/player-store.h"
#include "core/dormant.h"

/* No time limit, as on the command line, is no handicap. */
static gboolean
is_changed (const TaSettings *settings, const TaSetting *setting)
{
  double value = ta_settings_get (settings, setting->name);

  return value != setting->initial && !(setting->flags & TA_SETTING_SAME_VARIANT) &&
         !(value == 0 && (setting->flags & TA_SETTING_PLAY_ONLY));
}

char *
ta_player_key_for_agent (const TaAgent *agent, const TaSettings *settings)
{
  GString *key = g_string_new (agent->id);
  char separator = '(';

  if (agent->source != NULL) {
    g_string_append_c (key, ':');
    g_string_append_uri_escaped (key, agent->title, " ", TRUE);
  }
  for (const TaSettingGroup *const *group = agent->settings;
       settings != NULL && group != NULL && *group != NULL; group++) {
    for (const TaSetting *setting = (*group)->settings; setting->name != NULL; setting++) {
      g_autofree char *value = NULL;

      if (!ta_settings_use_group (settings, *group) || !is_changed (settings, setting))
        continue;
      value = ta_settings_print (settings, setting);
      g_string_append_printf (key, "%c%s=", separator, setting->name);
      g_string_append_uri_escaped (key, value, "/", TRUE);
      separator = ',';
    }
  }
  if (separator == ',')
    g_string_append_c (key, ')');
  return g_string_free (key, FALSE);
}

char *
ta_player_key_for_movers (TaMovers movers)
{
  if (movers.person || movers.agent == NULL)
    return NULL;
  return movers.several_agents || movers.retuned
             ? g_strdup ("together")
             : ta_player_key_for_agent (movers.agent, movers.settings);
}

static const TaAgent *
find_agent (const TaGame *game, const char *key)
{
  g_autofree char *id = g_strndup (key, strcspn (key, "("));

  return ta_game_find_agent (game, id, NULL);
}

static char *
name_script (const char *escaped)
{
  g_autofree char *title = g_uri_unescape_segment (escaped, escaped + strcspn (escaped, "("), NULL);

  return g_utf8_make_valid (title != NULL ? title : escaped, -1);
}

/* The name of the person's own player that has this key, or NULL. */
static char *
name_own_player (const TaGame *game, const char *key)
{
  GListModel *players = G_LIST_MODEL (ta_player_store_get (game));

  for (guint i = 0; i < g_list_model_get_n_items (players); i++) {
    g_autoptr (TaPlayer) player = g_list_model_get_item (players, i);
    g_autofree char *own_key = ta_player_key_for_agent (player->agent, player->settings);

    if (g_str_equal (own_key, key))
      return g_strdup (player->name);
  }
  return NULL;
}

char *
ta_player_key_name (const TaGame *game, const char *key)
{
  const TaAgent *agent = find_agent (game, key);
  char *own_name;

  if (agent != NULL && strchr (key, '(') == NULL)
    return g_strdup (_ (agent->title));
  own_name = name_own_player (game, key);
  if (own_name != NULL)
    return own_name;
  if (g_str_has_prefix (key, TA_SCRIPT_ID ":"))
    return name_script (key + strlen (TA_SCRIPT_ID ":"));
  if (agent != NULL)
    /* Translators: an agent whose settings have been changed */
    return g_strdup_printf (_ ("%s, tuned"), _ (agent->title));
  if (g_str_equal (key, "person"))
    return g_strdup (_ ("You, no help"));
  return g_strdup (g_str_equal (key, "person-helped") ? _ ("You, with help") : _ ("Teamwork"));
}

/* Keys can be written from outside the app, so a part that makes no sense is shown as it is. */
static char *
describe_change (const TaSettings *defaults, const char *change)
{
  g_auto (GStrv) parts = g_strsplit (change, "=", 2);
  const TaSetting *setting =
      g_strv_length (parts) == 2 ? ta_settings_find (defaults, parts[0]) : NULL;
  g_autofree char *typed = setting != NULL ? g_uri_unescape_string (parts[1], NULL) : NULL;
  g_autofree char *words = NULL;
  double value;

  if (typed == NULL || setting->title == NULL || !ta_setting_parse (setting, typed, &value, NULL))
    return g_strdup (change);
  words = ta_setting_holds_text (setting) ? g_filename_display_basename (typed)
                                          : ta_setting_describe (setting, value);
  return g_strdup_printf (_ ("%s: %s"), _ (setting->title), words);
}

char *
ta_player_key_describe (const TaGame *game, const char *key)
{
  const TaAgent *agent = find_agent (game, key);
  g_autoptr (TaSettings) defaults =
      ta_settings_new (agent != NULL ? agent->settings : NULL, TA_DEFAULTS_PLAY);
  g_auto (GStrv) changes = g_strsplit_set (key + strcspn (key, "("), "(,)", -1);
  GString *text = g_string_new (NULL);

  for (char **change = changes; *change != NULL; change++) {
    g_autofree char *words = **change != '\0' ? describe_change (defaults, *change) : NULL;

    if (words != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", words);
  }
  return g_string_free (text, FALSE);
}

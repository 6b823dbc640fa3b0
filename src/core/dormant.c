#include "core/dormant.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/json.h"
#include "util/text.h"

#define LARGEST_VALUE 1e100

#define TA_TYPE_DORMANT (ta_dormant_get_type ())
G_DECLARE_FINAL_TYPE (TaDormant, ta_dormant, TA, DORMANT, GObject)

struct _TaDormant {
  GObject parent_instance;
  TaAgent agent;
  const TaSettingGroup *groups[2];
  TaSettingGroup group;
  TaSetting settings[TA_MAX_SETTINGS + 1];
  GStringChunk *texts;
};

G_DEFINE_FINAL_TYPE (TaDormant, ta_dormant, G_TYPE_OBJECT)

static TaExplanation *
refuse (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  return ta_fail_null (error, _ ("“%s” is a script that has not been allowed to run"),
                       question->agent->title);
}

gboolean
ta_agent_is_dormant (const TaAgent *agent)
{
  return agent->decide == refuse;
}

/* Only the script knows what a setting means, so this one takes any value of its kind. */
static TaSetting
declare (const char *name, JsonNode *value)
{
  TaSetting setting = { name, TA_SETTING_TEXT, 1, -LARGEST_VALUE, LARGEST_VALUE, name, name };

  if (ta_json_is_number (value)) {
    setting.kind = TA_SETTING_NUMBER;
    setting.initial = json_node_get_double (value);
  } else if (json_node_get_value_type (value) == G_TYPE_BOOLEAN) {
    setting.kind = TA_SETTING_SWITCH;
    setting.initial = json_node_get_boolean (value);
  }
  return setting;
}

static gboolean
is_setting_name (const char *name)
{
  return g_regex_match_simple ("^[\\w-]{1,100}\\z", name, 0, 0);
}

static gboolean
declare_all (TaDormant *self, JsonObject *values, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (values);
  TaSetting *setting = self->settings;

  if (json_object_get_size (values) > TA_MAX_SETTINGS)
    return ta_fail (error, _ ("A script has at most %d settings"), TA_MAX_SETTINGS);
  for (const GList *name = names; name != NULL; name = name->next) {
    if (!is_setting_name (name->data))
      return ta_fail (error, _ ("There is no setting “%s”"), ta_quote (name->data).text);
    *setting++ = declare (g_string_chunk_insert (self->texts, name->data),
                          json_object_get_member (values, name->data));
  }
  return TRUE;
}

TaPlayer *
ta_dormant_player_new (const char *title, const char *source, JsonObject *settings, GError **error)
{
  g_autoptr (TaDormant) self = g_object_new (TA_TYPE_DORMANT, NULL);
  g_autoptr (TaPlayer) player = NULL;

  if (strlen (source) > TA_MAX_SOURCE)
    return ta_fail_null (error, _ ("The script is longer than %d bytes"), TA_MAX_SOURCE);
  if (!declare_all (self, settings, error))
    return NULL;
  self->agent.source = g_string_chunk_insert (self->texts, source);
  player = ta_player_new (&self->agent, TA_DEFAULTS_STORED);
  ta_player_set_stock_name (player, title);
  self->agent.title = g_string_chunk_insert (self->texts, player->name);
  return ta_settings_read_json (&player->settings, settings, error) ? g_steal_pointer (&player)
                                                                    : NULL;
}

static void
ta_dormant_finalize (GObject *object)
{
  g_string_chunk_free (TA_DORMANT (object)->texts);
  G_OBJECT_CLASS (ta_dormant_parent_class)->finalize (object);
}

static void
ta_dormant_class_init (TaDormantClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_dormant_finalize;
}

static void
ta_dormant_init (TaDormant *self)
{
  self->texts = g_string_chunk_new (256);
  self->group = (TaSettingGroup){ .settings = self->settings, .owner = G_OBJECT (self) };
  self->groups[0] = &self->group;
  self->agent = (TaAgent){
    .id = TA_SCRIPT_ID,
    .title = N_ ("Script"),
    .help = N_ ("A script that has not been run yet."),
    .settings = self->groups,
    .advises = TRUE,
    .decide = refuse,
  };
}

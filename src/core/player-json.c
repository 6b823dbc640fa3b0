#include "core/player-json.h"

#include "core/dormant.h"
#include "util/json.h"

void
ta_player_write (const TaPlayer *self, JsonObject *object, gboolean is_local)
{
  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "agent", self->agent->id);
  json_object_set_member (object, "settings", ta_settings_to_json (self->settings, NULL));
  if (is_local)
    ta_settings_restore_paths (self->settings, json_object_get_object_member (object, "settings"));
  if (!self->has_own_name)
    json_object_set_boolean_member (object, "stock_name", TRUE);
  if (self->agent->source != NULL)
    json_object_set_string_member (object, "source", self->agent->source);
}

static TaPlayer *
read_unnamed (JsonObject *object, const TaGame *game, const char *name, GError **error)
{
  const char *id = ta_json_get_string (object, "agent", error);
  JsonObject *values = id != NULL ? ta_json_get_object (object, "settings", error) : NULL;
  g_autoptr (TaPlayer) self = NULL;
  const TaAgent *agent;

  if (values == NULL)
    return NULL;
  if (g_str_equal (id, TA_SCRIPT_ID)) {
    const char *source = ta_json_get_string (object, "source", error);

    return source != NULL ? ta_dormant_player_new (name, source, values, error) : NULL;
  }
  agent = ta_game_find_agent (game, id, error);
  if (agent == NULL)
    return NULL;
  self = ta_player_new (agent, TA_DEFAULTS_STORED);
  return ta_settings_read_json (&self->settings, values, error) ? g_steal_pointer (&self) : NULL;
}

TaPlayer *
ta_player_read (JsonObject *object, const TaGame *game, GError **error)
{
  const char *name =
      json_object_has_member (object, "name") ? ta_json_get_string (object, "name", error) : "";
  TaPlayer *self = name != NULL ? read_unnamed (object, game, name, error) : NULL;
  gboolean is_stock = FALSE;

  if (self == NULL)
    return NULL;
  if (ta_json_get_boolean (object, "stock_name", &is_stock, NULL) && is_stock)
    ta_player_set_stock_name (self, name);
  else
    ta_player_set_name (self, name);
  return self;
}

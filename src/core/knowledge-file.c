#include "core/knowledge-file.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/json.h"

#define FORMAT "thinkaloud-knowledge"
#define VERSION 1

JsonObject *
ta_knowledge_to_document (GBytes *knowledge, const TaGame *game, const TaAgent *agent)
{
  JsonObject *root = ta_json_new_document (FORMAT, VERSION);

  json_object_set_string_member (root, "game", game->id);
  json_object_set_string_member (root, "agent", agent->id);
  json_object_set_object_member (root, "knows", agent->knowledge->to_json (knowledge));
  return root;
}

GBytes *
ta_knowledge_from_bytes (GBytes *bytes, const TaGame *game, const TaAgent *agent,
                         const TaPosition *start, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  JsonObject *knows = root != NULL ? ta_json_get_object (root, "knows", error) : NULL;

  if (knows == NULL)
    return NULL;
  if (g_strcmp0 (ta_json_get_string (root, "game", NULL), game->id) != 0 ||
      g_strcmp0 (ta_json_get_string (root, "agent", NULL), agent->id) != 0)
    return ta_fail_null (error, _ ("The file belongs to another agent"));
  return agent->knowledge->from_json (knows, start, error);
}

const TaAgent *
ta_knowledge_find_owner (GBytes *bytes, const TaGame *game, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const char *id = root != NULL ? ta_json_get_string (root, "agent", error) : NULL;

  if (id == NULL)
    return NULL;
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    if (ta_agent_learns (*agent) && g_str_equal ((*agent)->id, id))
      return *agent;
  return ta_fail_null (error, _ ("The file belongs to another agent"));
}

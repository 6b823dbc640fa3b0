#include "app/store/learning.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/json-writer.h"
#include "core/json.h"

#define FORMAT "thinkaloud-knowledge"
#define VERSION 1

struct TaLearning {
  const TaGame *game;
  const TaAgent *agent;
  TaPosition start;
  GBytes *knowledge;
  TaSaveFile *file;
};

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  const TaLearning *self = owner;
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  JsonObject *knows = root != NULL ? ta_json_get_object (root, "knows", error) : NULL;

  if (knows == NULL)
    return NULL;
  if (g_strcmp0 (ta_json_get_string (root, "game", NULL), self->game->id) != 0 ||
      g_strcmp0 (ta_json_get_string (root, "agent", NULL), self->agent->id) != 0) {
    ta_fail (error, _ ("The file belongs to another agent"));
    return NULL;
  }
  return self->agent->knowledge->from_json (knows, &self->start, error);
}

static gpointer
snapshot (gpointer owner)
{
  const TaLearning *self = owner;
  JsonObject *root = ta_json_new_document (FORMAT, VERSION);

  json_object_set_string_member (root, "game", self->game->id);
  json_object_set_string_member (root, "agent", self->agent->id);
  json_object_set_object_member (root, "knows", self->agent->knowledge->to_json (self->knowledge));
  return root;
}

static char *
print (gconstpointer root)
{
  return ta_json_print ((JsonObject *) root);
}

static const TaSaveFormat format = { parse, snapshot, print, (GDestroyNotify) json_object_unref };

TaLearning *
ta_learning_new (const char *path, const TaMatch *match, const TaAgent *agent)
{
  TaLearning *self = g_new0 (TaLearning, 1);

  self->game = ta_match_get_game (match);
  self->agent = agent;
  self->start = ta_game_view (self->game, &ta_match_get_step (match, 0)->position, 0);
  self->file = ta_save_file_new (path, &format, self);
  return self;
}

TaSaveFile *
ta_learning_get_file (TaLearning *self)
{
  return self->file;
}

void
ta_learning_teach (TaLearning *self, TaMatch *match)
{
  if (self->knowledge == NULL)
    self->knowledge = ta_save_file_load (self->file);
  if (self->knowledge == NULL)
    self->knowledge = self->agent->knowledge->initial (&self->start);
  if (ta_match_get_knowledge (match, self->agent, 0) == NULL)
    ta_match_give_knowledge (match, self->agent, 0, self->knowledge);
}

void
ta_learning_follow (TaLearning *self, const TaMatch *match)
{
  GBytes *known = ta_match_get_knowledge (match, self->agent, 0);

  if (known == NULL || g_bytes_equal (known, self->knowledge))
    return;
  g_bytes_unref (self->knowledge);
  self->knowledge = g_bytes_ref (known);
  ta_save_file_touch (self->file);
}

void
ta_learning_free (TaLearning *self)
{
  ta_save_file_flush (self->file);
  g_object_unref (self->file);
  g_clear_pointer (&self->knowledge, g_bytes_unref);
  g_free (self);
}

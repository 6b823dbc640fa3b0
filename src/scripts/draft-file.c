#include "scripts/draft-file.h"

#include "core/player-json.h"
#include "games/games.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-draft"
#define VERSION 1

static gboolean
read_version (JsonObject *root, const char *name, const TaGame *game, TaPlayer **version,
              GError **error)
{
  JsonObject *object;

  if (!json_object_has_member (root, name))
    return TRUE;
  object = ta_json_get_object (root, name, error);
  *version = object != NULL ? ta_player_read (object, game, error) : NULL;
  return *version != NULL;
}

TaDraftFile *
ta_draft_file_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (TaDraftFile) self = g_new0 (TaDraftFile, 1);
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const char *game = root != NULL ? ta_json_get_string (root, "game", error) : NULL;
  const char *text = game != NULL ? ta_json_get_string (root, "text", error) : NULL;
  const char *followed = text != NULL ? ta_json_get_string (root, "follows", NULL) : NULL;

  self->game = text != NULL ? ta_games_find (game, error) : NULL;
  if (self->game == NULL || !read_version (root, "tested", self->game, &self->tested, error) ||
      !read_version (root, "previous", self->game, &self->previous, error))
    return NULL;
  self->text = g_utf8_make_valid (text, -1);
  self->followed = followed != NULL ? g_filename_from_uri (followed, NULL, NULL) : NULL;
  self->player_id = g_strdup (ta_json_get_string (root, "player", NULL));
  return g_steal_pointer (&self);
}

GBytes *
ta_draft_file_to_bytes (const TaDraftFile *self)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  char *text;

  json_object_set_string_member (root, "game", self->game->id);
  json_object_set_string_member (root, "text", self->text);
  if (self->followed != NULL)
    ta_json_take_string (root, "follows", g_filename_to_uri (self->followed, NULL, NULL));
  if (self->player_id != NULL)
    json_object_set_string_member (root, "player", self->player_id);
  if (self->tested != NULL)
    ta_player_write (self->tested, ta_json_add_object (root, "tested"), TRUE);
  if (self->previous != NULL)
    ta_player_write (self->previous, ta_json_add_object (root, "previous"), TRUE);
  text = ta_json_print (root);
  return g_bytes_new_take (text, strlen (text));
}

void
ta_draft_file_free (TaDraftFile *self)
{
  g_clear_object (&self->tested);
  g_clear_object (&self->previous);
  g_free (self->text);
  g_free (self->followed);
  g_free (self->player_id);
  g_free (self);
}

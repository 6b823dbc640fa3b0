#include "lab/player-file.h"

#include <glib/gi18n.h>

#include "core/dormant.h"
#include "core/player-json.h"
#include "games/games.h"
#include "scripts/script.h"
#include "search/network-store.h"
#include "search/network.h"
#include "util/disk.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"
#include "util/text.h"

#define FORMAT "thinkaloud-preset"
#define VERSION 1

gboolean
ta_player_seal (TaPlayer *self, GError **error)
{
  g_autoptr (TaSettings) settings = ta_settings_ref (self->settings);

  if (self->agent->network != NULL && !ta_network_seal (self->agent->network, &settings, error))
    return FALSE;
  ta_player_set_settings (self, settings);
  return TRUE;
}

void
ta_write_networks (JsonObject *root, TaPlayer *const *players, guint count, gboolean is_local)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  JsonArray *list = NULL;

  for (guint i = 0; i < count; i++) {
    g_autoptr (GBytes) file = players[i] != NULL && players[i]->agent->network != NULL
                                  ? ta_network_get_file (players[i]->settings)
                                  : NULL;
    g_autofree char *text = NULL;

    if (file == NULL || g_ptr_array_find_with_equal_func (written, file, g_bytes_equal, NULL) ||
        (is_local && ta_network_store_save (file, NULL)))
      continue;
    if (list == NULL)
      list = ta_json_add_array (root, "networks");
    text = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    json_array_add_string_element (list, text);
    g_ptr_array_add (written, g_steal_pointer (&file));
  }
}

/* They are found by their checksums, so a damaged one is simply never found. */
gboolean
ta_read_networks (JsonObject *root, guint most, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "networks", NULL);

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++) {
    JsonNode *node = json_array_get_element (list, i);
    g_autoptr (GBytes) file = NULL;
    guchar *data;
    gsize size;

    if (i == most || json_node_get_value_type (node) != G_TYPE_STRING)
      return ta_fail (error, _ ("“networks” must be a list of at most %d texts"), (int) most);
    data = g_base64_decode (json_node_get_string (node), &size);
    file = g_bytes_new_take (data, size);
    ta_network_adopt (file);
  }
  return TRUE;
}

static char *
print_preset (const TaPlayer *self, const TaGame *game, gboolean is_local)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  g_autoptr (TaPlayer) sealed = ta_player_copy (self);

  if (!is_local)
    ta_player_seal (sealed, NULL); /* A network that cannot be read is still named. */
  json_object_set_string_member (root, "game", game->id);
  ta_player_write (sealed, root, is_local);
  ta_write_networks (root, &sealed, 1, is_local);
  return ta_json_print (root);
}

char *
ta_player_to_text (const TaPlayer *self, const TaGame *game)
{
  return print_preset (self, game, FALSE);
}

char *
ta_player_to_local_text (const TaPlayer *self, const TaGame *game)
{
  return print_preset (self, game, TRUE);
}

TaPlayer *
ta_player_from_bytes (GBytes *bytes, const TaGame **game, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const char *id = root != NULL ? ta_json_get_string (root, "game", error) : NULL;
  const TaGame *named = id != NULL ? ta_games_find (id, error) : NULL;

  if (named == NULL)
    return NULL;
  if (*game != NULL && *game != named)
    return ta_fail_null (error, _ ("The preset is for %s, not for %s"), _ (named->title),
                         _ ((*game)->title));
  *game = named;
  return ta_read_networks (root, 1, error) ? ta_player_read (root, named, error) : NULL;
}

TaPlayer *
ta_player_wake (const TaPlayer *self, const TaGame *game, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaPlayer) awake = NULL;
  g_autoptr (JsonNode) saved = NULL;

  if (!ta_agent_is_dormant (self->agent))
    return ta_player_copy (self);
  awake = ta_script_load (game, self->agent->source, cancellable, error);
  saved = ta_settings_to_json (self->settings, NULL);
  if (awake == NULL ||
      !ta_settings_read_json (&awake->settings, json_node_get_object (saved), error))
    return NULL;
  ta_player_set_stock_name (awake, self->name);
  awake->has_own_name = self->has_own_name;
  return g_steal_pointer (&awake);
}

static TaPlayer *
read_player (const TaGame *game, GBytes *bytes, gboolean is_script, GError **error)
{
  g_autofree char *source = is_script ? ta_text_decode (bytes, error) : NULL;
  g_autoptr (TaPlayer) saved = is_script ? NULL : ta_player_from_bytes (bytes, &game, error);

  if (source != NULL)
    return ta_script_load (game, source, NULL, error);
  return saved != NULL ? ta_player_wake (saved, game, NULL, error) : NULL;
}

static TaPlayer *
open_file (const TaGame *game, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ta_load_file (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  TaPlayer *self;

  if (bytes == NULL)
    return NULL;
  self = read_player (game, bytes, ta_script_is_file (path), error);
  if (self != NULL)
    ta_player_drop_time_limit (self);
  else
    g_prefix_error (error, "%s: ", name);
  return self;
}

gboolean
ta_is_player_file (const char *typed)
{
  return strpbrk (typed, "./") != NULL;
}

TaPlayer *
ta_player_open (const TaGame *game, const char *typed, GError **error)
{
  const TaAgent *agent;

  if (ta_is_player_file (typed))
    return open_file (game, typed, error);
  agent = ta_game_find_agent (game, typed, error);
  return agent != NULL ? ta_player_new (agent, TA_DEFAULTS_REPEATABLE) : NULL;
}

#include "app/store/player-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/store/storage.h"
#include "lab/player-file.h"

#define SUFFIX ".thinkaloud-preset"
#define ID_KEY "ta-id" /* A player keeps its id when it is deleted, for its seats and for undo. */
#define ROOM_FOR_NUMBER 5

/* A player and its file. */
typedef struct {
  const TaGame *game;
  TaPlayer *player;
  char *id;
  TaSaveFile *file;
} Kept;

struct _TaPlayerStore {
  GObject parent_instance;
  const TaGame *game;
  char *folder;
  GPtrArray *kept; /* The oldest first. */
};

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TaPlayerStore, ta_player_store, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static void
emit_changed (TaPlayerStore *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
parse (GBytes *bytes, gpointer kept, GError **error)
{
  return ta_player_from_bytes (bytes, &((Kept *) kept)->game, error);
}

static gpointer
snapshot (gpointer data)
{
  const Kept *kept = data;
  char *text = ta_player_to_local_text (kept->player, kept->game);

  return g_bytes_new_take (text, strlen (text));
}

static Kept *
open_kept (TaPlayerStore *self, const char *id)
{
  static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };
  g_autofree char *path = g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
  Kept *kept = g_new (Kept, 1);

  *kept = (Kept){ self->game, NULL, g_strdup (id), ta_save_file_new (path, &format, kept) };
  ta_storage_share_file (ta_storage_home (), kept->file,
                         (TaRecentLabel){ TA_RECENT_SETTINGS, self->game, _ (self->game->title) });
  return kept;
}

static void
close_kept (gpointer data)
{
  Kept *kept = data;

  ta_save_file_close (kept->file);
  g_clear_object (&kept->player);
  g_free (kept->id);
  g_free (kept);
}

static void
add_kept (TaPlayerStore *self, Kept *kept)
{
  g_signal_connect_swapped (kept->player, "notify", G_CALLBACK (ta_save_file_touch), kept->file);
  g_signal_connect_swapped (kept->player, "notify::name", G_CALLBACK (emit_changed), self);
  g_object_set_data_full (G_OBJECT (kept->player), ID_KEY, g_strdup (kept->id), g_free);
  g_ptr_array_add (self->kept, kept);
  g_list_model_items_changed (G_LIST_MODEL (self), self->kept->len - 1, 0, 1);
}

static void
load (TaPlayerStore *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  g_autolist (GRefString) ids = NULL;
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, SUFFIX) && g_utf8_validate (name, -1, NULL))
      ids = g_list_prepend (
          ids, g_ref_string_new_len (name, (gssize) (strlen (name) - strlen (SUFFIX))));
  ids = g_list_sort (ids, (GCompareFunc) strcmp);
  for (const GList *id = ids; id != NULL; id = id->next) {
    Kept *kept = open_kept (self, id->data);

    kept->player = ta_save_file_load (kept->file);
    if (kept->player != NULL)
      add_kept (self, kept);
    else
      close_kept (kept);
  }
}

TaPlayerStore *
ta_player_store_get (const TaGame *game)
{
  g_autofree char *key = g_strconcat ("ta-players-", game->id, NULL);
  TaPlayerStore *self = g_object_get_data (G_OBJECT (ta_storage_home ()), key);

  if (self == NULL) {
    self = g_object_new (TA_TYPE_PLAYER_STORE, NULL);
    self->game = game;
    self->folder = ta_storage_make_path (ta_storage_home (), game->id, "players");
    g_object_set_data (G_OBJECT (ta_storage_home ()), key, self);
    load (self);
  }
  return self;
}

static Kept *
kept_at (TaPlayerStore *self, guint place)
{
  return g_ptr_array_index (self->kept, place);
}

static gboolean
is_taken (TaPlayerStore *self, const char *name, const TaPlayer *except)
{
  for (guint i = 0; i < self->kept->len; i++)
    if (kept_at (self, i)->player != except && g_str_equal (kept_at (self, i)->player->name, name))
      return TRUE;
  for (const TaAgent *const *agent = self->game->agents; *agent != NULL; agent++)
    if (g_str_equal (_ ((*agent)->title), name))
      return TRUE;
  return g_str_equal (_ ("You"), name);
}

/* A script may go on being named by its source. Any other name that we made up would stop being
 * true when a slider moves. */
static TaPlayer *
copy_with_free_name (TaPlayerStore *self, const TaPlayer *model, const TaPlayer *replaced)
{
  TaPlayer *player = ta_player_copy (model);
  const char *title = _ (player->agent->title);
  g_autofree char *mine = g_strdup_printf (_ ("My %s"), title);
  g_autofree char *stem = NULL;

  if (player->agent->source == NULL && (!player->has_own_name || g_str_equal (player->name, title)))
    ta_player_set_name (player, mine);
  stem = g_utf8_substring (player->name, 0,
                           MIN (g_utf8_strlen (player->name, -1), TA_MAX_NAME - ROOM_FOR_NUMBER));
  for (int number = 2; is_taken (self, player->name, replaced); number++) {
    g_autofree char *name = g_strdup_printf ("%s %d", stem, number);

    ta_player_set_name (player, name);
  }
  return player;
}

/* Takes the player. */
static void
start_keeping (TaPlayerStore *self, TaPlayer *player, const char *id)
{
  Kept *kept = open_kept (self, id);

  kept->player = player;
  ta_save_file_touch (kept->file);
  ta_save_file_flush (kept->file);
  add_kept (self, kept);
}

TaPlayer *
ta_player_store_add (TaPlayerStore *self, const TaPlayer *model)
{
  /* The time sorts them, and no two programs make one in the same microsecond. */
  g_autofree char *id = g_strdup_printf ("player-%" G_GINT64_FORMAT, g_get_real_time ());
  TaPlayer *player = copy_with_free_name (self, model, NULL);

  start_keeping (self, player, id);
  return player;
}

void
ta_player_store_replace (TaPlayerStore *self, TaPlayer *player, const TaPlayer *model)
{
  g_autoptr (TaPlayer) named = copy_with_free_name (self, model, player);

  ta_player_set_stock_name (player, player->name); /* So that it takes the other's. */
  ta_player_become (player, named);
}

void
ta_player_store_take_back (TaPlayerStore *self, TaPlayer *player)
{
  ta_player_store_replace (self, player, player);
  start_keeping (self, g_object_ref (player), g_object_get_data (G_OBJECT (player), ID_KEY));
}

/* The number of players, if this is none of them. */
static guint
find_place (TaPlayerStore *self, const TaPlayer *player)
{
  guint place = 0;

  while (place < self->kept->len && kept_at (self, place)->player != player)
    place++;
  return place;
}

void
ta_player_store_delete (TaPlayerStore *self, TaPlayer *player)
{
  guint place = find_place (self, player);
  g_autofree char *path = NULL;
  Kept *kept;

  if (place == self->kept->len)
    return;
  kept = g_ptr_array_steal_index (self->kept, place);
  path = g_strconcat (self->folder, G_DIR_SEPARATOR_S, kept->id, SUFFIX, NULL);
  g_signal_handlers_disconnect_by_data (player, self);
  g_signal_handlers_disconnect_by_data (player, kept->file);
  ta_storage_keep (ta_storage_home (),
                   (TaRecentLabel){ TA_RECENT_SETTINGS, self->game, player->name },
                   snapshot (kept));
  g_list_model_items_changed (G_LIST_MODEL (self), place, 1, 0);
  close_kept (kept);
  g_unlink (path);
}

const char *
ta_player_store_get_id (TaPlayerStore *self, const TaPlayer *player)
{
  guint place = find_place (self, player);

  return place < self->kept->len ? kept_at (self, place)->id : NULL;
}

TaPlayer *
ta_player_store_find (TaPlayerStore *self, const char *id)
{
  for (guint i = 0; i < self->kept->len; i++)
    if (g_str_equal (kept_at (self, i)->id, id))
      return kept_at (self, i)->player;
  return NULL;
}

GPtrArray *
ta_list_players (const TaGame *game, GPtrArray *agents)
{
  TaPlayerStore *self = ta_player_store_get (game);
  GPtrArray *players = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < agents->len; i++)
    g_ptr_array_add (players, g_object_ref (g_ptr_array_index (agents, i)));
  for (guint i = 0; i < self->kept->len; i++)
    g_ptr_array_add (players, g_object_ref (kept_at (self, i)->player));
  return players;
}

const char *
ta_name_seated (const TaPlayer *player)
{
  const char *id = player != NULL ? g_object_get_data (G_OBJECT (player), ID_KEY) : "person";

  if (id != NULL)
    return id;
  return player->has_own_name || player->agent->source != NULL ? "guest" : player->agent->id;
}

TaPlayer *
ta_find_seated (const TaGame *game, GPtrArray *agents, const char *key)
{
  TaPlayer *built_in = ta_player_find (agents, key);

  return built_in != NULL ? built_in : ta_player_store_find (ta_player_store_get (game), key);
}

TaPlayer *
ta_recover_seated (const TaMatch *match, int seat, const char *key)
{
  g_autoptr (TaPlayer) last = NULL;

  if (g_str_equal (key, "person") || !ta_match_find_last_mover (match, seat, &last) || last == NULL)
    return NULL;
  return last->has_own_name || last->agent->source != NULL ? g_steal_pointer (&last) : NULL;
}

static GType
get_item_type (GListModel *model)
{
  return TA_TYPE_PLAYER;
}

static guint
get_n_items (GListModel *model)
{
  return TA_PLAYER_STORE (model)->kept->len;
}

static gpointer
get_item (GListModel *model, guint place)
{
  return place < get_n_items (model)
             ? g_object_ref (kept_at (TA_PLAYER_STORE (model), place)->player)
             : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
ta_player_store_class_init (TaPlayerStoreClass *klass)
{
  changed_signal = g_signal_new ("changed", TA_TYPE_PLAYER_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ta_player_store_init (TaPlayerStore *self)
{
  self->kept = g_ptr_array_new ();
  g_signal_connect (self, "items-changed", G_CALLBACK (emit_changed), NULL);
}

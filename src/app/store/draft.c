#include "app/store/draft.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/store/consent.h"
#include "app/store/player-store.h"
#include "app/store/storage.h"
#include "core/dormant.h"
#include "core/player-json.h"
#include "scripts/draft-file.h"
#include "scripts/script.h"
#include "util/error.h"
#include "util/text.h"

#define FOLDER "workshop"
#define SUFFIX ".json"

G_DEFINE_FINAL_TYPE (TaDraft, ta_draft, G_TYPE_OBJECT)

static guint changed_signal;

char *
ta_read_script_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ta_load_file (path, error);
  g_autofree char *text = bytes != NULL ? ta_text_decode (bytes, error) : NULL;

  if (text == NULL || strlen (text) <= TA_MAX_SOURCE)
    return g_steal_pointer (&text);
  ta_fail (error, _ ("The script is longer than %d bytes"), TA_MAX_SOURCE);
  return NULL;
}

static gpointer
parse (GBytes *bytes, gpointer data, GError **error)
{
  TaDraft *self = data;
  g_autoptr (TaDraftFile) stored = ta_draft_file_from_bytes (bytes, error);

  if (stored == NULL)
    return NULL;
  self->game = stored->game;
  self->text = g_steal_pointer (&stored->text);
  self->followed = g_steal_pointer (&stored->followed);
  self->player_id = g_steal_pointer (&stored->player_id);
  self->tested = g_steal_pointer (&stored->tested);
  self->previous = g_steal_pointer (&stored->previous);
  self->may_run = ta_consent_is_given (self->text);
  return self;
}

static gpointer
snapshot (gpointer data)
{
  TaDraft *self = data;

  return ta_draft_file_to_bytes (&(TaDraftFile){
      .game = self->game,
      .text = self->text,
      .followed = self->followed,
      .player_id = self->player_id,
      .tested = self->tested,
      .previous = self->previous,
  });
}

/* Its text is NULL if there is no such file. */
static TaDraft *
open_draft (const char *folder, const char *id)
{
  static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };
  TaDraft *self = g_object_new (TA_TYPE_DRAFT, NULL);
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autofree char *path = ta_storage_make_path (ta_storage_home (), folder, name);
  g_autofree char *spare_name = g_strdup_printf ("%s-%08x" SUFFIX, id, g_random_int ());
  g_autofree char *spare = ta_storage_make_path (ta_storage_home (), FOLDER, spare_name);

  self->id = g_strdup (id);
  self->file = ta_save_file_new (path, &format, self);
  ta_save_file_set_spare_path (self->file, spare);
  ta_storage_watch_file (ta_storage_home (), self->file);
  ta_save_file_load (self->file);
  return self;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(TaDraft *const *) a)->id, (*(TaDraft *const *) b)->id);
}

GPtrArray *
ta_draft_load_all (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *path = ta_storage_make_path (ta_storage_home (), FOLDER, "");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    gboolean fits = g_str_has_suffix (name, SUFFIX) && g_str_is_ascii (name);
    g_autofree char *id = fits ? g_strndup (name, strlen (name) - strlen (SUFFIX)) : NULL;
    g_autoptr (TaDraft) draft = fits ? open_draft (FOLDER, id) : NULL;

    if (draft != NULL && draft->text != NULL)
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
  }
  g_ptr_array_sort (drafts, compare_ids);
  return drafts;
}

TaDraft *
ta_draft_new (const TaGame *game, const char *text, gboolean may_run)
{
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, g_get_real_time ());
  TaDraft *self = open_draft (FOLDER, id);

  self->game = game;
  self->may_run = may_run || ta_consent_is_given (text);
  ta_draft_set_text (self, text);
  return self;
}

TaDraft *
ta_draft_open_for_step (const char *lesson_id, guint step, const TaGame *game, const char *text)
{
  g_autofree char *id = g_strdup_printf ("%s-step-%u", lesson_id, step + 1);
  TaDraft *self = open_draft ("lessons", id);

  self->game = game;
  if (self->text == NULL) {
    self->text = g_strdup (text);
    self->may_run = TRUE;
  }
  return self;
}

char *
ta_draft_get_name (TaDraft *self)
{
  char *name = ta_script_read_name (self->text);

  return name != NULL ? name : g_strdup (_ ("Unnamed Script"));
}

static void
note_change (TaDraft *self)
{
  if (self->may_run)
    ta_consent_renew (self->id, self->text);
  ta_save_file_touch (self->file);
  g_signal_emit (self, changed_signal, 0);
}

void
ta_draft_set_text (TaDraft *self, const char *text)
{
  g_autofree char *before = self->text;

  self->text = g_strdup (text);
  if (g_strcmp0 (before, text) != 0)
    note_change (self);
}

void
ta_draft_allow (TaDraft *self)
{
  self->may_run = TRUE;
  note_change (self);
}

void
ta_draft_follow (TaDraft *self, const char *path)
{
  g_free (self->followed);
  self->followed = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  note_change (self);
}

TaPlayer *
ta_draft_find_player (TaDraft *self)
{
  return self->player_id != NULL
             ? ta_player_store_find (ta_player_store_get (self->game), self->player_id)
             : NULL;
}

/* `source` is NULL when there is no working version any more. */
static void
renew_working_consent (TaDraft *self, const char *source)
{
  g_autofree char *name = g_strconcat (self->id, "-working", NULL);

  ta_consent_renew (name, source);
}

TaPlayer *
ta_draft_publish (TaDraft *self, const TaPlayer *version)
{
  TaPlayerStore *store = ta_player_store_get (self->game);
  TaPlayer *player = ta_draft_find_player (self);

  renew_working_consent (self, version->agent->source);
  if (self->tested == NULL)
    ta_draft_note_tested (self, version);
  if (player != NULL) {
    ta_player_store_replace (store, player, version);
    return player;
  }
  player = ta_player_store_add (store, version);
  g_free (self->player_id);
  self->player_id = g_strdup (ta_player_store_get_id (store, player));
  ta_save_file_touch (self->file);
  return player;
}

static void
withdraw (TaDraft *self)
{
  if (ta_draft_find_player (self) != NULL)
    ta_player_store_delete (ta_player_store_get (self->game), ta_draft_find_player (self));
  g_clear_pointer (&self->player_id, g_free);
  g_clear_object (&self->tested);
  g_clear_object (&self->previous);
  renew_working_consent (self, NULL);
}

void
ta_draft_set_game (TaDraft *self, const TaGame *game)
{
  withdraw (self);
  self->game = game;
  note_change (self);
}

void
ta_draft_keep_text (TaDraft *self)
{
  g_autofree char *name = ta_draft_get_name (self);

  ta_storage_keep_text (ta_storage_home (), (TaRecentLabel){ TA_RECENT_SCRIPT, self->game, name },
                        g_strdup (self->text));
}

void
ta_draft_delete (TaDraft *self)
{
  g_autofree char *path = NULL;

  ta_draft_keep_text (self);
  withdraw (self);
  ta_save_file_flush (self->file);
  path = g_strdup (ta_save_file_get_path (self->file));
  g_clear_pointer (&self->file, ta_save_file_close);
  g_unlink (path);
}

static gboolean
is_same_version (const TaPlayer *a, const TaPlayer *b)
{
  g_autoptr (JsonObject) first = json_object_new ();
  g_autoptr (JsonObject) second = json_object_new ();

  /* One of them may be dormant, so they are compared as they are written. */
  ta_player_write (a, first, TRUE);
  ta_player_write (b, second, TRUE);
  return json_object_equal (first, second);
}

void
ta_draft_note_tested (TaDraft *self, const TaPlayer *version)
{
  if (self->tested != NULL && !is_same_version (self->tested, version))
    g_set_object (&self->previous, self->tested);
  g_clear_object (&self->tested);
  self->tested = ta_player_copy (version);
  ta_consent_give (version->agent->source);
  ta_save_file_touch (self->file);
}

static void
ta_draft_finalize (GObject *object)
{
  TaDraft *self = TA_DRAFT (object);

  g_clear_pointer (&self->file, ta_save_file_close);
  g_clear_object (&self->tested);
  g_clear_object (&self->previous);
  g_free (self->id);
  g_free (self->text);
  g_free (self->followed);
  g_free (self->player_id);
  G_OBJECT_CLASS (ta_draft_parent_class)->finalize (object);
}

static void
ta_draft_class_init (TaDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_draft_finalize;
  changed_signal = g_signal_new ("changed", TA_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ta_draft_init (TaDraft *self)
{
}

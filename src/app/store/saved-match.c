#include "app/store/saved-match.h"

#include <glib/gi18n.h>

#include "app/store/long-writes.h"
#include "core/match-file.h"
#include "util/format.h"

/* A longer match takes more than a frame to write. */
#define MOST_QUICK_MOVES 2000

struct TaSavedMatch {
  const TaGame *game;
  TaSaveFile *file;
  TaSession *session;
  gboolean is_recent;
};

static gpointer
read_match (FILE *file, gpointer owner, GCancellable *cancellable, GError **error)
{
  const TaSavedMatch *self = owner;

  return ta_match_read (file, (const TaGame *const[]){ self->game, NULL }, cancellable, error);
}

static gpointer
snapshot (gpointer owner)
{
  const TaSavedMatch *self = owner;

  return ta_match_copy (ta_session_get_match (self->session));
}

/* The file may still hold the only copy of a match that is on its way to Recent Work. */
static void
write_match (gconstpointer match, FILE *file)
{
  ta_long_writes_wait ();
  ta_match_write_local (match, file);
}

static const TaSaveFormat format = { .read = read_match,
                                     .snapshot = snapshot,
                                     .write = write_match,
                                     .free_snapshot = (GDestroyNotify) ta_match_free };

static TaSavedMatch *
new_at (const TaGame *game, const char *path)
{
  TaSavedMatch *self = g_new0 (TaSavedMatch, 1);

  self->game = game;
  self->file = ta_save_file_new (path, &format, self);
  return self;
}

TaSavedMatch *
ta_saved_match_new (TaStorage *storage, const TaGame *game, const char *folder, const char *name)
{
  g_autofree char *path = ta_storage_make_path (storage, folder, name);
  TaSavedMatch *self = new_at (game, path);

  ta_storage_share_file (storage, self->file,
                         (TaRecentLabel){ TA_RECENT_OPENED, game, _ (game->title) });
  return self;
}

TaSavedMatch *
ta_saved_match_new_recent (TaRecentLabel label)
{
  g_autofree char *path = ta_storage_make_recent_path (ta_storage_home (), label);
  TaSavedMatch *self = new_at (label.game, path);

  self->is_recent = TRUE;
  ta_storage_watch_file (ta_storage_home (), self->file);
  return self;
}

TaSaveFile *
ta_saved_match_get_file (TaSavedMatch *self)
{
  return self->file;
}

static void
stop_following (TaSavedMatch *self)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self->file);
}

gboolean
ta_saved_match_follow (TaSavedMatch *self, TaSession *session)
{
  if (session == self->session)
    return FALSE;
  stop_following (self);
  g_set_object (&self->session, session);
  g_signal_connect_swapped (session, "match-changed", G_CALLBACK (ta_save_file_touch), self->file);
  return TRUE;
}

void
ta_saved_match_free (TaSavedMatch *self)
{
  stop_following (self);
  ta_save_file_flush (self->file);
  /* The disk is full. An entry of Recent Work waits for room, even after its page has gone. */
  if (self->is_recent && !ta_save_file_is_saved (self->file))
    ta_keep_replaced_match (ta_storage_home (), ta_session_get_match (self->session));
  ta_save_file_close (self->file);
  g_clear_object (&self->session);
  g_free (self);
}

gboolean
ta_match_is_worth_keeping (const TaMatch *match)
{
  guint length = ta_match_get_length (match);

  for (int seat = 0; seat < ta_match_count_players (match); seat++)
    if (ta_match_find_movers (match, seat, length).person)
      return TRUE;
  return length > 0 && !ta_match_is_over (match) && !ta_match_is_capped (match);
}

typedef struct {
  TaStorage *storage;
  TaRecentLabel label; /* It owns the title. */
  TaMatch *match;
  GBytes *unwritten; /* After a failure. */
} Replaced;

static void
keep_in_thread (gpointer data)
{
  Replaced *replaced = data;
  char *text = ta_match_to_local_text (replaced->match);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (!ta_storage_try_to_keep (replaced->storage, replaced->label, bytes))
    replaced->unwritten = g_steal_pointer (&bytes);
}

/* After a failure the storage tells the person, and goes on trying. */
static void
end_keeping (gpointer data)
{
  g_autofree Replaced *replaced = data;

  if (replaced->unwritten != NULL)
    ta_storage_keep (replaced->storage, replaced->label, replaced->unwritten);
  g_free ((char *) replaced->label.title);
  ta_match_free (replaced->match);
}

static void
keep_long_match (TaStorage *storage, TaRecentLabel label, const TaMatch *match)
{
  Replaced *replaced = g_new (Replaced, 1);

  *replaced = (Replaced){ storage, label, ta_match_copy (match) };
  replaced->label.title = g_strdup (label.title);
  ta_long_write_start (keep_in_thread, end_keeping, replaced);
}

void
ta_keep_replaced_match (TaStorage *storage, const TaMatch *match)
{
  const TaGame *game = ta_match_get_game (match);
  guint length = ta_match_get_length (match);
  g_autofree char *moves = ta_format_number (length);
  /* Translators: the first %s is a game, such as Memory */
  g_autofree char *title =
      g_strdup_printf (ngettext ("%s: %s move", "%s: %s moves", length), _ (game->title), moves);
  TaRecentLabel label = { TA_RECENT_GAME, game, title };

  if (!ta_match_is_worth_keeping (match))
    return;
  if (length > MOST_QUICK_MOVES)
    keep_long_match (storage, label, match);
  else
    ta_storage_keep_text (storage, label, ta_match_to_local_text (match));
}

#include "app/store/storage.h"

#include <glib/gi18n.h>

#include "app/store/long-writes.h"
#include "app/store/preferences.h"

struct _TaStorage {
  GObject parent_instance;
  char *folder; /* NULL for nowhere. */
};

G_DEFINE_FINAL_TYPE (TaStorage, ta_storage, G_TYPE_OBJECT)

static guint trouble_signal;
static guint closing_signal;

TaStorage *
ta_storage_home (void)
{
  static TaStorage *home;

  if (home == NULL) {
    home = g_object_new (TA_TYPE_STORAGE, NULL);
    home->folder = g_build_filename (g_get_user_data_dir (), "thinkaloud", NULL);
  }
  return home;
}

TaStorage *
ta_storage_nowhere (void)
{
  static TaStorage *nowhere;

  if (nowhere == NULL)
    nowhere = g_object_new (TA_TYPE_STORAGE, NULL);
  return nowhere;
}

GSettings *
ta_storage_open_settings (TaStorage *self, const TaGame *game)
{
  return self->folder != NULL ? ta_preferences_for_game (game) : ta_preferences_for_nothing (game);
}

TaPlayer *
ta_storage_open_player (TaStorage *self, const TaGame *game, const TaAgent *agent)
{
  return self->folder != NULL ? ta_preferences_load_player (game, agent)
                              : ta_player_new (agent, TA_DEFAULTS_PLAY);
}

char *
ta_storage_make_path (TaStorage *self, const char *folder, const char *name)
{
  return self->folder != NULL ? g_build_filename (self->folder, folder, name, NULL) : NULL;
}

char *
ta_storage_make_recent_path (TaStorage *self, TaRecentLabel label)
{
  return self->folder != NULL ? ta_recent_make_path (self->folder, label, NULL) : NULL;
}

static void
on_trouble (TaStorage *self, const char *sentence)
{
  g_signal_emit (self, trouble_signal, 0, sentence);
}

void
ta_storage_watch_file (TaStorage *self, TaSaveFile *file)
{
  g_signal_connect_swapped (file, "trouble", G_CALLBACK (on_trouble), self);
  g_signal_connect_object (self, "closing", G_CALLBACK (ta_save_file_flush), file,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
ta_storage_share_file (TaStorage *self, TaSaveFile *file, TaRecentLabel label)
{
  /* Translators: %s is a game, a lesson or the Lab */
  g_autofree char *title = g_strdup_printf (_ ("%s, in a second window"), label.title);
  g_autofree char *spare =
      ta_storage_make_recent_path (self, (TaRecentLabel){ label.kind, label.game, title });

  ta_save_file_set_spare_path (file, spare);
  ta_storage_watch_file (self, file);
}

static gpointer
share_bytes (gpointer bytes)
{
  return g_bytes_ref (bytes);
}

static void
close_entry (TaSaveFile *file)
{
  g_signal_handlers_disconnect_by_func (file, close_entry, NULL);
  ta_save_file_close (file);
}

/* The file lives until it has been saved, so an entry that meets a full disk waits for room. */
void
ta_storage_keep (TaStorage *self, TaRecentLabel label, GBytes *bytes)
{
  static const TaSaveFormat format = { NULL, share_bytes, NULL, (GDestroyNotify) g_bytes_unref };
  g_autoptr (GBytes) taken = bytes;
  g_autofree char *path = NULL;
  TaSaveFile *file;

  if (self->folder == NULL)
    return;
  path = ta_recent_make_path (self->folder, label, bytes);
  file = ta_save_file_new (path, &format, bytes);
  g_object_set_data_full (G_OBJECT (file), "ta-bytes", g_steal_pointer (&taken),
                          (GDestroyNotify) g_bytes_unref);
  ta_storage_watch_file (self, file);
  g_signal_connect (file, "saved", G_CALLBACK (close_entry), NULL);
  ta_save_file_touch (file);
  ta_save_file_flush (file);
}

void
ta_storage_keep_text (TaStorage *self, TaRecentLabel label, char *text)
{
  ta_storage_keep (self, label, g_bytes_new_take (text, strlen (text)));
}

gboolean
ta_storage_try_to_keep (TaStorage *self, TaRecentLabel label, GBytes *bytes)
{
  g_autofree char *path =
      self->folder != NULL ? ta_recent_make_path (self->folder, label, bytes) : NULL;

  return path == NULL ||
         ta_replace_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

GPtrArray *
ta_storage_list_recent (void)
{
  return ta_recent_list (ta_storage_home ()->folder);
}

void
ta_storage_close (TaStorage *self)
{
  g_signal_emit (self, closing_signal, 0);
  ta_long_writes_finish ();
}

static void
ta_storage_class_init (TaStorageClass *klass)
{
  trouble_signal = g_signal_new ("trouble", TA_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  closing_signal = g_signal_new ("closing", TA_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ta_storage_init (TaStorage *self)
{
}

#include "util/save-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "util/error.h"

#define DELAY_MILLISECONDS 250
#define RETRY_MILLISECONDS 2000
/* A long game is saved less often, so that saving never takes more than a fifth of a core. */
#define REST_PER_WORK 4

struct _TaSaveFile {
  GObject parent_instance;
  char *path;
  char *spare_path;
  const TaSaveFormat *format;
  gpointer owner;

  gboolean dirty;
  gboolean hands_off;
  guint delay_source;
  guint writes_under_way;
  guint64 newest_snapshot;
  gint64 write_began;
  gint64 write_milliseconds;

  GMutex lock; /* Held while writing; guards the fields below. */
  guint64 newest_written;
  char *checksum; /* Of what this program last read or wrote. NULL if there was no file. */
  int uses_spare; /* Atomic, so that it can be read during a write. */
};

G_DEFINE_FINAL_TYPE (TaSaveFile, ta_save_file, G_TYPE_OBJECT)

static guint saved_signal;
static guint trouble_signal;

typedef struct {
  gpointer snapshot;
  GDestroyNotify free_snapshot;
  guint64 number;
} Write;

static void
report (TaSaveFile *self, char *sentence)
{
  g_signal_emit (self, trouble_signal, 0, sentence);
  g_free (sentence);
}

/* The new path, or NULL. */
static char *
set_aside (const char *path)
{
  for (int number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf ("%s.damaged-%d", path, number);

    if (!g_file_test (aside, G_FILE_TEST_EXISTS))
      return g_rename (path, aside) == 0 ? g_steal_pointer (&aside) : NULL;
  }
}

static void
remember_contents (TaSaveFile *self, GBytes *bytes)
{
  g_free (self->checksum);
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

gpointer
ta_save_file_load (TaSaveFile *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *aside = NULL;
  gpointer loaded;

  if (self->hands_off)
    return NULL;
  ta_sweep_drafts (self->path);
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return NULL;
  bytes = ta_load_file (self->path, &error);
  loaded = bytes != NULL ? self->format->parse (bytes, self->owner, &error) : NULL;
  if (loaded != NULL) {
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

    remember_contents (self, bytes);
    return loaded;
  }

  if (!g_error_matches (error, TA_ERROR, TA_ERROR_TOO_NEW))
    aside = set_aside (self->path);
  self->hands_off = aside == NULL;
  if (aside != NULL)
    /* Translators: the first is a sentence with the cause, the second a file's path */
    report (self,
            g_strdup_printf (_ ("A saved file could not be read. %s. It was set aside as %s."),
                             error->message, aside));
  else
    report (self, g_strdup_printf (_ ("A saved file could not be read. %s. %s is left as it is, so "
                                      "what you play now is not saved."),
                                   error->message, self->path));
  return NULL;
}

static Write *
take_snapshot (TaSaveFile *self)
{
  Write *write = g_new (Write, 1);

  *write = (Write){ self->format->snapshot (self->owner), self->format->free_snapshot,
                    ++self->newest_snapshot };
  self->dirty = FALSE;
  return write;
}

static void
free_write (gpointer data)
{
  Write *write = data;

  write->free_snapshot (write->snapshot);
  g_free (write);
}

/* By its contents, since times and file numbers cannot be relied on over a network. */
static gboolean
was_changed_by_another (TaSaveFile *self, GBytes *next)
{
  g_autoptr (GBytes) found = ta_load_file (self->path, NULL);
  g_autofree char *checksum =
      found != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, found) : NULL;

  return found != NULL && g_strcmp0 (checksum, self->checksum) != 0 && !g_bytes_equal (found, next);
}

static GBytes *
print (TaSaveFile *self, gpointer snapshot)
{
  char *text;

  if (self->format->print == NULL)
    return g_bytes_ref (snapshot);
  text = self->format->print (snapshot);
  return g_bytes_new_take (text, strlen (text));
}

static gboolean
write_now (TaSaveFile *self, const Write *write, GError **error)
{
  g_autoptr (GBytes) bytes = print (self, write->snapshot);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* A flush may have overtaken this write. */
  if (write->number < self->newest_written)
    return TRUE;
  self->newest_written = write->number;
  if (self->spare_path != NULL && !g_atomic_int_get (&self->uses_spare))
    g_atomic_int_set (&self->uses_spare, was_changed_by_another (self, bytes));
  if (!ta_replace_file (ta_save_file_get_path (self), g_bytes_get_data (bytes, NULL),
                        g_bytes_get_size (bytes), error))
    return FALSE;
  remember_contents (self, bytes);
  return TRUE;
}

static void
write_in_thread (GTask *task, gpointer self, gpointer write, GCancellable *unused)
{
  GError *error = NULL;

  if (write_now (self, write, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean on_delay_over (gpointer data);

static void
schedule (TaSaveFile *self, gint64 milliseconds)
{
  if (self->dirty && !self->hands_off && self->delay_source == 0 && self->writes_under_way == 0)
    self->delay_source = g_timeout_add (
        (guint) MAX (milliseconds, REST_PER_WORK * self->write_milliseconds), on_delay_over, self);
}

/* `error` is NULL if the write succeeded. */
static void
after_write (TaSaveFile *self, const GError *error)
{
  static gboolean told_of_spare; /* Once is enough, however many files it hits. */

  if (error != NULL)
    g_debug ("A save failed: %s", error->message);
  self->dirty |= error != NULL;
  schedule (self, error != NULL ? RETRY_MILLISECONDS : DELAY_MILLISECONDS);
  if (error != NULL && ta_disk_trouble_is_news (error))
    report (self, g_strdup_printf (_ ("Saving failed, but you can play on. %s."), error->message));
  if (error == NULL && g_atomic_int_get (&self->uses_spare) && !told_of_spare) {
    told_of_spare = TRUE;
    report (self, g_strdup (_ ("Think Aloud is also open somewhere else, and has saved its work "
                               "first. What you do here is kept too, under Recent Work.")));
  }
  if (!self->dirty)
    g_signal_emit (self, saved_signal, 0);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer unused)
{
  TaSaveFile *self = TA_SAVE_FILE (object);
  g_autoptr (GError) error = NULL;

  self->writes_under_way--;
  self->write_milliseconds =
      (g_get_monotonic_time () - self->write_began) / G_TIME_SPAN_MILLISECOND;
  g_task_propagate_boolean (G_TASK (result), &error);
  after_write (self, error);
}

static gboolean
on_delay_over (gpointer data)
{
  TaSaveFile *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->delay_source = 0;
  self->writes_under_way++;
  self->write_began = g_get_monotonic_time ();
  g_task_set_task_data (task, take_snapshot (self), free_write);
  g_task_run_in_thread (task, write_in_thread);
  return G_SOURCE_REMOVE;
}

void
ta_save_file_touch (TaSaveFile *self)
{
  self->dirty = TRUE;
  schedule (self, DELAY_MILLISECONDS);
}

void
ta_save_file_flush (TaSaveFile *self)
{
  g_autoptr (GError) error = NULL;
  Write *write;

  g_clear_handle_id (&self->delay_source, g_source_remove);
  /* A write under way would die with the process, or may fail, so it is done again. */
  if (self->hands_off || ta_save_file_is_saved (self))
    return;
  write = take_snapshot (self);
  write_now (self, write, &error);
  free_write (write);
  after_write (self, error);
}

gboolean
ta_save_file_is_saved (TaSaveFile *self)
{
  return !self->dirty && self->writes_under_way == 0;
}

void
ta_save_file_close (TaSaveFile *self)
{
  ta_save_file_flush (self);
  self->hands_off = TRUE;
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_object_unref (self);
}

void
ta_save_file_set_spare_path (TaSaveFile *self, const char *path)
{
  g_assert (self->spare_path == NULL);
  self->spare_path = g_strdup (path);
}

const char *
ta_save_file_get_path (TaSaveFile *self)
{
  return g_atomic_int_get (&self->uses_spare) ? self->spare_path : self->path;
}

static void
ta_save_file_finalize (GObject *object)
{
  TaSaveFile *self = TA_SAVE_FILE (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_mutex_clear (&self->lock);
  g_free (self->path);
  g_free (self->spare_path);
  g_free (self->checksum);
  G_OBJECT_CLASS (ta_save_file_parent_class)->finalize (object);
}

static void
ta_save_file_class_init (TaSaveFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_save_file_finalize;
  saved_signal = g_signal_new ("saved", TA_TYPE_SAVE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TA_TYPE_SAVE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ta_save_file_init (TaSaveFile *self)
{
  g_mutex_init (&self->lock);
}

TaSaveFile *
ta_save_file_new (const char *path, const TaSaveFormat *format, gpointer owner)
{
  TaSaveFile *self = g_object_new (TA_TYPE_SAVE_FILE, NULL);

  self->path = g_strdup (path);
  self->hands_off = path == NULL;
  self->format = format;
  self->owner = owner;
  return self;
}

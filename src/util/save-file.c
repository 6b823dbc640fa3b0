#include "util/save-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "util/error.h"
#include "util/priority.h"

#define DELAY_MILLISECONDS 250
#define RETRY_MILLISECONDS 2000
/* A long game is saved less often, so that saving never takes more than a fifth of a core. */
#define REST_PER_WORK 4

/* What came of reading the file. */
typedef struct {
  gpointer loaded;
  char *checksum;
  GError *error;
} Reading;

struct _TaSaveFile {
  GObject parent_instance;
  char *path;
  char *spare_path;
  const TaSaveFormat *format;
  gpointer owner;

  GThread *reader;
  GCancellable *stop_reading;
  GSource *read_source; /* The reader attaches it when it is done. */
  gboolean has_read;

  gboolean dirty;
  gboolean hands_off;
  guint delay_source;
  guint writes_under_way;
  guint64 newest_snapshot;
  guint64 newest_flushed;
  gint64 write_began;
  gint64 write_milliseconds;

  GMutex lock; /* Held while writing; guards the fields below. */
  guint64 newest_written;
  char *checksum; /* Of what this program last read or wrote. NULL if there was no file. */
  int uses_spare; /* Atomic, so that it can be read during a write. */
};

G_DEFINE_FINAL_TYPE (TaSaveFile, ta_save_file, G_TYPE_OBJECT)

static guint read_signal;
static guint saved_signal;
static guint trouble_signal;

typedef struct {
  const TaSaveFormat *format;
  gpointer snapshot;
  guint64 number;
  char *checksum; /* Of what was written. */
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

/* Of the whole file, which it leaves at its start. NULL if it cannot be read. */
static char *
compute_checksum (FILE *file)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  guchar chunk[BUFSIZ];

  if (file == NULL || ferror (file) || fseek (file, 0, SEEK_SET) != 0)
    return NULL;
  while (!feof (file) && !ferror (file))
    g_checksum_update (sum, chunk, (gssize) fread (chunk, 1, sizeof chunk, file));
  if (ferror (file) || fseek (file, 0, SEEK_SET) != 0)
    return NULL;
  return g_strdup (g_checksum_get_string (sum));
}

static gpointer
read_file (gpointer data)
{
  TaSaveFile *self = data;
  Reading *reading = g_new0 (Reading, 1);
  g_autoptr (FILE) file = ta_open_stream (self->path, &reading->error);
  g_autoptr (GBytes) bytes = NULL;

  reading->checksum = compute_checksum (file);
  if (file != NULL && ferror (file))
    ta_fail (&reading->error, "%s: %s", self->path, g_strerror (errno));
  else if (file != NULL && self->format->read != NULL)
    reading->loaded = self->format->read (file, self->owner, self->stop_reading, &reading->error);
  else if (file != NULL && (bytes = ta_read_to_end (file, self->path, &reading->error)) != NULL)
    reading->loaded = self->format->parse (bytes, self->owner, &reading->error);
  if (self->read_source != NULL)
    g_source_attach (self->read_source, NULL);
  return reading;
}

static gboolean
on_read (gpointer data)
{
  TaSaveFile *self = data;

  self->has_read = TRUE;
  g_signal_emit (self, read_signal, 0);
  return G_SOURCE_REMOVE;
}

gboolean
ta_save_file_read_ahead (TaSaveFile *self)
{
  GStatBuf status;

  if (self->reader != NULL)
    return self->has_read;
  if (self->hands_off || g_stat (self->path, &status) != 0 || status.st_size <= TA_MOST_QUICK_BYTES)
    return TRUE;
  self->has_read = FALSE;
  self->read_source = g_idle_source_new ();
  g_source_set_callback (self->read_source, on_read, self, NULL);
  self->reader = g_thread_new ("reader", read_file, self);
  return FALSE;
}

static Reading *
join_reader (TaSaveFile *self)
{
  Reading *reading = g_thread_join (g_steal_pointer (&self->reader));

  g_source_destroy (self->read_source);
  g_clear_pointer (&self->read_source, g_source_unref);
  return reading;
}

gpointer
ta_save_file_load (TaSaveFile *self)
{
  g_autofree Reading *reading = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = NULL;

  if (self->hands_off)
    return NULL;
  ta_sweep_drafts (self->path);
  if (self->reader == NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return NULL;
  reading = self->reader != NULL ? join_reader (self) : read_file (self);
  if (reading->loaded != NULL) {
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

    g_free (self->checksum);
    self->checksum = reading->checksum;
    return reading->loaded;
  }

  g_free (reading->checksum);
  error = reading->error;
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

  *write = (Write){ self->format, self->format->snapshot (self->owner), ++self->newest_snapshot };
  self->dirty = FALSE;
  return write;
}

static void
free_write (gpointer data)
{
  Write *write = data;

  write->format->free_snapshot (write->snapshot);
  g_free (write->checksum);
  g_free (write);
}

static void
write_snapshot (FILE *file, gpointer data)
{
  Write *write = data;
  g_autofree char *text =
      write->format->print != NULL ? write->format->print (write->snapshot) : NULL;

  if (write->format->write != NULL)
    write->format->write (write->snapshot, file);
  else if (text != NULL)
    (void) fputs (text, file);
  else
    (void) fwrite (g_bytes_get_data (write->snapshot, NULL), 1, g_bytes_get_size (write->snapshot),
                   file);
  g_free (write->checksum);
  write->checksum = compute_checksum (file);
}

/* By its contents, since times and file numbers cannot be relied on over a network. */
static gboolean
was_changed_by_another (TaSaveFile *self, Write *next)
{
  g_autoptr (FILE) file = ta_open_stream (self->path, NULL);
  g_autofree char *found = compute_checksum (file);
  g_autoptr (FILE) scratch = NULL;

  if (found == NULL || g_strcmp0 (found, self->checksum) == 0)
    return FALSE;
  /* The other may have saved just what is to be saved here. */
  scratch = tmpfile ();
  if (scratch != NULL)
    write_snapshot (scratch, next);
  return g_strcmp0 (found, next->checksum) != 0;
}

static gboolean
write_now (TaSaveFile *self, Write *write, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* A flush may have overtaken this write. */
  if (write->number < self->newest_written)
    return TRUE;
  self->newest_written = write->number;
  if (self->spare_path != NULL && !g_atomic_int_get (&self->uses_spare))
    g_atomic_int_set (&self->uses_spare, was_changed_by_another (self, write));
  if (!ta_replace_file_with (ta_save_file_get_path (self), write_snapshot, write, error))
    return FALSE;
  g_free (self->checksum);
  self->checksum = g_steal_pointer (&write->checksum);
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
  ta_task_run_in_own_thread (task, write_in_thread);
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
  if (write_now (self, write, &error))
    self->newest_flushed = write->number;
  free_write (write);
  after_write (self, error);
}

gboolean
ta_save_file_is_saved (TaSaveFile *self)
{
  /* A write that a flush has overtaken no longer matters. */
  return !self->dirty &&
         (self->writes_under_way == 0 || self->newest_flushed == self->newest_snapshot);
}

/* Nobody has asked for what was read ahead, so the file stays as it is. */
static void
stop_reader (TaSaveFile *self)
{
  g_autofree Reading *reading = NULL;

  g_cancellable_cancel (self->stop_reading);
  reading = join_reader (self);
  if (reading->loaded != NULL)
    self->format->free_snapshot (reading->loaded);
  g_clear_error (&reading->error);
  g_free (reading->checksum);
}

void
ta_save_file_close (TaSaveFile *self)
{
  if (self->reader != NULL)
    stop_reader (self);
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
  g_object_unref (self->stop_reading);
  g_free (self->path);
  g_free (self->spare_path);
  g_free (self->checksum);
  G_OBJECT_CLASS (ta_save_file_parent_class)->finalize (object);
}

static void
ta_save_file_class_init (TaSaveFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_save_file_finalize;
  read_signal = g_signal_new ("read", TA_TYPE_SAVE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  saved_signal = g_signal_new ("saved", TA_TYPE_SAVE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TA_TYPE_SAVE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ta_save_file_init (TaSaveFile *self)
{
  g_mutex_init (&self->lock);
  self->stop_reading = g_cancellable_new ();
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

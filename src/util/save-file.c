#include "util/save-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "util/error.h"

#define DELAY_MILLISECONDS 250
/* A long game is saved less often, so that saving never takes more than a fifth of a core. */
#define REST_PER_WORK 4

struct _TaSaveFile {
  GObject parent_instance;
  char *path;
  const TaSaveFormat *format;
  gpointer owner;

  gboolean dirty;
  gboolean hands_off;
  gboolean has_failed;
  guint delay_source;
  guint writes_under_way;
  guint64 newest_snapshot;
  gint64 write_began;
  gint64 write_milliseconds;

  GMutex lock; /* Held while writing; guards the field below. */
  guint64 newest_written;
};

G_DEFINE_FINAL_TYPE (TaSaveFile, ta_save_file, G_TYPE_OBJECT)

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

gpointer
ta_save_file_load (TaSaveFile *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *aside = NULL;
  gpointer loaded;

  ta_sweep_drafts (self->path);
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return NULL;
  bytes = ta_load_file (self->path, &error);
  loaded = bytes != NULL ? self->format->parse (bytes, self->owner, &error) : NULL;
  if (loaded != NULL)
    return loaded;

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

static gboolean
write_now (TaSaveFile *self, const Write *write, GError **error)
{
  g_autofree char *text = self->format->print (write->snapshot);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* A flush may have overtaken this write. */
  if (write->number < self->newest_written)
    return TRUE;
  self->newest_written = write->number;
  return ta_replace_file (self->path, text, strlen (text), error);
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

static void
report_failure (TaSaveFile *self, const GError *error)
{
  if (ta_disk_trouble_is_news (error))
    report (self, g_strdup_printf (_ ("Saving failed, but you can play on. %s."), error->message));
  self->has_failed = TRUE;
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer unused)
{
  TaSaveFile *self = TA_SAVE_FILE (object);
  g_autoptr (GError) error = NULL;

  self->writes_under_way--;
  self->write_milliseconds =
      (g_get_monotonic_time () - self->write_began) / G_TIME_SPAN_MILLISECOND;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    report_failure (self, error);
  if (self->dirty)
    ta_save_file_touch (self);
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
  if (self->hands_off)
    return;
  self->dirty = TRUE;
  if (self->delay_source == 0 && self->writes_under_way == 0)
    self->delay_source =
        g_timeout_add ((guint) MAX (DELAY_MILLISECONDS, REST_PER_WORK * self->write_milliseconds),
                       on_delay_over, self);
}

void
ta_save_file_flush (TaSaveFile *self)
{
  g_autoptr (GError) error = NULL;
  Write *write;

  g_clear_handle_id (&self->delay_source, g_source_remove);
  /* A write under way would die with the process, or may have failed, so it is done again. */
  if (!self->dirty && self->writes_under_way == 0 && !self->has_failed)
    return;
  write = take_snapshot (self);
  if (!write_now (self, write, &error))
    report_failure (self, error);
  free_write (write);
}

static void
ta_save_file_finalize (GObject *object)
{
  TaSaveFile *self = TA_SAVE_FILE (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_mutex_clear (&self->lock);
  g_free (self->path);
  G_OBJECT_CLASS (ta_save_file_parent_class)->finalize (object);
}

static void
ta_save_file_class_init (TaSaveFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_save_file_finalize;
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
  self->format = format;
  self->owner = owner;
  return self;
}

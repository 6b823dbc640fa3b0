#include "lab/training.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/save-file.h"

struct _TaTraining {
  GObject parent_instance;
  const TaNetworkShape *shape;
  char *path;
  gboolean may_save;
  gboolean is_saved;
  TaTrainer *trainer; /* The thread's own while there is one. */
  GThread *thread;
  GSource *done;
  int stopping; /* Atomic. */

  GMutex lock; /* Guards the fields below. */
  TaTrainingRecord record;
  TaSampleGame sample;
};

G_DEFINE_FINAL_TYPE (TaTraining, ta_training, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

static GError *
save (TaTraining *self)
{
  g_autoptr (GBytes) bytes = ta_trainer_to_bytes (self->trainer);
  GError *error = NULL;

  if (!self->may_save)
    ta_fail (&error, _ ("The file %s could not be read, so it is left as it is"), self->path);
  else if (ta_replace_file (self->path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            &error))
    ta_network_forget_files ();
  return error;
}

/* Returns the error of saving, if any. */
static gpointer
train (gpointer data)
{
  TaTraining *self = data;
  gboolean wants_sample = TRUE;
  GError *error;

  while (!g_atomic_int_get (&self->stopping)) {
    TaSampleGame sample = { wants_sample ? g_array_new (FALSE, FALSE, sizeof (TaPosition)) : NULL };

    ta_trainer_play (self->trainer, 1, wants_sample ? &sample : NULL);
    g_mutex_lock (&self->lock);
    self->record = *ta_trainer_get_record (self->trainer);
    if (wants_sample) {
      g_clear_pointer (&self->sample.positions, g_array_unref);
      self->sample = sample;
    }
    wants_sample = self->sample.positions == NULL;
    g_mutex_unlock (&self->lock);
  }
  error = save (self);
  g_source_set_ready_time (self->done, 0);
  return error;
}

/* Takes the error. */
static void
report (TaTraining *self, GError *error)
{
  g_autofree char *sentence = NULL;

  self->is_saved = error == NULL;
  if (error != NULL && ta_disk_trouble_is_news (error)) {
    sentence = g_strdup_printf (_ ("The network could not be saved. %s."), error->message);
    g_signal_emit (self, trouble_signal, 0, sentence);
  }
  g_clear_error (&error);
}

static gboolean
on_done (gpointer data)
{
  TaTraining *self = data;

  report (self, g_thread_join (g_steal_pointer (&self->thread)));
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_once (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

static void
launch (TaTraining *self, gboolean only_to_save)
{
  g_atomic_int_set (&self->stopping, only_to_save);
  self->thread = g_thread_new ("training", train, self);
  g_signal_emit (self, changed_signal, 0);
}

void
ta_training_start (TaTraining *self)
{
  if (self->thread == NULL)
    launch (self, FALSE);
}

void
ta_training_stop (TaTraining *self)
{
  g_atomic_int_set (&self->stopping, TRUE);
}

gboolean
ta_training_is_running (TaTraining *self)
{
  return self->thread != NULL;
}

gboolean
ta_training_is_saved (TaTraining *self)
{
  return self->thread == NULL && self->is_saved;
}

void
ta_training_finish (TaTraining *self)
{
  g_autoptr (GError) error = NULL;

  ta_training_stop (self);
  if (self->thread != NULL)
    error = g_thread_join (g_steal_pointer (&self->thread));
  g_source_set_ready_time (self->done, -1);
  if (error != NULL)
    g_printerr ("%s\n", error->message);
}

GBytes *
ta_training_to_bytes (TaTraining *self)
{
  g_assert (self->thread == NULL);
  return ta_trainer_to_bytes (self->trainer);
}

TaTrainer *
ta_training_swap (TaTraining *self, TaTrainer *trainer)
{
  TaTrainer *old = self->trainer;

  ta_training_finish (self);
  self->trainer = trainer;
  self->record = *ta_trainer_get_record (trainer);
  g_clear_pointer (&self->sample.positions, g_array_unref);
  launch (self, TRUE);
  return old;
}

TaTrainingRecord
ta_training_get_record (TaTraining *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->record;
}

gboolean
ta_training_take_sample (TaTraining *self, TaSampleGame *sample)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->sample.positions == NULL)
    return FALSE;
  g_clear_pointer (&sample->positions, g_array_unref);
  *sample = self->sample;
  self->sample.positions = NULL;
  return TRUE;
}

const char *
ta_training_get_path (TaTraining *self)
{
  return self->path;
}

static gpointer
parse (GBytes *bytes, gpointer self, GError **error)
{
  return ta_trainer_new_from_bytes (TA_TRAINING (self)->shape, bytes, error);
}

static void
on_trouble (TaTraining *self, const char *sentence)
{
  g_signal_emit (self, trouble_signal, 0, sentence);
}

void
ta_training_load (TaTraining *self)
{
  static const TaSaveFormat format = { parse };
  g_autoptr (TaSaveFile) file = ta_save_file_new (self->path, &format, self);

  g_signal_connect_swapped (file, "trouble", G_CALLBACK (on_trouble), self);
  self->trainer = ta_save_file_load (file);
  /* What could be neither read nor set aside is left alone. */
  self->may_save = self->trainer != NULL || !g_file_test (self->path, G_FILE_TEST_EXISTS);
  self->is_saved = self->trainer != NULL;
  if (self->trainer == NULL)
    self->trainer = ta_trainer_new (self->shape);
  self->record = *ta_trainer_get_record (self->trainer);
}

static void
ta_training_finalize (GObject *object)
{
  TaTraining *self = TA_TRAINING (object);

  ta_training_finish (self);
  g_source_destroy (self->done);
  g_source_unref (self->done);
  g_clear_pointer (&self->trainer, ta_trainer_free);
  g_clear_pointer (&self->sample.positions, g_array_unref);
  g_mutex_clear (&self->lock);
  g_free (self->path);
  G_OBJECT_CLASS (ta_training_parent_class)->finalize (object);
}

static void
ta_training_class_init (TaTrainingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_training_finalize;
  changed_signal = g_signal_new ("changed", TA_TYPE_TRAINING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TA_TYPE_TRAINING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ta_training_init (TaTraining *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch_once };

  g_mutex_init (&self->lock);
  self->done = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->done, on_done, self, NULL);
  g_source_attach (self->done, NULL);
}

TaTraining *
ta_training_new (const TaNetworkShape *shape, const char *path)
{
  TaTraining *self = g_object_new (TA_TYPE_TRAINING, NULL);

  self->shape = shape;
  self->path = g_strdup (path);
  return self;
}

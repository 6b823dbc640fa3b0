#include "lab/training.h"

#include "util/priority.h"

/* The time between saves doubles up to the longest, so a short training is not lost either. */
#define FIRST_SAVE_SECONDS 2
#define LONGEST_SAVE_SECONDS 30

struct _TaTraining {
  GObject parent_instance;
  const TaNetworkShape *shape;
  TaSaveFile *file;
  TaTrainer *trainer; /* The thread's own while there is one. */
  GThread *thread;
  gboolean only_saves; /* That thread plays no game. */
  GSource *wake_up;
  int stopping; /* Atomic. */

  GMutex lock; /* Guards the fields below. */
  TaTrainingRecord record;
  TaSampleGame sample;
  GBytes *checkpoint; /* What the file is to hold. */
  gboolean has_stopped;
};

G_DEFINE_FINAL_TYPE (TaTraining, ta_training, G_TYPE_OBJECT)

static guint changed_signal;

static void
make_checkpoint (TaTraining *self, gboolean is_last)
{
  GBytes *bytes = ta_trainer_to_bytes (self->trainer);

  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->checkpoint, g_bytes_unref);
  self->checkpoint = bytes;
  self->has_stopped = is_last;
  g_mutex_unlock (&self->lock);
  g_source_set_ready_time (self->wake_up, 0);
}

static gpointer
train (gpointer data)
{
  TaTraining *self = data;
  g_autoptr (GTimer) unsaved = g_timer_new ();
  double save_seconds = FIRST_SAVE_SECONDS;
  gboolean wants_sample = TRUE;

  ta_thread_give_way ();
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
    if (g_timer_elapsed (unsaved, NULL) >= save_seconds) {
      make_checkpoint (self, FALSE);
      save_seconds = MIN (2 * save_seconds, LONGEST_SAVE_SECONDS);
      g_timer_start (unsaved);
    }
  }
  make_checkpoint (self, TRUE);
  return NULL;
}

static gboolean
on_checkpoint (gpointer data)
{
  TaTraining *self = data;
  gboolean has_stopped;

  g_mutex_lock (&self->lock);
  has_stopped = self->has_stopped;
  g_mutex_unlock (&self->lock);
  if (has_stopped) {
    ta_training_finish (self);
    g_signal_emit (self, changed_signal, 0);
  } else {
    ta_save_file_touch (self->file);
  }
  return G_SOURCE_CONTINUE;
}

static void
on_saved (TaTraining *self)
{
  ta_network_forget_files ();
  if (self->thread == NULL)
    g_signal_emit (self, changed_signal, 0);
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
  self->only_saves = only_to_save;
  g_atomic_int_set (&self->stopping, only_to_save);
  self->thread = g_thread_new ("training", train, self);
  g_signal_emit (self, changed_signal, 0);
}

void
ta_training_start (TaTraining *self)
{
  if (ta_training_is_running (self))
    return;
  ta_training_finish (self);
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
  return self->thread != NULL && !self->only_saves;
}

gboolean
ta_training_is_busy (TaTraining *self)
{
  return self->thread != NULL;
}

gboolean
ta_training_is_saved (TaTraining *self)
{
  return self->thread == NULL && ta_save_file_is_saved (self->file);
}

void
ta_training_finish (TaTraining *self)
{
  if (self->thread == NULL)
    return;
  ta_training_stop (self);
  g_thread_join (self->thread);
  g_source_set_ready_time (self->wake_up, -1);
  ta_save_file_touch (self->file);
  ta_save_file_flush (self->file);
  self->thread = NULL;
}

GBytes *
ta_training_to_bytes (TaTraining *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->checkpoint != NULL ? g_bytes_ref (self->checkpoint) : NULL;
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
  return ta_save_file_get_path (self->file);
}

TaSaveFile *
ta_training_get_file (TaTraining *self)
{
  return self->file;
}

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  TaTraining *self = owner;
  TaTrainer *trainer = ta_trainer_new_from_bytes (self->shape, bytes, error);

  if (trainer != NULL)
    self->checkpoint = g_bytes_ref (bytes);
  return trainer;
}

static gpointer
snapshot (gpointer self)
{
  return ta_training_to_bytes (self);
}

static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };

void
ta_training_load (TaTraining *self)
{
  self->trainer = ta_save_file_load (self->file);
  if (self->trainer == NULL)
    self->trainer = ta_trainer_new (self->shape);
  self->record = *ta_trainer_get_record (self->trainer);
}

static void
ta_training_finalize (GObject *object)
{
  TaTraining *self = TA_TRAINING (object);

  ta_training_finish (self);
  ta_save_file_close (self->file);
  g_source_destroy (self->wake_up);
  g_source_unref (self->wake_up);
  g_clear_pointer (&self->trainer, ta_trainer_free);
  g_clear_pointer (&self->sample.positions, g_array_unref);
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->checkpoint, g_bytes_unref);
  G_OBJECT_CLASS (ta_training_parent_class)->finalize (object);
}

static void
ta_training_class_init (TaTrainingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_training_finalize;
  changed_signal = g_signal_new ("changed", TA_TYPE_TRAINING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ta_training_init (TaTraining *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch_once };

  g_mutex_init (&self->lock);
  self->wake_up = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->wake_up, on_checkpoint, self, NULL);
  g_source_attach (self->wake_up, NULL);
}

TaTraining *
ta_training_new (const TaNetworkShape *shape, const char *path)
{
  TaTraining *self = g_object_new (TA_TYPE_TRAINING, NULL);

  self->shape = shape;
  self->file = ta_save_file_new (path, &format, self);
  g_signal_connect_object (self->file, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  return self;
}

#include "app/store/long-writes.h"

#define WRITE_KEY "ta-long-write"

static GMutex lock;
static GCond ended;
static guint under_way;

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc write = g_object_get_data (G_OBJECT (task), WRITE_KEY);

  write (task, source, data, cancellable);
  g_mutex_lock (&lock);
  under_way--;
  g_cond_broadcast (&ended);
  g_mutex_unlock (&lock);
}

void
ta_long_write_start (GTask *task, GTaskThreadFunc write)
{
  g_mutex_lock (&lock);
  under_way++;
  g_mutex_unlock (&lock);
  g_object_set_data (G_OBJECT (task), WRITE_KEY, write);
  g_task_run_in_thread (task, run);
}

void
ta_long_writes_wait (void)
{
  g_mutex_lock (&lock);
  while (under_way > 0)
    g_cond_wait (&ended, &lock);
  g_mutex_unlock (&lock);
}

#include "app/store/long-writes.h"

typedef struct {
  TaLongWriteStep write;
  TaLongWriteStep end;
  gpointer data;
} LongWrite;

static GMutex lock;
static GCond one_is_written;
static guint under_way;
static GSList *written; /* Those that wait for their `end`. */

static void
end_written (gpointer unused)
{
  GSList *due;

  g_mutex_lock (&lock);
  due = g_steal_pointer (&written);
  g_mutex_unlock (&lock);
  for (const GSList *item = due; item != NULL; item = item->next) {
    const LongWrite *self = item->data;

    self->end (self->data);
  }
  g_slist_free_full (due, g_free);
}

static gpointer
run (gpointer data)
{
  LongWrite *self = data;

  self->write (self->data);
  g_mutex_lock (&lock);
  written = g_slist_append (written, self);
  g_idle_add_once (end_written, NULL);
  under_way--;
  g_cond_broadcast (&one_is_written);
  g_mutex_unlock (&lock);
  return NULL;
}

void
ta_long_write_start (TaLongWriteStep write, TaLongWriteStep end, gpointer data)
{
  LongWrite *self = g_new (LongWrite, 1);

  *self = (LongWrite){ write, end, data };
  g_mutex_lock (&lock);
  under_way++;
  g_mutex_unlock (&lock);
  g_thread_unref (g_thread_new ("long write", run, self));
}

void
ta_long_writes_wait (void)
{
  g_mutex_lock (&lock);
  while (under_way > 0)
    g_cond_wait (&one_is_written, &lock);
  g_mutex_unlock (&lock);
}

void
ta_long_writes_finish (void)
{
  ta_long_writes_wait ();
  end_written (NULL);
}

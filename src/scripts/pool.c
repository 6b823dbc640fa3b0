#include "scripts/pool.h"

#define SECONDS_TO_WAIT 30

typedef struct {
  const TaScript *script;
  TaProcess *process;
  gint64 since;
} Waiting;

static GMutex lock;
static GQueue queue; /* The newest first. */

static void
end (Waiting *waiting)
{
  ta_process_free (waiting->process);
  g_free (waiting);
}

/* Takes out the oldest, if it is one too many or has waited too long. */
static Waiting *
take_surplus (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const Waiting *oldest = g_queue_peek_tail (&queue);
  static guint room;

  if (room == 0)
    room = 4 + 2 * g_get_num_processors ();
  if (oldest == NULL ||
      (queue.length <= room &&
       g_get_monotonic_time () < oldest->since + SECONDS_TO_WAIT * G_TIME_SPAN_SECOND))
    return NULL;
  return g_queue_pop_tail (&queue);
}

static void
end_surplus (void)
{
  for (Waiting *waiting; (waiting = take_surplus ()) != NULL;)
    end (waiting);
}

static gpointer
sweep_for_ever (gpointer unused)
{
  for (;;) {
    g_usleep (SECONDS_TO_WAIT * G_USEC_PER_SEC / 2);
    end_surplus ();
  }
  return NULL;
}

static gpointer
start_sweeping (gpointer unused)
{
  return g_thread_new ("scripts", sweep_for_ever, NULL);
}

/* NULL if none is waiting. */
static TaProcess *
take (const TaScript *script)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (GList *link = queue.head; link != NULL; link = link->next) {
    if (((Waiting *) link->data)->script == script) {
      g_autofree Waiting *waiting = link->data;

      g_queue_delete_link (&queue, link);
      return waiting->process;
    }
  }
  return NULL;
}

void
ta_pool_add (const TaScript *script, TaProcess *process)
{
  static GOnce sweeper = G_ONCE_INIT;
  Waiting waiting = { script, process, g_get_monotonic_time () };

  g_once (&sweeper, start_sweeping, NULL);
  g_mutex_lock (&lock);
  g_queue_push_head (&queue, g_memdup2 (&waiting, sizeof waiting));
  g_mutex_unlock (&lock);
  end_surplus ();
}

void
ta_pool_end_all (const TaScript *script)
{
  for (TaProcess *process; (process = take (script)) != NULL;)
    ta_process_free (process);
}

GBytes *
ta_pool_ask (const TaScript *script, TaMessageKind kind, const GByteArray *request,
             TaProcessServe serve, gpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaProcess) process = take (script);
  GBytes *answer;

  if (process == NULL)
    process = ta_process_new (script->game.id, script->agent.source, script->time_limit, NULL,
                              cancellable, error);
  if (process == NULL)
    return NULL;
  answer = ta_process_ask (process, kind, request, serve, data, cancellable, error);
  if (answer != NULL)
    ta_pool_add (script, g_steal_pointer (&process));
  return answer;
}

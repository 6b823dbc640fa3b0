/* The linker sends the engine's calls of three functions through here, to be counted. */
#include "waiting.h"

static int tasks;
static int waiting_threads;

void __real_g_task_run_in_thread (GTask *task, GTaskThreadFunc work);
void __wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work);
void __real_ta_task_run_in_own_thread (GTask *task, GTaskThreadFunc work);
void __wrap_ta_task_run_in_own_thread (GTask *task, GTaskThreadFunc work);
void __real_g_cond_wait (GCond *condition, GMutex *lock);
void __wrap_g_cond_wait (GCond *condition, GMutex *lock);

static void
on_task_gone (gpointer unused, GObject *task)
{
  g_atomic_int_add (&tasks, -1);
  g_main_context_wakeup (NULL);
}

static GTask *
count_task (GTask *task)
{
  g_atomic_int_inc (&tasks);
  g_object_weak_ref (G_OBJECT (task), on_task_gone, NULL);
  return task;
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  __real_g_task_run_in_thread (count_task (task), work);
}

void
__wrap_ta_task_run_in_own_thread (GTask *task, GTaskThreadFunc work)
{
  __real_ta_task_run_in_own_thread (count_task (task), work);
}

void
__wrap_g_cond_wait (GCond *condition, GMutex *lock)
{
  g_atomic_int_inc (&waiting_threads);
  __real_g_cond_wait (condition, lock);
  g_atomic_int_add (&waiting_threads, -1);
}

int
count_waiting_threads (void)
{
  return g_atomic_int_get (&waiting_threads);
}

static gboolean
is_idle (void)
{
  gboolean has_tasks = g_atomic_int_get (&tasks) > 0;
  int priority, timeout;

  g_main_context_acquire (NULL);
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout, NULL, 0);
  g_main_context_release (NULL);
  return !has_tasks && timeout < 0;
}

void
spin_until_idle (void)
{
  spin_until (is_idle ());
}

void
spin_once (void)
{
  g_main_context_iteration (NULL, !is_idle ());
}

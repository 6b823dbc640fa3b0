#include "util/priority.h"

#include <sys/resource.h>

#define NICENESS 10
#define WORK_KEY "ta-work"

/* On Linux this holds for one thread. It fails only if the thread is lower already. */
void
ta_thread_give_way (void)
{
  (void) setpriority (PRIO_PROCESS, 0, NICENESS);
}

static void
give_way_and_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc work = g_object_get_data (G_OBJECT (task), WORK_KEY);

  ta_thread_give_way ();
  work (task, source, data, cancellable);
}

void
ta_task_run_in_background (GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), WORK_KEY, work);
  g_task_run_in_thread (task, give_way_and_work);
}

static gpointer
run_task (gpointer data)
{
  g_autoptr (GTask) task = data;
  GTaskThreadFunc work = g_object_get_data (G_OBJECT (task), WORK_KEY);

  work (task, g_task_get_source_object (task), g_task_get_task_data (task),
        g_task_get_cancellable (task));
  return NULL;
}

void
ta_task_run_in_own_thread (GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), WORK_KEY, work);
  g_thread_unref (g_thread_new ("task", run_task, g_object_ref (task)));
}

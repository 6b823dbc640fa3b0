#include "cli/interrupt.h"

#include <glib-unix.h>
#include <unistd.h>

#include "cli/streams.h"

#define PROGRESS_MILLISECONDS 200

typedef struct {
  GThreadFunc work;
  gpointer data;
} Job;

static void
work_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->work (job->data);
  g_task_return_boolean (task, TRUE);
}

static gboolean
on_interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

void
ta_show_progress (char *text)
{
  fprintf (stderr, "\r\033[K%s", text);
  g_free (text);
}

void
ta_wait_showing_progress (GTask *task, GSourceFunc show_progress, gpointer data)
{
  guint progress = show_progress != NULL && isatty (STDERR_FILENO)
                       ? g_timeout_add (PROGRESS_MILLISECONDS, show_progress, data)
                       : 0;

  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  if (progress != 0)
    fprintf (stderr, "\r\033[K");
  g_clear_handle_id (&progress, g_source_remove);
}

void
ta_work_until_interrupted (GThreadFunc work, GSourceFunc show_progress, gpointer data,
                           GCancellable *cancellable)
{
  Job job = { work, data };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  guint interrupt = g_unix_signal_add (SIGINT, on_interrupt, cancellable);
  guint terminate = g_unix_signal_add (SIGTERM, on_interrupt, cancellable);
  /* Under nohup, a closed terminal is no reason to stop. */
  guint hang_up = signal (SIGHUP, SIG_IGN) != SIG_IGN
                      ? g_unix_signal_add (SIGHUP, on_interrupt, cancellable)
                      : 0;

  g_task_set_task_data (task, &job, NULL);
  g_task_run_in_thread (task, work_in_thread);
  ta_wait_showing_progress (task, show_progress, data);
  g_source_remove (interrupt);
  g_source_remove (terminate);
  g_clear_handle_id (&hang_up, g_source_remove);
}

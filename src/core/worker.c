#include "core/worker.h"

#include "util/priority.h"

/* An answer that comes sooner than this needs no drafts before it; they would only flicker. */
#define QUIET_MICROSECONDS (40 * G_TIME_SPAN_MILLISECOND)

struct _TaWorker {
  GObject parent_instance;
  GTask *task;             /* The only one whose answers count. */
  GAsyncQueue *workspaces; /* Those that no thread is using. */
};

G_DEFINE_FINAL_TYPE (TaWorker, ta_worker, G_TYPE_OBJECT)

static guint explained_signal;
static guint failed_signal;

/* A task holds no reference to its worker, so dropping the worker ends the search. */
typedef struct {
  TaWorker *worker; /* Valid, on the main thread, until the task is cancelled. */
  TaQuestion question;
  GAsyncQueue *workspaces;
  gint64 quiet_until;
  gboolean unhurried;
} Job;

typedef struct {
  GTask *task;
  TaExplanation *explanation;
} Draft;

static void
free_job (gpointer data)
{
  Job *job = data;

  ta_question_clear (&job->question);
  g_async_queue_unref (job->workspaces);
  g_free (job);
}

static void
free_draft (gpointer data)
{
  Draft *draft = data;

  g_object_unref (draft->task);
  ta_explanation_unref (draft->explanation);
  g_free (draft);
}

static TaWorker *
worker_waiting_for (GTask *task)
{
  const Job *job = g_task_get_task_data (task);

  return g_cancellable_is_cancelled (g_task_get_cancellable (task)) ? NULL : job->worker;
}

static gboolean
deliver_draft (gpointer data)
{
  const Draft *draft = data;
  TaWorker *self = worker_waiting_for (draft->task);

  if (self != NULL)
    g_signal_emit (self, explained_signal, 0, draft->explanation, FALSE);
  return G_SOURCE_REMOVE;
}

static void
publish (const TaExplanation *explanation, gpointer task)
{
  const Job *job = g_task_get_task_data (task);
  gint64 wait = MAX (0, job->quiet_until - g_get_monotonic_time ());
  g_autoptr (GSource) source = g_timeout_source_new ((guint) (wait / G_TIME_SPAN_MILLISECOND));
  Draft *draft = g_new (Draft, 1);

  *draft = (Draft){ g_object_ref (task), ta_explanation_copy (explanation) };
  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, deliver_draft, draft, free_draft);
  g_source_attach (source, g_task_get_context (task));
}

static void
think (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  TaThinking thinking = {
    .workspace = g_async_queue_try_pop (job->workspaces),
    .cancellable = cancellable,
    .unhurried = job->unhurried,
    .threads = g_get_num_processors (),
    .publish = publish,
    .publish_data = task,
  };
  TaExplanation *explanation;
  GError *error = NULL;

  if (thinking.workspace == NULL)
    thinking.workspace = ta_workspace_new ();
  explanation = ta_decide (&job->question, &thinking, &error);
  g_async_queue_push_front (job->workspaces, thinking.workspace);
  if (explanation != NULL)
    g_task_return_pointer (task, explanation, (GDestroyNotify) ta_explanation_unref);
  else
    g_task_return_error (task, error);
}

static void
on_thought (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TaExplanation) explanation = g_task_propagate_pointer (G_TASK (result), &error);
  TaWorker *self = worker_waiting_for (G_TASK (result));

  if (self == NULL)
    return;
  ta_worker_cancel (self); /* Drops the drafts that are still on their way. */
  if (explanation != NULL)
    g_signal_emit (self, explained_signal, 0, explanation, TRUE);
  else
    g_signal_emit (self, failed_signal, 0, error);
}

static void
start_job (TaWorker *self, const TaQuestion *question, gboolean unhurried)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new (Job, 1);

  ta_worker_cancel (self);
  *job = (Job){
    .worker = self,
    .question = ta_question_copy (question),
    .workspaces = g_async_queue_ref (self->workspaces),
    .quiet_until = g_get_monotonic_time () + QUIET_MICROSECONDS,
    .unhurried = unhurried,
  };
  self->task = g_task_new (NULL, cancellable, on_thought, NULL);
  /* Below drawing and input, so that an agent at top speed cannot starve the window. */
  g_task_set_priority (self->task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (self->task, job, free_job);
  ta_task_run_in_background (self->task, think);
}

void
ta_worker_ask (TaWorker *self, const TaQuestion *question)
{
  start_job (self, question, FALSE);
}

void
ta_worker_ask_unhurried (TaWorker *self, const TaQuestion *question)
{
  start_job (self, question, TRUE);
}

void
ta_worker_cancel (TaWorker *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
}

static void
ta_worker_finalize (GObject *object)
{
  TaWorker *self = TA_WORKER (object);

  ta_worker_cancel (self);
  g_async_queue_unref (self->workspaces);
  G_OBJECT_CLASS (ta_worker_parent_class)->finalize (object);
}

static void
ta_worker_class_init (TaWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_worker_finalize;
  explained_signal = g_signal_new ("explained", TA_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  failed_signal = g_signal_new ("failed", TA_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ta_worker_init (TaWorker *self)
{
  self->workspaces = g_async_queue_new_full ((GDestroyNotify) ta_workspace_free);
}

TaWorker *
ta_worker_new (void)
{
  return g_object_new (TA_TYPE_WORKER, NULL);
}

#include "review/review-task.h"

#include <glib/gi18n.h>

#include "util/format.h"
#include "util/priority.h"
#include "util/time-left.h"

typedef struct {
  TaMatch *match;
  TaPlayer *judge;
  gint64 began;
  int graded;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  ta_match_free (job->match);
  g_object_unref (job->judge);
  g_free (job);
}

static void
work (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  TaReview *review = ta_review_new (job->match, job->judge, &job->graded, cancellable, &error);

  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) ta_review_free);
  else
    g_task_return_error (task, error);
}

GTask *
ta_review_async (const TaMatch *match, const TaPlayer *judge, gboolean waiting,
                 GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Job job = { ta_match_copy (match), ta_player_copy (judge), g_get_monotonic_time () };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  (waiting ? ta_task_run_in_own_thread : ta_task_run_in_background) (task, work);
  return task;
}

double
ta_review_get_progress (GTask *task)
{
  Job *job = g_task_get_task_data (task);

  return (double) g_atomic_int_get (&job->graded) / MAX (ta_match_get_length (job->match), 1);
}

char *
ta_review_tell_progress (GTask *task)
{
  Job *job = g_task_get_task_data (task);
  guint count = ta_match_get_length (job->match);
  g_autofree char *done = ta_format_number (g_atomic_int_get (&job->graded));
  g_autofree char *all = ta_format_number (count);
  double seconds = (double) (g_get_monotonic_time () - job->began) / G_USEC_PER_SEC;

  return ta_time_left_append (
      g_strdup_printf (ngettext ("%s of %s move", "%s of %s moves", count), done, all),
      ta_time_left_from_pace (seconds, ta_review_get_progress (task)));
}

TaReview *
ta_review_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

#include "search/tree-async.h"

#include "search/backup.h"
#include "util/priority.h"

#define MOST_SPARE_WORKSPACES 2

typedef struct {
  TaQuestion question;
  TaTreeNode node;
  TaTreeNode *original; /* For the main thread only. */
  int plies;
  guint64 max_searched;
  gboolean may_be_shallower;
  GTaskThreadFunc work;
  TaWorkspace *workspace; /* While it works. */
} Job;

static void
free_job (gpointer job)
{
  ta_question_clear (&((Job *) job)->question);
  g_free (job);
}

static gpointer
new_queue (gpointer unused)
{
  return g_async_queue_new ();
}

/* Workspaces are reused, since each takes megabytes and fast play asks for ten trees a second. */
static void
work_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  static GOnce once = G_ONCE_INIT;
  GAsyncQueue *spare = g_once (&once, new_queue, NULL);
  Job *job = data;

  if (g_task_return_error_if_cancelled (task))
    return;
  job->workspace = g_async_queue_try_pop (spare);
  if (job->workspace == NULL)
    job->workspace = ta_workspace_new ();
  job->work (task, NULL, job, cancellable);
  if (g_async_queue_length (spare) < MOST_SPARE_WORKSPACES)
    g_async_queue_push_front (spare, job->workspace);
  else
    ta_workspace_free (job->workspace);
}

static void
start (GTaskThreadFunc work, const TaQuestion *question, Job job, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  job.question = ta_question_copy (question);
  job.work = work;
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  ta_task_run_in_background (task, work_in_thread);
}

static void
build_tree (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  TaThinking thinking = { job->workspace, cancellable };
  GError *error = NULL;
  TaTree *tree = NULL;
  int least = job->may_be_shallower ? 1 : job->node.depth;

  for (int depth = job->node.depth; depth >= least && tree == NULL; depth--)
    tree = ta_tree_new (&job->question, depth, job->plies, job->max_searched, &thinking,
                        depth == least ? &error : NULL);
  if (tree != NULL)
    g_task_return_pointer (task, tree, (GDestroyNotify) ta_tree_free);
  else
    g_task_return_error (task, error);
}

void
ta_tree_new_async (const TaQuestion *question, int depth, int plies, guint64 max_searched,
                   GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  start (build_tree, question,
         (Job){ .node.depth = depth, .plies = plies, .max_searched = max_searched }, cancellable,
         callback, data);
}

void
ta_tree_new_whole_async (const TaQuestion *question, int depth, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  Job job = { .node.depth = depth,
              .plies = TA_MAX_PLIES,
              .max_searched = TA_TREE_MAX_SEARCHED,
              .may_be_shallower = TRUE };

  start (build_tree, question, job, cancellable, callback, data);
}

TaTree *
ta_tree_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
open_node (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  TaThinking thinking = { job->workspace, cancellable };
  TaTreeNode *twin = ta_tree_search_again (&job->question, &job->node, &thinking);

  g_task_return_pointer (task, twin, twin != NULL ? (GDestroyNotify) ta_tree_node_free : NULL);
}

void
ta_tree_open_async (const TaTree *tree, TaTreeNode *node, GCancellable *cancellable,
                    GAsyncReadyCallback callback, gpointer data)
{
  start (open_node, &tree->question, (Job){ .node = *node, .original = node }, cancellable,
         callback, data);
}

TaTreeNode *
ta_tree_open_finish (GAsyncResult *result)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (TaTreeNode) twin = g_task_propagate_pointer (G_TASK (result), NULL);

  if (twin == NULL)
    return NULL;
  if (job->original->children == NULL)
    ta_tree_node_adopt (job->original, twin);
  return job->original;
}

static void
back_up_terms (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  TaNodeTerms *terms = g_new0 (TaNodeTerms, 1);
  TaSearch search;

  ta_search_plan (&search, &job->question, job->workspace);
  search.cancellable = cancellable;
  search.ply = job->node.ply;
  ta_search_begin (&search, job->workspace, job->node.depth);
  terms->n_terms = ta_backup_list_terms (&search, terms->terms);
  ta_backup_shares (&search, job->workspace, &job->node.position, job->node.depth, terms->shares);
  g_task_return_pointer (task, terms, g_free);
}

void
ta_tree_terms_async (const TaTree *tree, const TaTreeNode *node, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  start (back_up_terms, &tree->question, (Job){ .node = *node }, cancellable, callback, data);
}

TaNodeTerms *
ta_tree_terms_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

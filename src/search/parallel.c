#include "search/parallel.h"

#define MOST_THREADS 64
#define TASKS_FOR_EACH 32
/* With fewer leaves than these, starting threads takes longer than it saves. */
#define FEWEST_LEAVES 2e4
#define FEWEST_TUNED_LEAVES 1e6

typedef struct {
  GArray *tasks; /* Of TaPosition: all different, and each with chance to move. */
  int depth;
  guint n_threads;
  /* Neighbouring tasks share most of their positions, so each thread starts on its own stretch. */
  int taken[MOST_THREADS];
} Work;

typedef struct {
  TaSearch search;
  Work *work;
  guint index;
  GThread *thread;
} Searcher;

/* Adds the positions that come right after the agent's next move. */
static void
add_tasks (const TaSearch *search, const TaPosition *position, GHashTable *seen, GArray *tasks)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count;
  TaNodeKind kind = ta_search_open (search, position, 1, branches, &count);

  for (guint i = 0; i < count; i++) {
    TaPosition next = *position;
    TaKey key;

    search->game->apply (&next, branches[i].move);
    if (kind == TA_NODE_CHANCE) {
      add_tasks (search, &next, seen, tasks);
      continue;
    }
    key = ta_game_key (search->game, &next);
    if (g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
      g_array_append_val (tasks, next);
  }
}

static void
go_one_move_down (const TaSearch *search, Work *work)
{
  g_autoptr (GHashTable) seen = ta_key_set_new ();
  g_autoptr (GArray) above = work->tasks;

  work->tasks = g_array_new (FALSE, FALSE, sizeof (TaPosition));
  work->depth--;
  for (guint i = 0; i < above->len; i++)
    add_tasks (search, &g_array_index (above, TaPosition, i), seen, work->tasks);
}

static gboolean
is_worth_sharing (const TaSearch *search, const TaPosition *root, int depth)
{
  TaBranch *branches = ta_search_new_branches (search, root);
  TaPosition next = *root;
  guint moves = search->game->moves (root, branches);
  double leaves;

  search->game->apply (&next, branches[0].move);
  branches = ta_search_new_branches (search, &next);
  leaves = pow (moves * (search->game->outcomes (&next, branches) + 4), depth - 1);
  return leaves >= (search->evaluator->tuned != NULL ? FEWEST_TUNED_LEAVES : FEWEST_LEAVES);
}

static gpointer
work_through (gpointer data)
{
  Searcher *searcher = data;
  Work *work = searcher->work;

  for (guint turn = 0; turn < work->n_threads; turn++) {
    guint stretch = (searcher->index + turn) % work->n_threads;
    guint first = work->tasks->len * stretch / work->n_threads;
    guint end = work->tasks->len * (stretch + 1) / work->n_threads;
    guint task;

    while (!searcher->search.stopped &&
           (task = first + (guint) g_atomic_int_add (&work->taken[stretch], 1)) < end)
      ta_search_value (&searcher->search, &g_array_index (work->tasks, TaPosition, task),
                       work->depth, TA_FULL_WINDOW);
  }
  return NULL;
}

static void
add_counts (TaSearch *search, const TaSearch *part)
{
  search->stopped |= part->stopped;
  for (int ply = 0; ply < TA_MAX_PLIES; ply++) {
    search->levels[ply].nodes += part->levels[ply].nodes;
    search->levels[ply].pruned += part->levels[ply].pruned;
    search->levels[ply].cache_hits += part->levels[ply].cache_hits;
  }
}

static void
share_out (TaSearch *search, Work *work, int ply)
{
  g_autofree Searcher *searchers = g_new (Searcher, work->n_threads);

  search->cache->shared = TRUE;
  for (guint i = 0; i < work->n_threads; i++) {
    searchers[i] = (Searcher){ *search, work, i };
    searchers[i].search.ply = ply;
    /* If the system has no thread to give, the others take over its stretch. */
    if (i > 0)
      searchers[i].thread = g_thread_try_new ("search", work_through, &searchers[i], NULL);
  }
  work_through (&searchers[0]);
  for (guint i = 0; i < work->n_threads; i++) {
    g_clear_pointer (&searchers[i].thread, g_thread_join);
    add_counts (search, &searchers[i].search);
  }
  search->cache->shared = FALSE;
}

guint
ta_search_ahead (TaSearch *search, const TaPosition *root, int depth, guint threads)
{
  Work work = { .depth = depth, .n_threads = MIN (threads, MOST_THREADS) };
  guint count;

  /* Each thread counts its own nodes, so one would stop at a limit while another waits for it. */
  if (threads < 2 || search->node_limit != 0 || search->method != TA_METHOD_EXPECTIMAX ||
      search->cache == NULL ||
      (search->evaluator->prepare != NULL && search->evaluator->tuned == NULL) ||
      !is_worth_sharing (search, root, depth))
    return 0;
  work.tasks = g_array_new (FALSE, FALSE, sizeof (TaPosition));
  g_array_append_val (work.tasks, *root);
  while (work.depth > 1 && work.tasks->len < TASKS_FOR_EACH * work.n_threads)
    go_one_move_down (search, &work);
  share_out (search, &work, 2 * (depth - work.depth) - 1);
  count = work.tasks->len;
  g_array_unref (work.tasks);
  return count;
}

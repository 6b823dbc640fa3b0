/* Backs up the terms on packed boards, by following the best play of the tuned search. */
#include "games/2048/tuned.h"
#include "games/2048/walk.h"

/* Boards with one move left, on their way to the rater, and the chance of reaching each. */
typedef struct {
  Ta2048Batch batch;
  double chances[TA_2048_BATCH];
  TaExpectation sum;
} Queue;

/* As follow_best () in search/backup.c does. −1 if no move is legal. */
static int
pick_move (const double *values, gsize stride)
{
  double best = -INFINITY;
  int chosen = -1;

  for (int move = 0; move < TA_2048_DIRECTIONS; move++, values += stride) {
    if (ta_value_leads (*values, best)) {
      chosen = move;
      best = *values;
    }
  }
  return chosen;
}

/* The same without branches, unless a move before the best is close enough to tie with it. */
static inline int
pick_rated_move (const Ta2048Batch *batch, guint i)
{
  double best = batch->best[i];
  double close = best - (1e-6 + 1e-9 * fabs (best));
  guint near = 0;
  int first;

#pragma GCC unroll 4
  for (int move = 0; move < TA_2048_DIRECTIONS; move++)
    near |= (guint) (batch->values[move][i] > close) << move;
  if (near == 0)
    return -1;
  first = __builtin_ctz (near);
  return batch->values[first][i] == best ? first
                                         : pick_move (&batch->values[0][i], (gsize) TA_2048_BATCH);
}

static inline Ta2048Packed
slide (const Ta2048Slides *slides, Ta2048Packed board, int move)
{
  const guint16 *table = move == TA_2048_UP || move == TA_2048_LEFT ? slides->left : slides->right;

  return move <= TA_2048_DOWN
             ? ta_2048_transpose (ta_2048_slide_rows (ta_2048_transpose (board), table))
             : ta_2048_slide_rows (board, table);
}

static void
add_loss (const Ta2048Walk *walk, TaExpectation *sum, double chance, int depth)
{
  sum->raw[walk->rater.evaluator->n_terms] += chance;
  sum->loss_value += chance * ta_search_loss_value (walk->search, depth);
}

static void
flush (const Ta2048Walk *walk, Queue *queue)
{
  walk->rater.rate (&walk->rater, &queue->batch);
  for (guint i = 0; i < queue->batch.count; i++) {
    int move = pick_rated_move (&queue->batch, i);

    if (move >= 0)
      walk->rater.measure (&walk->rater, slide (walk->rater.slides, queue->batch.boards[i], move),
                           queue->chances[i], queue->sum.raw);
    else
      add_loss (walk, &queue->sum, queue->chances[i], 1);
  }
  queue->batch.count = 0;
}

static void
enqueue_outcomes (const Ta2048Walk *walk, Queue *queue, TaKey position, double chance)
{
  Ta2048Outcomes outcomes;

  if (queue->batch.count + TA_2048_MOST_OUTCOMES >= TA_2048_BATCH)
    flush (walk, queue);
  outcomes = ta_2048_walk_outcomes (walk, position, queue->batch.boards + queue->batch.count);
  for (guint i = 0; i < outcomes.count; i++)
    queue->chances[queue->batch.count++] = chance * outcomes.odds[i % 2];
}

static TaExpectation expect (const Ta2048Walk *walk, TaMemo *memo, TaKey position, int depth);

static void
follow_outcomes (const Ta2048Walk *walk, TaMemo *memo, Queue *queue, TaKey position, int depth)
{
  Ta2048Packed boards[TA_2048_MOST_OUTCOMES + 1];
  Ta2048Outcomes outcomes = ta_2048_walk_outcomes (walk, position, boards);

  for (guint i = 0; i < outcomes.count && !walk->search->stopped; i++) {
    TaKey next = { boards[i], outcomes.rare_tiles[i % 2] };
    Ta2048Packed after[TA_2048_DIRECTIONS];
    double values[TA_2048_DIRECTIONS];
    TaExpectation part;
    int move;

    ta_2048_walk_rate_moves (walk, next, depth, after, values);
    move = pick_move (values, 1);
    if (move < 0) {
      add_loss (walk, &queue->sum, outcomes.odds[i % 2], depth);
    } else if (depth == 2) {
      enqueue_outcomes (walk, queue, (TaKey){ after[move], next.high }, outcomes.odds[i % 2]);
    } else {
      part = expect (walk, memo, (TaKey){ after[move], next.high }, depth - 1);
      ta_expectation_add (&queue->sum, outcomes.odds[i % 2], &part);
    }
  }
}

static TaExpectation
expect (const Ta2048Walk *walk, TaMemo *memo, TaKey position, int depth)
{
  const TaExpectation *known = ta_memo_find (memo, position, depth);
  Queue queue;

  if (known != NULL)
    return *known;
  walk->search->until_poll -= TA_2048_MOST_OUTCOMES;
  ta_search_tick (walk->search);
  queue.batch.count = 0;
  queue.sum = (TaExpectation){ 0 };
  if (depth == 1)
    enqueue_outcomes (walk, &queue, position, 1);
  else
    follow_outcomes (walk, memo, &queue, position, depth);
  flush (walk, &queue);
  ta_memo_store (memo, position, depth, &queue.sum);
  return queue.sum;
}

gboolean
ta_2048_tuned_expectation (TaSearch *search, TaMemo *memo, const TaPosition *position, int depth,
                           TaExpectation *expectation)
{
  Ta2048Walk walk;
  TaKey start;

  if (!ta_2048_walk_begin (&walk, search, position, depth, &start))
    return FALSE;
  *expectation = expect (&walk, memo, start, depth);
  return TRUE;
}

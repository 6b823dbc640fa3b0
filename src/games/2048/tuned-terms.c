/* Backs up the terms on packed boards, by following the best play of the tuned search. */
#include "games/2048/last-moves.h"
#include "games/2048/tuned.h"

/* Positions with one move left, on their way to the rater, and the chance of reaching each. */
typedef struct {
  Ta2048LastMoves last;
  double chances[TA_2048_MOST_LAST_MOVES];
  TaExpectation sum;
} Queue;

static void
add_loss (const Ta2048Walk *walk, TaExpectation *sum, double chance, int depth)
{
  sum->raw[walk->rater.evaluator->n_terms] += chance;
  sum->loss_value += chance * ta_search_loss_value (walk->search, depth);
}

static void
flush (const Ta2048Walk *walk, Queue *queue)
{
  ta_2048_last_moves_rate (&queue->last, walk);
  add_loss (walk, &queue->sum,
            ta_2048_last_moves_measure (&queue->last, walk, queue->chances, queue->sum.raw), 1);
  queue->last.count = 0;
}

static void
enqueue_outcomes (const Ta2048Walk *walk, Queue *queue, TaKey position, double chance)
{
  if (queue->last.count == TA_2048_MOST_LAST_MOVES)
    flush (walk, queue);
  queue->chances[ta_2048_last_moves_add (&queue->last, walk, position)] = chance;
}

static TaExpectation expect (const Ta2048Walk *walk, TaMemo *memo, TaKey position, int depth);

static void
follow_outcomes (const Ta2048Walk *walk, TaMemo *memo, Queue *queue, TaKey position, int depth)
{
  Ta2048Packed boards[TA_2048_ROOM_FOR_OUTCOMES];
  Ta2048Packed empty = ta_2048_packed_empty (position.low);
  const Ta2048Outcomes *outcomes = ta_2048_walk_outcomes (walk, position);

  ta_2048_put_tiles (outcomes, position.low, empty, boards);
  for (guint i = 0; i < outcomes->count && !walk->search->stopped; i++) {
    TaKey next = { boards[i], position.high + outcomes->rare[i % 2] };
    Ta2048Packed after[TA_2048_DIRECTIONS];
    double values[TA_2048_DIRECTIONS];
    TaExpectation part;
    int move;

    ta_2048_walk_rate_moves (walk, next, depth, after, values);
    move = ta_2048_pick_move (values);
    if (move < 0) {
      add_loss (walk, &queue->sum, outcomes->odds[i % 2], depth);
    } else if (depth == 2) {
      enqueue_outcomes (walk, queue, (TaKey){ after[move], next.high }, outcomes->odds[i % 2]);
    } else {
      part = expect (walk, memo, (TaKey){ after[move], next.high }, depth - 1);
      ta_expectation_add (&queue->sum, outcomes->odds[i % 2], &part);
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
  queue.last.count = 0;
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

/* The search of search/expectimax.c on packed boards. It lists all the positions one move down
 * before it searches any, so that their places in the cache are fetched ahead. */
#include "games/2048/tuned.h"

#include "games/2048/last-moves.h"

#define MOST_POSITIONS (TA_2048_MOST_OUTCOMES * TA_2048_DIRECTIONS)

/* Positions that wait for their last move to be rated, and where each one's value goes. */
typedef struct {
  Ta2048LastMoves last;
  double *values[TA_2048_MOST_LAST_MOVES];
  TaCacheEntry *entries[TA_2048_MOST_LAST_MOVES];
} Queue;

/* In all of these, `level` holds the counts for the position's own ply. */
static double average_outcome (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level);

static void
flush (const Ta2048Walk *walk, Queue *queue, TaCounts *level)
{
  double loss = ta_search_loss_value (walk->search, 1);

  ta_2048_last_moves_rate (&queue->last, walk);
  for (guint i = 0; i < queue->last.count; i++) {
    *queue->values[i] = ta_2048_last_moves_average (&queue->last, i, loss, level);
    ta_claim_settle (queue->entries[i], *queue->values[i]);
  }
  walk->search->until_poll -= (int) queue->last.count;
  queue->last.count = 0;
}

G_ALWAYS_INLINE static inline void
enqueue (const Ta2048Walk *walk, Queue *queue, TaKey position, TaCacheEntry *entry, double *value,
         TaCounts *level)
{
  guint index = ta_2048_last_moves_add (&queue->last, walk, position);

  queue->values[index] = value;
  queue->entries[index] = entry;
  if (index + 1 == TA_2048_MOST_LAST_MOVES)
    flush (walk, queue, level);
}

/* For a position that was being worked out. Waiting for it is safe once the queue is empty. */
static void
await_last_outcome (const Ta2048Walk *walk, Queue *queue, TaKey position, double *value,
                    TaCounts *level)
{
  TaClaim claim = ta_search_claim_key (walk->search, position, 1, level);

  *value = claim.value;
  if (claim.state == TA_CLAIM_MINE) {
    enqueue (walk, queue, position, claim.entry, value, level);
    flush (walk, queue, level);
  }
}

/* average_outcome () at depth 1, for many positions. */
static void
average_last_outcomes (const Ta2048Walk *walk, const TaKey *positions, gsize count, double *values,
                       TaCounts *level)
{
  TaCache *cache = walk->search->cache;
  TaCacheEntry *homes[MOST_POSITIONS];
  gsize busy[MOST_POSITIONS];
  gsize n_busy = 0, hits = 0;
  Queue queue;

  queue.last.count = 0;
  for (gsize i = 0; i < count && cache == NULL; i++)
    enqueue (walk, &queue, positions[i], NULL, &values[i], level);
  for (gsize i = 0; i < count && cache != NULL; i++) {
    homes[i] = ta_claim_home (cache, positions[i], 1);
    __builtin_prefetch (homes[i]);
  }
  for (gsize i = 0; i < count && cache != NULL; i++) {
    TaClaim claim = ta_claim (cache, homes[i], positions[i], 1);

    if (claim.state == TA_CLAIM_MINE) {
      enqueue (walk, &queue, positions[i], claim.entry, &values[i], level);
    } else {
      values[i] = claim.value;
      hits += claim.state == TA_CLAIM_KNOWN;
      busy[n_busy] = i;
      n_busy += claim.state == TA_CLAIM_BUSY;
    }
  }
  if (queue.last.count > 0)
    flush (walk, &queue, level);

  /* Most of these came twice in this very list, and are known by now. */
  for (const gsize *i = busy; i < busy + n_busy; i++) {
    if (ta_claim_is_known (cache, homes[*i], positions[*i], 1, &values[*i]))
      hits++;
    else
      await_last_outcome (walk, &queue, positions[*i], &values[*i], level);
  }
  level->cache_hits += hits;
}

static void
average_outcomes (const Ta2048Walk *walk, const TaKey *positions, guint count, int depth,
                  double *values, TaCounts *level)
{
  level->nodes += count;
  if (depth == 1) {
    average_last_outcomes (walk, positions, count, values, level);
    return;
  }
  for (guint i = 0; i < count && walk->search->cache != NULL; i++)
    __builtin_prefetch (ta_claim_home (walk->search->cache, positions[i], depth));
  for (guint i = 0; i < count; i++)
    values[i] = average_outcome (walk, positions[i], depth, level);
}

/* Adds the positions after the legal moves, and returns the new count. */
G_ALWAYS_INLINE static inline guint
add_moves (const Ta2048Walk *walk, TaKey position, TaKey *positions, guint count)
{
  Ta2048Packed after[TA_2048_DIRECTIONS];

  ta_2048_slide_all (walk->rater.slides, position.low, after);
#pragma GCC unroll 4
  for (int move = 0; move < TA_2048_DIRECTIONS; move++) {
    positions[count] = (TaKey){ after[move], position.high };
    count += after[move] != position.low;
  }
  return count;
}

static inline double
best_of (const Ta2048Walk *walk, const double *values, guint count, int depth)
{
  double outer, inner;

  if (count == 0)
    return ta_search_loss_value (walk->search, depth);
  /* These four places cover one to four values, with no loop whose end is hard to predict. */
  outer = MAX (values[0], values[count - 1]);
  inner = MAX (values[(count - 1) / 2], values[count / 2]);
  return MAX (outer, inner);
}

static double
search_outcomes (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level)
{
  Ta2048Packed boards[TA_2048_ROOM_FOR_OUTCOMES];
  Ta2048Packed empty = ta_2048_packed_empty (position.low);
  const Ta2048Outcomes *outcomes = ta_2048_walk_outcomes (walk, position);
  guint firsts[TA_2048_MOST_OUTCOMES + 1];
  double values[MOST_POSITIONS];
  TaKey positions[MOST_POSITIONS];
  double average = 0;

  ta_2048_put_tiles (outcomes, position.low, empty, boards);
  firsts[0] = 0;
  level[1].nodes += outcomes->count;
  level[1].pruned += outcomes->skipped;
  for (guint i = 0; i < outcomes->count; i++)
    firsts[i + 1] = add_moves (walk, (TaKey){ boards[i], position.high + outcomes->rare[i % 2] },
                               positions, firsts[i]);
  if (firsts[outcomes->count] > 0)
    average_outcomes (walk, positions, firsts[outcomes->count], depth - 1, values, level + 2);
  for (guint i = 0; i < outcomes->count; i++)
    average += outcomes->odds[i % 2] *
               best_of (walk, values + firsts[i], firsts[i + 1] - firsts[i], depth);
  return average;
}

static double
average_outcome (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level)
{
  TaClaim claim = ta_search_claim_key (walk->search, position, depth, level);

  if (claim.state != TA_CLAIM_MINE)
    return claim.value;
  ta_search_tick (walk->search);
  if (walk->search->stopped)
    return 0;
  return ta_search_settle (walk->search, claim, search_outcomes (walk, position, depth, level));
}

void
ta_2048_walk_rate_moves (const Ta2048Walk *walk, TaKey position, int depth, Ta2048Packed *after,
                         double *values)
{
  double legal_values[TA_2048_DIRECTIONS] = { 0 };
  TaKey positions[TA_2048_DIRECTIONS];

  average_outcomes (walk, positions, add_moves (walk, position, positions, 0), depth - 1,
                    legal_values, walk->search->levels);
  ta_2048_slide_all (walk->rater.slides, position.low, after);
  for (int move = 0, next = 0; move < TA_2048_DIRECTIONS; move++)
    values[move] = after[move] != position.low ? legal_values[next++] : -INFINITY;
}

gboolean
ta_2048_tuned_expectimax (TaSearch *search, const TaPosition *position, int depth, double *value)
{
  TaCounts *level = &search->levels[search->ply];
  Ta2048Walk walk;
  TaKey start;

  if (!ta_2048_walk_begin (&walk, search, position, depth, &start))
    return FALSE;
  if (depth == 1)
    average_last_outcomes (&walk, &start, 1, value, level);
  else
    *value = average_outcome (&walk, start, depth, level);
  return TRUE;
}

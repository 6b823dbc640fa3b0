/* Nearly all of a search is its last new tile and last move. Those are gathered for many positions
 * at a time, so that the cache is fetched ahead and the rater gets full batches. */
#include "games/2048/tuned.h"

#include "games/2048/walk.h"

#define MOST_POSITIONS (TA_2048_MOST_OUTCOMES * TA_2048_DIRECTIONS)

/* A position whose outcomes are in the batch. */
typedef struct {
  double *value;
  TaCacheEntry *entry;
  Ta2048Outcomes outcomes;
} Pending;

typedef struct {
  Ta2048Batch batch;
  guint n_pending;
  Pending pending[MOST_POSITIONS];
} Queue;

/* In all of these, `level` holds the counts for the position's own ply. */
static double average_outcome (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level);

static void
flush (const Ta2048Walk *walk, Queue *queue, TaCounts *level)
{
  double loss = ta_search_loss_value (walk->search, 1);
  const double *best = queue->batch.best;

  level[1].nodes += queue->batch.count;
  level[2].nodes += walk->rater.rate (&walk->rater, &queue->batch);
  for (const Pending *next = queue->pending; next < queue->pending + queue->n_pending; next++) {
    double average = 0;

    for (guint i = 0; i < next->outcomes.count; i++, best++)
      average += next->outcomes.odds[i % 2] * (*best > -INFINITY ? *best : loss);
    level[1].pruned += next->outcomes.skipped;
    ta_claim_settle (next->entry, average);
    *next->value = average;
  }
  walk->search->until_poll -= (int) queue->n_pending;
  queue->batch.count = queue->n_pending = 0;
}

static inline void
enqueue (const Ta2048Walk *walk, Queue *queue, TaKey position, TaCacheEntry *entry, double *value,
         TaCounts *level)
{
  Ta2048Outcomes outcomes;

  if (queue->batch.count + TA_2048_MOST_OUTCOMES >= TA_2048_BATCH)
    flush (walk, queue, level);
  outcomes = ta_2048_walk_outcomes (walk, position, queue->batch.boards + queue->batch.count);
  queue->batch.count += outcomes.count;
  queue->pending[queue->n_pending++] = (Pending){ value, entry, outcomes };
}

/* average_outcome () at depth 1, for many positions. */
static void
average_last_outcomes (const Ta2048Walk *walk, const TaKey *positions, guint count, double *values,
                       TaCounts *level)
{
  TaCache *cache = walk->search->cache;
  TaCacheEntry *homes[MOST_POSITIONS];
  guint busy[MOST_POSITIONS];
  guint n_busy = 0;
  Queue queue;

  queue.batch.count = queue.n_pending = 0;
  for (guint i = 0; i < count && cache != NULL; i++) {
    homes[i] = ta_claim_home (cache, positions[i], 1);
    __builtin_prefetch (homes[i]);
  }
  for (guint i = 0; i < count; i++) {
    TaClaim claim =
        cache != NULL ? ta_claim (cache, homes[i], positions[i], 1) : (TaClaim){ TA_CLAIM_MINE };

    if (claim.state == TA_CLAIM_MINE) {
      enqueue (walk, &queue, positions[i], claim.entry, &values[i], level);
    } else {
      values[i] = claim.value;
      level->cache_hits += claim.state == TA_CLAIM_KNOWN;
      busy[n_busy] = i;
      n_busy += claim.state == TA_CLAIM_BUSY;
    }
  }
  if (queue.n_pending > 0)
    flush (walk, &queue, level);

  /* Most of these came twice in this very list. Waiting for the rest is safe after the flush. */
  for (guint i = 0; i < n_busy; i++) {
    TaClaim claim = ta_search_claim_key (walk->search, positions[busy[i]], 1, level);

    values[busy[i]] = claim.value;
    if (claim.state == TA_CLAIM_MINE) {
      enqueue (walk, &queue, positions[busy[i]], claim.entry, &values[busy[i]], level);
      flush (walk, &queue, level);
    }
  }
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

/* Lists the positions after the legal moves, and says how many there are. */
static inline guint
list_moves (const Ta2048Walk *walk, TaKey position, TaKey *positions)
{
  Ta2048Packed after[TA_2048_DIRECTIONS];
  guint count = 0;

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
  double best = count > 0 ? values[0] : ta_search_loss_value (walk->search, depth);

  for (guint i = 1; i < count; i++)
    best = MAX (best, values[i]);
  return best;
}

static double
search_outcomes (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level)
{
  Ta2048Packed boards[TA_2048_MOST_OUTCOMES + 1];
  Ta2048Outcomes outcomes = ta_2048_walk_outcomes (walk, position, boards);
  guint firsts[TA_2048_MOST_OUTCOMES + 1] = { 0 };
  TaKey positions[MOST_POSITIONS];
  double values[MOST_POSITIONS];
  double average = 0;

  level[1].nodes += outcomes.count;
  level[1].pruned += outcomes.skipped;
  for (guint i = 0; i < outcomes.count; i++)
    firsts[i + 1] = firsts[i] + list_moves (walk, (TaKey){ boards[i], outcomes.rare_tiles[i % 2] },
                                            positions + firsts[i]);
  if (firsts[outcomes.count] > 0)
    average_outcomes (walk, positions, firsts[outcomes.count], depth - 1, values, level + 2);
  for (guint i = 0; i < outcomes.count; i++)
    average +=
        outcomes.odds[i % 2] * best_of (walk, values + firsts[i], firsts[i + 1] - firsts[i], depth);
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

static double
best_move (const Ta2048Walk *walk, TaKey position, int depth, TaCounts *level)
{
  TaKey positions[TA_2048_DIRECTIONS];
  double values[TA_2048_DIRECTIONS];
  guint count = list_moves (walk, position, positions);
  Ta2048Batch batch;

  if (depth > 1) {
    average_outcomes (walk, positions, count, depth - 1, values, level + 1);
    return best_of (walk, values, count, depth);
  }
  batch.count = 1;
  batch.boards[0] = position.low;
  level[1].nodes += walk->rater.rate (&walk->rater, &batch);
  return best_of (walk, batch.best, MIN (count, 1), depth);
}

void
ta_2048_walk_rate_moves (const Ta2048Walk *walk, TaKey position, int depth, Ta2048Packed *after,
                         double *values)
{
  TaKey positions[TA_2048_DIRECTIONS];
  double legal_values[TA_2048_DIRECTIONS];
  guint count = list_moves (walk, position, positions);

  average_outcomes (walk, positions, count, depth - 1, legal_values, walk->search->levels);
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
  if (ta_2048_board (position)->tiles_due == 0)
    *value = best_move (&walk, start, depth, level);
  else if (depth == 1)
    average_last_outcomes (&walk, &start, 1, value, level);
  else
    *value = average_outcome (&walk, start, depth, level);
  return TRUE;
}

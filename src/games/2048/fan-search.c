/* A step down these searches is two plies: a new tile, and the move after it. */
#include "games/2048/fan-search.h"

#include "games/2048/evaluation.h"

#define MOST_POSITIONS (TA_2048_FAN_WIDTH * TA_2048_DIRECTIONS)
/* With more new tiles than this, a board has long stretches of empty cells. */
#define MOST_QUEUED_TILES 24

/* One new tile of a position, and its place in a fan. */
typedef struct {
  const TaPosition *position;
  TaMove tile;
  Ta2048Fan *fan;
  guint lane;
} Outcome;

static inline guint
list_moves (const Ta2048Fan *fan, guint lane, Ta2048Direction *moves)
{
  guint count = 0;

#pragma GCC unroll 4
  for (Ta2048Direction move = 0; move < TA_2048_DIRECTIONS; move++) {
    moves[count] = move;
    count += fan->after[move].moved[lane] != 0;
  }
  return count;
}

/* Alpha-beta prunes some moves on every board of a fan, so boards are measured when first rated. */
static inline const Ta2048Evaluator *
prepare_rating (const TaSearch *search, const Ta2048Fan *fan, Ta2048Boards *boards)
{
  const Ta2048Evaluator *evaluator = (const Ta2048Evaluator *) search->evaluator;

  if (!boards->measured && evaluator->reads_counts)
    ta_2048_fan_measure (fan, boards);
  return evaluator;
}

static inline double
rate_move (const TaSearch *search, Ta2048Fan *fan, guint lane, Ta2048Direction move)
{
  const Ta2048Evaluator *evaluator = prepare_rating (search, fan, &fan->after[move]);

  return evaluator->evaluation->rate (evaluator, &fan->after[move], lane);
}

static inline void
rate_all (const TaSearch *search, const Ta2048Fan *fan, Ta2048Boards *boards, double *values)
{
  const Ta2048Evaluator *evaluator = prepare_rating (search, fan, boards);

  evaluator->evaluation->rate_all (evaluator, boards, fan->count, values);
}

/* The value of the best last move on each board of the fan. Says how many moves there were. */
static guint
rate_last_moves (const TaSearch *search, Ta2048Fan *fan, double *best)
{
  double values[TA_2048_DIRECTIONS][TA_2048_FAN_WIDTH];
  double loss = ta_search_loss_value (search, 1);
  guint leaves = 0;

  ta_2048_fan_slide (fan);
  for (Ta2048Direction move = 0; move < TA_2048_DIRECTIONS; move++)
    rate_all (search, fan, &fan->after[move], values[move]);
  for (guint lane = 0; lane < fan->count; lane++) {
    Ta2048Direction moves[TA_2048_DIRECTIONS];
    guint count = list_moves (fan, lane, moves);

    best[lane] = count > 0 ? -INFINITY : loss;
    for (guint i = 0; i < count; i++)
      best[lane] = MAX (best[lane], values[moves[i]][lane]);
    leaves += count;
  }
  return leaves;
}

/* A new tile slides to the same place from anywhere in a stretch of empty cells. This finds the
 * first cell of each cell's stretch. */
static void
find_stretches (const Ta2048Board *board, Ta2048Direction move, int *firsts)
{
  for (int index = 0; index < ta_2048_count_lines (board, move); index++) {
    Ta2048Line line = ta_2048_line (board, move, index);

    for (int i = 0, cell = line.first; i < line.length; i++, cell += line.step)
      firsts[cell] = i > 0 && board->ranks[cell - line.step] == 0 ? firsts[cell - line.step] : cell;
  }
}

/* Raises each tile's value to that of this move, where it is legal. A stretch is rated once. Says
 * after how many tiles the move is legal. */
static guint
try_move (const TaSearch *search, const Ta2048Board *board, Ta2048Direction move,
          const TaBranch *tiles, guint count, double *best)
{
  /* By the tile's rank and the first cell of the stretch: its place in `rated`, plus 1. */
  guint8 places[3][TA_2048_MAX_CELLS] = { 0 };
  TaBranch rated[TA_MAX_BRANCHES];
  double values[TA_MAX_BRANCHES];
  gint8 moved[TA_MAX_BRANCHES];
  int firsts[TA_2048_MAX_CELLS] = { 0 };
  guint n_rated = 0, legal = 0;
  Ta2048Fan fan;

  find_stretches (board, move, firsts);
  for (guint i = 0; i < count; i++) {
    int rank = ta_2048_new_tile_rank (tiles[i].move);
    int first = firsts[ta_2048_new_tile_cell (tiles[i].move)];

    if (places[rank][first] == 0) {
      rated[n_rated++] = (TaBranch){ ta_2048_new_tile (first, rank) };
      places[rank][first] = (guint8) n_rated;
    }
  }
  for (guint done = 0; done < n_rated; done += TA_2048_FAN_WIDTH) {
    ta_2048_fan_open (&fan, board);
    ta_2048_fan_add (&fan, board, rated + done, n_rated - done);
    ta_2048_fan_slide_one_way (&fan, move);
    rate_all (search, &fan, &fan.after[move], values + done);
    memcpy (moved + done, &fan.after[move].moved, TA_2048_FAN_WIDTH);
  }
  for (guint i = 0; i < count; i++) {
    int cell = ta_2048_new_tile_cell (tiles[i].move);
    int place = places[ta_2048_new_tile_rank (tiles[i].move)][firsts[cell]] - 1;

    if (cell != firsts[cell] || moved[place] != 0) {
      best[i] = MAX (best[i], values[place]);
      legal++;
    }
  }
  return legal;
}

/* The value of the best last move after each new tile. Says how many moves there were. */
static guint
rate_by_stretches (const TaSearch *search, const Ta2048Board *board, const TaBranch *tiles,
                   guint count, double *best)
{
  guint leaves = 0;

  for (guint i = 0; i < count; i++)
    best[i] = -INFINITY;
  for (Ta2048Direction move = 0; move < TA_2048_DIRECTIONS; move++)
    leaves += try_move (search, board, move, tiles, count, best);
  for (guint i = 0; i < count; i++)
    best[i] = best[i] == -INFINITY ? ta_search_loss_value (search, 1) : best[i];
  return leaves;
}

/* The game itself adds the tile, because it may count the rare ones. */
static void
play (const TaSearch *search, const Outcome *outcome, Ta2048Direction move, TaPosition *next)
{
  Ta2048Board *board = (Ta2048Board *) next->bytes;
  const Ta2048Boards *after = &outcome->fan->after[move];
  gsize cells = (gsize) ta_2048_count_cells (outcome->fan->shape), lane = outcome->lane;

  *next = *outcome->position;
  search->game->apply (next, outcome->tile);
  board->tiles_due = 1;
#pragma GCC unroll 4
  for (gsize cell = 0; cell < cells; cell++)
    board->ranks[cell] = (guint8) ta_2048_boards_rank (after, cell, lane);
}

/* For positions this many plies below the search's own. */
static inline void
count_nodes (TaSearch *search, int plies, guint count)
{
  ta_search_level (search, search->ply + plies)->nodes += count;
  search->until_poll -= (int) count;
}

static inline void
count_pruned (TaSearch *search, int plies, guint count)
{
  ta_search_level (search, search->ply + plies)->pruned += count;
  search->shortcuts += count;
}

/* The number of new tiles, which is 0 once the search has stopped. */
static inline guint
list_tiles (TaSearch *search, const TaPosition *position, int depth, TaBranch *tiles)
{
  guint count;

  if (search->until_poll < 0)
    ta_search_poll (search);
  ta_search_open (search, position, depth, tiles, &count);
  return count;
}

typedef struct {
  double probability;
  double *average;     /* Of its position. */
  TaCacheEntry *entry; /* That position's claim, if this is the last of its tiles. */
} Lane;

/* Positions one move from the end share a fan, because few have enough new tiles to fill one. */
typedef struct {
  Ta2048Fan fan;
  Lane lanes[TA_2048_FAN_WIDTH];
} Queue;

static void
flush (TaSearch *search, Queue *queue)
{
  Ta2048Fan *fan = &queue->fan;
  double best[TA_2048_FAN_WIDTH];

  if (fan->count == 0)
    return;
  count_nodes (search, 2, rate_last_moves (search, fan, best));
  for (guint lane = 0; lane < fan->count; lane++) {
    *queue->lanes[lane].average += queue->lanes[lane].probability * best[lane];
    ta_claim_settle (queue->lanes[lane].entry, *queue->lanes[lane].average);
  }
  count_nodes (search, 1, fan->count);
  ta_2048_fan_open (fan, fan->shape);
}

/* Only the first slot is tried while the queue holds claims. Going further could mean waiting, or
 * replacing another entry than the readable search does. */
static TaClaim
claim_last (TaSearch *search, Queue *queue, TaKey key)
{
  TaCounts *level = ta_search_level (search, search->ply);
  TaCache *cache = search->cache;

  if (cache != NULL) {
    TaCacheEntry *home = ta_claim_home (cache, key, 1);
    guint64 stamp = ta_peek (home->stamp);
    double value;

    if (stamp >> 32 != cache->generation && ta_claim_take (cache, home, stamp, key, 1))
      return (TaClaim){ TA_CLAIM_MINE, .entry = home };
    if (ta_claim_is_known (cache, home, key, 1, &value)) {
      level->cache_hits++;
      return (TaClaim){ TA_CLAIM_KNOWN, .value = value };
    }
    flush (search, queue);
  }
  return ta_search_claim_key (search, key, 1, level);
}

static double
average_by_stretches (TaSearch *search, const Ta2048Board *board, const TaBranch *tiles,
                      guint count)
{
  double best[TA_MAX_BRANCHES];
  double average = 0;

  count_nodes (search, 1, count);
  count_nodes (search, 2, rate_by_stretches (search, board, tiles, count, best));
  for (guint i = 0; i < count; i++)
    average += tiles[i].probability * best[i];
  return average;
}

/* The average is complete after the next flush (). */
static void
enqueue (TaSearch *search, Queue *queue, const TaPosition *position, TaKey key, double *average)
{
  TaClaim claim = claim_last (search, queue, key);
  TaBranch tiles[TA_MAX_BRANCHES];
  guint count;

  *average = claim.state == TA_CLAIM_KNOWN ? claim.value : 0;
  if (claim.state == TA_CLAIM_KNOWN)
    return;
  count = list_tiles (search, position, 1, tiles);
  if (count > MOST_QUEUED_TILES) {
    *average = average_by_stretches (search, ta_2048_board (position), tiles, count);
    ta_claim_settle (claim.entry, *average);
  }
  for (guint i = 0; i < count && count <= MOST_QUEUED_TILES;) {
    guint lane = queue->fan.count;

    ta_2048_fan_add (&queue->fan, ta_2048_board (position), tiles + i, count - i);
    for (; lane < queue->fan.count; lane++, i++)
      queue->lanes[lane] =
          (Lane){ tiles[i].probability, average, i + 1 == count ? claim.entry : NULL };
    if (lane == TA_2048_FAN_WIDTH)
      flush (search, queue);
  }
  ta_search_report_skipped (search, position);
}

static double average_tile (TaSearch *search, const TaPosition *position, TaKey key, int depth);

/* The values of at most MOST_POSITIONS positions, whose places in the cache are fetched ahead. */
static void
average_tiles (TaSearch *search, const TaPosition *positions, guint count, int depth,
               double *values)
{
  TaKey keys[MOST_POSITIONS];
  Queue queue;

  for (guint i = 0; i < count; i++) {
    keys[i] = ta_game_key (search->game, &positions[i]);
    if (search->cache != NULL)
      __builtin_prefetch (ta_claim_home (search->cache, keys[i], depth));
  }
  ta_2048_fan_open (&queue.fan, ta_2048_board (positions));
  for (guint i = 0; i < count; i++) {
    if (depth == 1)
      enqueue (search, &queue, &positions[i], keys[i], &values[i]);
    else
      values[i] = average_tile (search, &positions[i], keys[i], depth);
  }
  flush (search, &queue);
}

/* The value of the best move after each new tile that fits in one fan. Says how many those are. */
static guint
find_best_moves (TaSearch *search, const TaPosition *position, const TaBranch *tiles, guint count,
                 int depth, double *best)
{
  TaPosition positions[MOST_POSITIONS];
  double values[MOST_POSITIONS];
  guint lanes[MOST_POSITIONS];
  guint n_positions = 0;
  Ta2048Fan fan;

  ta_2048_fan_open (&fan, ta_2048_board (position));
  ta_2048_fan_add (&fan, fan.shape, tiles, count);
  ta_2048_fan_slide (&fan);
  for (guint lane = 0; lane < fan.count; lane++) {
    Outcome outcome = { position, tiles[lane].move, &fan, lane };
    Ta2048Direction moves[TA_2048_DIRECTIONS];
    guint n_moves = list_moves (&fan, lane, moves);

    best[lane] = n_moves > 0 ? -INFINITY : ta_search_loss_value (search, depth);
    for (guint i = 0; i < n_moves; i++) {
      lanes[n_positions] = lane;
      play (search, &outcome, moves[i], &positions[n_positions++]);
    }
  }
  count_nodes (search, 1, fan.count);
  count_nodes (search, 2, n_positions);
  search->ply += 2;
  if (n_positions > 0)
    average_tiles (search, positions, n_positions, depth - 1, values);
  search->ply -= 2;
  for (guint i = 0; i < n_positions; i++)
    best[lanes[i]] = MAX (best[lanes[i]], values[i]);
  return fan.count;
}

static double
average_tile (TaSearch *search, const TaPosition *position, TaKey key, int depth)
{
  TaClaim claim = ta_search_claim_key (search, key, depth, ta_search_level (search, search->ply));
  TaBranch tiles[TA_MAX_BRANCHES];
  double average = 0;
  guint count;

  if (claim.state == TA_CLAIM_KNOWN)
    return claim.value;
  count = list_tiles (search, position, depth, tiles);
  for (guint i = 0; i < count && !search->stopped;) {
    double best[TA_2048_FAN_WIDTH];
    guint taken = find_best_moves (search, position, tiles + i, count - i, depth, best);

    for (guint lane = 0; lane < taken; lane++, i++)
      average += tiles[i].probability * best[lane];
  }
  ta_search_report_skipped (search, position);
  return ta_search_settle (search, claim, average);
}

/* Takes the first of the lowest out of the running. Most searches end after a branch or two, so
 * this is quicker than the sorting of search/ordering.c, and gives the same order. */
static inline guint
take_lowest (double *values, guint count)
{
  double least = values[0];
  guint lowest = 0;

  for (guint i = 1; i < count; i++) {
    lowest = values[i] < least ? i : lowest;
    least = MIN (values[i], least);
  }
  values[lowest] = INFINITY;
  return lowest;
}

static double worst_tile (TaSearch *search, const TaPosition *position, int depth,
                          TaSearchWindow window);

static inline double
fear_best_move (TaSearch *search, const Outcome *outcome, int depth, TaSearchWindow window)
{
  gboolean ordering = search->ordering && depth > 1;
  Ta2048Direction moves[TA_2048_DIRECTIONS];
  double drawbacks[TA_2048_DIRECTIONS];
  double best = -INFINITY;
  guint count = list_moves (outcome->fan, outcome->lane, moves), tried = 0;

  if (count == 0)
    return ta_search_loss_value (search, depth);
  for (guint i = 0; i < count && ordering; i++)
    drawbacks[i] = -rate_move (search, outcome->fan, outcome->lane, moves[i]);
  do {
    Ta2048Direction move = moves[ordering ? take_lowest (drawbacks, count) : tried];
    TaPosition next;
    double value;

    if (depth == 1) {
      value = rate_move (search, outcome->fan, outcome->lane, move);
    } else {
      play (search, outcome, move, &next);
      search->ply += 2;
      value = worst_tile (search, &next, depth - 1, window);
      search->ply -= 2;
    }
    best = MAX (best, value);
    if (search->pruning)
      window.alpha = MAX (window.alpha, best);
  } while (++tried < count && !ta_search_is_closed (search, window));
  count_nodes (search, 2, tried);
  count_pruned (search, 2, count - tried);
  return best;
}

static double
search_tiles (TaSearch *search, const TaPosition *position, const TaBranch *tiles, guint count,
              int depth, TaSearchWindow window)
{
  gboolean ordering = search->ordering && search->ply > 0;
  Ta2048Fan *fans = g_newa (Ta2048Fan, (count + TA_2048_FAN_WIDTH - 1) / TA_2048_FAN_WIDTH);
  double values[TA_MAX_BRANCHES];
  double worst = INFINITY;
  guint tried = 0;

  for (guint first = 0; first < count; first += TA_2048_FAN_WIDTH) {
    Ta2048Fan *fan = &fans[first / TA_2048_FAN_WIDTH];

    ta_2048_fan_open (fan, ta_2048_board (position));
    ta_2048_fan_add (fan, fan->shape, tiles + first, count - first);
    ta_2048_fan_slide (fan);
    if (ordering)
      rate_all (search, fan, &fan->before, values + first);
  }
  do {
    guint i = ordering ? take_lowest (values, count) : tried;
    Outcome outcome = { position, tiles[i].move, &fans[i / TA_2048_FAN_WIDTH],
                        i % TA_2048_FAN_WIDTH };
    double value = fear_best_move (search, &outcome, depth, window);

    worst = MIN (worst, value);
    if (search->pruning)
      window.beta = MIN (window.beta, worst);
  } while (++tried < count && !ta_search_is_closed (search, window) && !search->stopped);
  count_nodes (search, 1, tried);
  count_pruned (search, 1, count - tried);
  return worst;
}

static double
worst_tile (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window)
{
  TaBranch tiles[TA_MAX_BRANCHES];
  double value;
  guint count;

  if (ta_search_recall (search, position, depth, window, &value))
    return value;
  count = list_tiles (search, position, depth, tiles);
  value = count > 0 ? search_tiles (search, position, tiles, count, depth, window) : 0;
  return ta_search_remember (search, position, depth, window, value);
}

/* A move raises the largest rank by 1 at most, and a new tile has rank 2 at most. */
static gboolean
fits (const Ta2048Board *board, int depth)
{
  return board->tiles_due == 1 && ta_2048_top_rank (board) + 2 + depth < TA_2048_FAN_RANKS &&
         ta_2048_holds_rank (board, 0, ta_2048_count_cells (board));
}

gboolean
ta_2048_search_fans (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window,
                     double *value)
{
  if (!fits (ta_2048_board (position), depth))
    return FALSE;
  if (search->method == TA_METHOD_EXPECTIMAX)
    average_tiles (search, position, 1, depth, value);
  else if (search->fears_chance)
    *value = worst_tile (search, position, depth, window);
  else
    return FALSE;
  return TRUE;
}

gboolean
ta_2048_value_new_tiles (const TaSearch *search, const TaPosition *position, const TaBranch *tiles,
                         guint count, double *values)
{
  if (!fits (ta_2048_board (position), 1))
    return FALSE;
  rate_by_stretches (search, ta_2048_board (position), tiles, count, values);
  return TRUE;
}

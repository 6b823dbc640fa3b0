#include "search/search.h"

#include "search/alphabeta.h"
#include "search/expectimax.h"

#define POLL_EVERY 256
#define TRIES_BEFORE_YIELDING 200

void
ta_search_plan (TaSearch *search, const TaQuestion *question, TaWorkspace *workspace)
{
  *search = (TaSearch){
    .game = question->game,
    .player = question->game->turn (&question->position),
    .depth = ta_settings_has (question->settings, "depth")
                 ? ta_settings_get_int (question->settings, "depth")
                 : 0,
    .pruning = ta_settings_is_on (question->settings, "pruning"),
    .ordering = ta_settings_is_on (question->settings, "ordering"),
    .caching = ta_settings_is_on (question->settings, "cache"),
  };
  question->agent->plan (question, workspace, search);
  if (search->evaluator->n_terms > TA_MAX_OWN_TERMS)
    g_error ("The agent %s has %u terms, and an evaluator may have %d", question->agent->id,
             search->evaluator->n_terms, TA_MAX_OWN_TERMS);
  search->depth = MIN (search->depth, TA_MAX_DEPTH);
}

void
ta_search_begin (TaSearch *search, TaWorkspace *workspace, int depth)
{
  memset (search->levels, 0, sizeof search->levels);
  search->stopped = FALSE;
  search->until_poll = 0;
  search->cache = search->caching ? ta_cache_fresh (workspace, depth) : NULL;
  /* Every other ply from the first is a move of the agent's own. */
  if (search->evaluator->prepare != NULL)
    search->evaluator->prepare (search, workspace, depth + (search->ply + 1) / 2);
}

TaCounts
ta_search_total (const TaSearch *search)
{
  TaCounts total = { 0 };

  for (int ply = 0; ply < TA_MAX_PLIES; ply++) {
    total.nodes += search->levels[ply].nodes;
    total.pruned += search->levels[ply].pruned;
    total.cache_hits += search->levels[ply].cache_hits;
    total.left_out += search->levels[ply].left_out;
  }
  return total;
}

double
ta_search_value (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window)
{
  if (search->method == TA_METHOD_EXPECTIMAX)
    return ta_expectimax (search, position, depth);
  return ta_alphabeta (search, position, depth, window);
}

TaNodeKind
ta_search_open (const TaSearch *search, const TaPosition *position, int depth, TaBranch *branches,
                guint *count)
{
  int turn;

  *count = 0;
  if (depth == 0 || search->stopped)
    return TA_NODE_LEAF;
  turn = search->game->turn (position);
  *count = (turn == TA_CHANCE ? search->game->outcomes : search->game->moves) (position, branches);
  if (*count == 0)
    return TA_NODE_LEAF;
  if (search->evaluator->narrow != NULL)
    *count = search->evaluator->narrow (search->evaluator, position, depth, branches, *count);
  if (turn == TA_CHANCE && search->skip_rare != NULL)
    *count = search->skip_rare (search, position, branches, *count);
  if (turn == TA_CHANCE)
    return search->fears_chance ? TA_NODE_MIN : TA_NODE_CHANCE;
  return turn == search->player ? TA_NODE_MAX : TA_NODE_MIN;
}

guint
ta_search_count_left_out (const TaSearch *search, const TaPosition *position, guint kept)
{
  const TaGame *game = search->game;
  TaBranch *all;

  if (search->evaluator->narrow == NULL || kept == 0)
    return 0;
  all = ta_search_new_branches (search, position);
  return (game->turn (position) == TA_CHANCE ? game->outcomes : game->moves) (position, all) - kept;
}

TaResult
ta_search_result (const TaSearch *search, const TaPosition *leaf, int depth)
{
  gboolean over =
      depth > 0 || (search->evaluator->has_wins && ta_game_is_over (search->game, leaf));

  return over && !search->stopped ? search->game->result (leaf, search->player) : TA_RESULT_DRAW;
}

double
ta_search_result_value (const TaSearch *search, const TaPosition *leaf, int depth, TaResult result)
{
  /* Losing by one's own move is half a move sooner than losing by the reply. */
  gboolean by_own_move = search->evaluator->has_wins && search->game->turn (leaf) != search->player;

  return result == TA_RESULT_WIN ? ta_search_win_value (search, depth)
                                 : ta_search_loss_value (search, depth + 0.5 * by_own_move);
}

double
ta_search_leaf_value (const TaSearch *search, const TaPosition *leaf, int depth)
{
  TaResult result = ta_search_result (search, leaf, depth);

  if (result == TA_RESULT_DRAW)
    return search->evaluator->value (search->evaluator, leaf);
  return ta_search_result_value (search, leaf, depth, result);
}

static gboolean
is_watched (const TaSearch *search, int ply)
{
  return search->watcher != NULL && ply <= search->watcher->last_ply;
}

TaPosition
ta_search_enter (TaSearch *search, const TaPosition *position, TaBranch branch,
                 TaSearchWindow window)
{
  TaPosition next = *position;

  search->game->apply (&next, branch.move);
  ta_search_level (search, ++search->ply)->nodes++;
  ta_search_tick (search);
  if (is_watched (search, search->ply))
    search->watcher->enter (search->watcher, &next, branch, window);
  return next;
}

double
ta_search_leave (TaSearch *search, double value)
{
  if (is_watched (search, search->ply))
    search->watcher->leave (search->watcher, value);
  search->ply--;
  return value;
}

void
ta_search_prune (TaSearch *search, const TaBranch *branches, guint count)
{
  ta_search_level (search, search->ply + 1)->pruned += count;
  search->shortcuts += count;
  if (is_watched (search, search->ply + 1))
    search->watcher->prune (search->watcher, branches, count);
}

void
ta_search_report_skipped (TaSearch *search, const TaPosition *position)
{
  TaBranch *outcomes;
  guint count, kept;

  if (search->skip_rare == NULL)
    return;
  outcomes = ta_search_new_branches (search, position);
  count = search->game->outcomes (position, outcomes);
  kept = search->skip_rare (search, position, outcomes, count);
  ta_search_prune (search, outcomes + kept, count - kept);
}

TaClaim
ta_search_claim (TaSearch *search, const TaPosition *position, int depth)
{
  /* A watcher must see the children of a position, even if its value is known. */
  if (search->cache == NULL || is_watched (search, search->ply + 1))
    return (TaClaim){ TA_CLAIM_MINE };
  return ta_search_claim_key (search, ta_game_key (search->game, position), depth,
                              ta_search_level (search, search->ply));
}

/* If the other thread stops, it never fills in the entries that it claimed. But whatever stopped it
 * also stops this thread, so this cannot wait for ever. */
TaClaim
ta_search_await (TaSearch *search, TaKey key, int depth)
{
  for (int tries = 0; !search->stopped; tries++) {
    TaClaim claim = ta_claim_probing (search->cache, key, depth);

    if (claim.state != TA_CLAIM_BUSY)
      return claim;
    if (tries >= TRIES_BEFORE_YIELDING) {
      g_thread_yield ();
      ta_search_poll (search);
    }
  }
  return (TaClaim){ TA_CLAIM_KNOWN };
}

static gboolean
is_inside (double value, TaSearchWindow window)
{
  return window.alpha < value && value < window.beta;
}

/* A bound depends on the window that it was found in, so the window is part of its key. That
 * costs some hits, and lets the tree search a node again and find the same numbers. */
static TaKey
key_for_bound (TaKey key, TaSearchWindow window)
{
  guint64 bits[2];

  memcpy (bits, &window, sizeof bits);
  key.high = ta_mix (ta_mix (key.high ^ bits[0]) + bits[1]) | 1;
  return key;
}

gboolean
ta_search_recall (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window,
                  double *value)
{
  TaKey key;

  /* A watcher must see the children of a position, even if its value is known. */
  if (search->cache == NULL || is_watched (search, search->ply + 1))
    return FALSE;
  key = ta_game_key (search->game, position);
  if (!ta_cache_find (search->cache, key, depth, value) || !is_inside (*value, window)) {
    if (!search->pruning ||
        !ta_cache_find (search->cache, key_for_bound (key, window), depth, value))
      return FALSE;
    search->shortcuts++;
  }
  ta_search_level (search, search->ply)->cache_hits++;
  return TRUE;
}

double
ta_search_remember (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window,
                    double value)
{
  if (search->cache != NULL && !search->stopped) {
    TaKey key = ta_game_key (search->game, position);

    ta_cache_store (search->cache, is_inside (value, window) ? key : key_for_bound (key, window),
                    depth, value);
  }
  return value;
}

gboolean
ta_search_hand_over (TaSearch *search, const TaPosition *position, int depth, TaSearchWindow window,
                     double *value)
{
  const TaEvaluator *evaluator = search->evaluator;

  if (depth == 0 || is_watched (search, search->ply + 1))
    return FALSE;
  if (evaluator->tuned != NULL && search->method == TA_METHOD_EXPECTIMAX &&
      evaluator->tuned->expectimax (search, position, depth, value))
    return TRUE;
  return evaluator->search_faster != NULL &&
         evaluator->search_faster (search, position, depth, window, value);
}

void
ta_search_poll (TaSearch *search)
{
  search->until_poll = POLL_EVERY;
  if (g_cancellable_is_cancelled (search->cancellable) ||
      (search->deadline != 0 && g_get_monotonic_time () > search->deadline) ||
      (search->node_limit != 0 && ta_search_total (search).nodes > search->node_limit))
    search->stopped = TRUE;
}

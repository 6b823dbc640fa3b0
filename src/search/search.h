/* What the search algorithms share: opening a position, counting, the cache, and stopping.
 *
 * Depth counts the agent's own moves, and a leaf is the position right after the last of them.
 * A value is a pure function of position, depth and window: the cache only changes the time. */
#pragma once

#include <math.h>

#include "search/claims.h"
#include "search/evaluator.h"

/* The plies that are counted apart. Any deeper ones count with the last. */
#define TA_MAX_PLIES 66

typedef enum {
  TA_NODE_MAX,
  TA_NODE_MIN,
  TA_NODE_CHANCE,
  TA_NODE_LEAF,
} TaNodeKind;

typedef enum {
  TA_METHOD_EXPECTIMAX,
  TA_METHOD_ALPHABETA,
} TaMethod;

#define TA_FULL_WINDOW ((TaSearchWindow){ -INFINITY, INFINITY })

/* Is told of each position that the search enters and leaves, down to `last_ply`. */
typedef struct TaWatcher TaWatcher;

struct TaWatcher {
  int last_ply;
  void (*enter) (TaWatcher *self, const TaPosition *position, TaBranch branch,
                 TaSearchWindow window);
  void (*leave) (TaWatcher *self, double value);
  void (*prune) (TaWatcher *self, const TaBranch *branches, guint count);
};

struct TaSearch {
  const TaGame *game;
  int player;

  /* The agent's plan. */
  const TaEvaluator *evaluator;
  int depth;
  TaMethod method;
  gboolean fears_chance; /* Alpha-beta treats chance as an opponent. */
  gboolean names_threat; /* Its explanation says which reply it fears. */
  gboolean pruning;
  gboolean keeps_ties; /* Only α > β prunes, and not α = β. */
  gboolean ordering;
  gboolean caching;
  /* Optional: moves the outcomes that are too unlikely to follow to the end, shares their odds
   * among the rest, and says how many those are. */
  guint (*skip_rare) (const TaSearch *search, const TaPosition *position, TaBranch *outcomes,
                      guint count);
  char *(*tell_skipped) (const TaSettings *settings); /* Says why, in a sentence. */
  int rare_limit;
  /* Optional: room for all the branches of a position, if TA_MAX_BRANCHES may be too little. */
  guint (*count_branches) (const TaPosition *position);

  /* When to stop; 0 or NULL for never. After that, values mean nothing. */
  GCancellable *cancellable;
  gint64 deadline;
  guint64 node_limit;
  gboolean stopped;
  int until_poll;

  TaCache *cache;
  TaWatcher *watcher;
  int ply;
  TaCounts levels[TA_MAX_PLIES];
  guint64 shortcuts; /* Cuts and bounds from the cache: if none, a value is exact. */
};

static inline TaCounts *
ta_search_level (TaSearch *search, int ply)
{
  return &search->levels[MIN (ply, TA_MAX_PLIES - 1)];
}

/* Whether one of the two would never let this position arise. */
static inline gboolean
ta_search_is_closed (const TaSearch *search, TaSearchWindow window)
{
  return search->keeps_ties ? window.alpha > window.beta : window.alpha >= window.beta;
}

/* The search that this question's agent runs. It lives as long as the workspace is left alone. */
void ta_search_plan (TaSearch *search, const TaQuestion *question, TaWorkspace *workspace);

/* Begins a pass, with no counts and a fresh cache. */
void ta_search_begin (TaSearch *search, TaWorkspace *workspace, int depth);
TaCounts ta_search_total (const TaSearch *search);

/* The value by the planned method. */
double ta_search_value (TaSearch *search, const TaPosition *position, int depth,
                        TaSearchWindow window);

/* Room on the stack for ta_search_open (). */
#define ta_search_new_branches(search, position)                                                   \
  g_newa (TaBranch, (search)->count_branches != NULL ? (search)->count_branches (position) + 1     \
                                                     : TA_MAX_BRANCHES)

/* Says who decides at this position, and lists what they can do. */
TaNodeKind ta_search_open (const TaSearch *search, const TaPosition *position, int depth,
                           TaBranch *branches, guint *count);

/* How many branches the evaluator's `narrow` dropped at a position where it kept this many. */
guint ta_search_count_left_out (const TaSearch *search, const TaPosition *position, guint kept);

/* Whether the game is won or lost at this leaf. A draw, like an unfinished game, is evaluated. */
TaResult ta_search_result (const TaSearch *search, const TaPosition *leaf, int depth);
double ta_search_leaf_value (const TaSearch *search, const TaPosition *leaf, int depth);

/* A loss is worth a little less than any position, and a sooner loss slightly less than a later
 * one. That difference is tiny, so that delaying a loss never outweighs a chance of escaping it. */
static inline double
ta_search_loss_value (const TaSearch *search, double depth)
{
  double least = search->evaluator->least;

  return least - (1 + fabs (least) / 1024) * (1 + 0x1p-20 * depth);
}

/* A win is worth more than any position, and 1 more for each move of the search that it spares. */
static inline double
ta_search_win_value (const TaSearch *search, int depth)
{
  return search->evaluator->most + 1 + depth;
}

/* For a leaf that is won or lost. */
double ta_search_result_value (const TaSearch *search, const TaPosition *leaf, int depth,
                               TaResult result);

/* Going down a branch, which gives the position there, and coming back with its value. */
TaPosition ta_search_enter (TaSearch *search, const TaPosition *position, TaBranch branch,
                            TaSearchWindow window);
double ta_search_leave (TaSearch *search, double value);
void ta_search_prune (TaSearch *search, const TaBranch *branches, guint count);

/* Counts the outcomes that `skip_rare` leaves out here as pruned, and shows them to the watcher. */
void ta_search_report_skipped (TaSearch *search, const TaPosition *position);

/* The cache, for expectimax. It waits while another thread is working on the position. So the
 * result is either a known value, or a claim that this thread must fill in. */
TaClaim ta_search_claim (TaSearch *search, const TaPosition *position, int depth);
TaClaim ta_search_await (TaSearch *search, TaKey key, int depth);

static inline TaClaim
ta_search_claim_key (TaSearch *search, TaKey key, int depth, TaCounts *level)
{
  TaClaim claim = { TA_CLAIM_MINE };

  if (search->cache != NULL)
    claim = ta_claim (search->cache, ta_claim_home (search->cache, key, depth), key, depth);
  if (claim.state == TA_CLAIM_BUSY)
    claim = ta_search_await (search, key, depth);
  level->cache_hits += claim.state == TA_CLAIM_KNOWN;
  return claim;
}

static inline double
ta_search_settle (const TaSearch *search, TaClaim claim, double value)
{
  if (!search->stopped)
    ta_claim_settle (claim.entry, value);
  return value;
}

/* The cache, for alpha-beta. */
gboolean ta_search_recall (TaSearch *search, const TaPosition *position, int depth,
                           TaSearchWindow window, double *value);
double ta_search_remember (TaSearch *search, const TaPosition *position, int depth,
                           TaSearchWindow window, double value);

/* Lets one of the evaluator's faster searches do the work, where nobody is watching. */
gboolean ta_search_hand_over (TaSearch *search, const TaPosition *position, int depth,
                              TaSearchWindow window, double *value);

/* Looks at the clock, the limit and the cancellable once in a while. */
void ta_search_poll (TaSearch *search);

static inline void
ta_search_tick (TaSearch *search)
{
  if (--search->until_poll < 0)
    ta_search_poll (search);
}

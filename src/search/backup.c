#include "search/backup.h"

#include <glib/gi18n.h>

#include "search/ordering.h"

#define MEMO_BITS 15

static const TaTerm loss_term = {
  .name = "loss",
  .title = N_ ("Losing"),
  .help =
      N_ ("The chance of losing before the search ends. A loss counts as worse than any board."),
  .is_chance = TRUE,
};

static const TaTerm win_term = {
  .name = "win",
  .title = N_ ("Winning"),
  .help = N_ ("A win before the search ends. It counts as better than any board, and the sooner "
              "the better."),
};

typedef struct {
  TaKey key;
  int depth;
  guint64 generation;
  TaExpectation expectation;
} MemoEntry;

struct TaMemo {
  guint64 generation;
  guint mask;
  MemoEntry entries[1 << MEMO_BITS];
};

static TaExpectation expect (TaSearch *search, TaMemo *memo, const TaPosition *position, int depth);

const TaExpectation *
ta_memo_find (const TaMemo *self, TaKey key, int depth)
{
  const MemoEntry *entry = &self->entries[ta_cache_hash (key, depth) & self->mask];

  return entry->generation == self->generation && entry->depth == depth &&
                 entry->key.low == key.low && entry->key.high == key.high
             ? &entry->expectation
             : NULL;
}

void
ta_memo_store (TaMemo *self, TaKey key, int depth, const TaExpectation *expectation)
{
  self->entries[ta_cache_hash (key, depth) & self->mask] =
      (MemoEntry){ key, depth, self->generation, *expectation };
}

void
ta_expectation_add (TaExpectation *sum, double chance, const TaExpectation *part)
{
  for (guint term = 0; term < TA_MAX_TERMS; term++)
    sum->raw[term] += chance * part->raw[term];
  sum->loss_value += chance * part->loss_value;
}

guint
ta_backup_list_terms (const TaSearch *search, TaTerm *terms)
{
  guint count = search->evaluator->n_terms;

  memcpy (terms, search->evaluator->terms, count * sizeof *terms);
  if (search->evaluator->has_wins)
    terms[count++] = win_term;
  terms[count] = loss_term;
  terms[count].is_idle = search->evaluator->never_loses;
  return count + 1;
}

/* In the order of the tree, so that of equal replies both name the same. */
static void
order_replies (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count,
               const TaPosition *position, int depth)
{
  if (kind != TA_NODE_MIN || !search->names_threat)
    return;
  search->ply++;
  ta_order_branches (search, position, kind, depth, branches, count);
  search->ply--;
}

/* `value` is the position's exact value, or NAN if that is not known. It becomes the branch's. */
static guint
follow (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count, TaPosition *position,
        int *depth, double *value)
{
  /* A thousand times what counts as a tie, so that no chain of ties reaches across it. */
  double known = *value, margin = 1e-6 + 1e-10 * fabs (known);
  TaSearchWindow window =
      isnan (known) ? TA_FULL_WINDOW : (TaSearchWindow){ known - margin, known + margin };
  TaPosition parent = *position;
  guint chosen = 0;

  order_replies (search, kind, branches, count, position, *depth);
  *depth -= kind == TA_NODE_MAX;
  for (guint i = 0; i < count && (i == 0 || *value != known); i++) {
    TaPosition next = ta_search_enter (search, &parent, branches[i], window);
    double found = ta_search_leave (search, ta_search_value (search, &next, *depth, window));

    if (i == 0 || ta_value_lead (found, *value) * (kind == TA_NODE_MAX ? 1 : -1) > 0) {
      *value = found;
      chosen = i;
      *position = next;
      /* Of the rest, it is enough to know that they are no better. */
      if (kind == TA_NODE_MAX)
        window.alpha = fmax (window.alpha, found);
      else
        window.beta = fmin (window.beta, found);
    }
  }
  return chosen;
}

guint
ta_backup_follow (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count,
                  TaPosition *position, int *depth)
{
  return follow (search, kind, branches, count, position, depth, &(double){ NAN });
}

guint
ta_backup_retrace (TaSearch *search, TaNodeKind kind, TaBranch *branches, guint count,
                   TaPosition *position, int *depth, double value)
{
  TaSearchWindow window = TA_FULL_WINDOW;
  guint chosen = 0;

  order_replies (search, kind, branches, count, position, *depth);
  *depth -= kind == TA_NODE_MAX;
  /* If no other branch has the value, the last one must. */
  for (; chosen + 1 < count; chosen++) {
    TaPosition next = ta_search_enter (search, position, branches[chosen], window);
    double found = ta_search_leave (search, ta_search_value (search, &next, *depth, window));

    if (ta_value_lead (found, value) == 0)
      break;
    /* The windows of the search itself, so that its cache answers. */
    if (kind == TA_NODE_MAX)
      window.alpha = fmax (window.alpha, found);
    else
      window.beta = fmin (window.beta, found);
  }
  search->game->apply (position, branches[chosen].move);
  return chosen;
}

static TaExpectation
expect_at_leaf (const TaSearch *search, const TaPosition *leaf, int depth)
{
  TaResult result = ta_search_result (search, leaf, depth);
  TaExpectation expectation = { 0 };

  if (result == TA_RESULT_WIN) {
    expectation.won = TRUE;
    expectation.win_value = ta_search_win_value (search, depth);
  } else if (result == TA_RESULT_LOSS) {
    expectation.raw[search->evaluator->n_terms] = 1;
    expectation.loss_value = ta_search_result_value (search, leaf, depth, result);
  } else {
    search->evaluator->measure (search->evaluator, leaf, expectation.raw);
  }
  return expectation;
}

static TaExpectation
expect_by_chance (TaSearch *search, TaMemo *memo, const TaPosition *position,
                  const TaBranch *outcomes, guint count, int depth)
{
  const TaTuned *tuned = search->evaluator->tuned;
  TaKey key = ta_game_key (search->game, position);
  const TaExpectation *known = ta_memo_find (memo, key, depth);
  TaExpectation sum = { 0 };

  if (known != NULL)
    return *known;
  if (tuned != NULL && tuned->expectation (search, memo, position, depth, &sum))
    return sum;

  for (guint i = 0; i < count; i++) {
    TaPosition next = *position;
    TaExpectation part;

    search->game->apply (&next, outcomes[i].move);
    part = expect (search, memo, &next, depth);
    ta_expectation_add (&sum, outcomes[i].probability, &part);
  }
  ta_memo_store (memo, key, depth, &sum);
  return sum;
}

static TaExpectation
expect (TaSearch *search, TaMemo *memo, const TaPosition *position, int depth)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  TaPosition next = *position;
  guint count;
  TaNodeKind kind = ta_search_open (search, position, depth, branches, &count);

  if (kind == TA_NODE_LEAF)
    return expect_at_leaf (search, position, depth);
  if (kind == TA_NODE_CHANCE)
    return expect_by_chance (search, memo, position, branches, count, depth);
  ta_backup_follow (search, kind, branches, count, &next, &depth);
  return expect (search, memo, &next, depth);
}

void
ta_backup_shares (TaSearch *search, TaWorkspace *workspace, const TaPosition *position, int depth,
                  TaShare *shares)
{
  const TaEvaluator *evaluator = search->evaluator;
  TaMemo *memo = ta_workspace_block (workspace, "backup-memo", sizeof (TaMemo));
  TaExpectation expectation;
  double chance;

  memo->generation++;
  memo->mask = (1U << MIN (3 + 3 * depth, MEMO_BITS)) - 1;
  expectation = expect (search, memo, position, depth);
  for (guint term = 0; term < evaluator->n_terms; term++) {
    double weight = evaluator->weights[term];

    shares[term] = (TaShare){ expectation.raw[term], weight, expectation.raw[term] * weight };
  }
  shares += evaluator->n_terms;
  if (evaluator->has_wins)
    *shares++ =
        (TaShare){ expectation.won,
                   expectation.won ? expectation.win_value : ta_search_win_value (search, 0),
                   expectation.win_value };
  /* Losses differ a little by when they come, so this weight is their mean. */
  chance = expectation.raw[evaluator->n_terms];
  *shares = (TaShare){
    .raw = chance,
    .weight = chance > 0 ? expectation.loss_value / chance : ta_search_loss_value (search, 1),
    .contribution = expectation.loss_value,
  };
}

gboolean
ta_backup_play_best (TaSearch *search, TaPosition *position, int depth)
{
  TaBranch *moves = ta_search_new_branches (search, position);
  guint count;

  if (ta_search_open (search, position, depth, moves, &count) != TA_NODE_MAX)
    return FALSE;
  ta_backup_follow (search, TA_NODE_MAX, moves, count, position, &depth);
  return TRUE;
}

TaLine
ta_backup_best_line (TaSearch *search, const TaPosition *position, const TaCandidate *choice,
                     int depth)
{
  double value = choice->bound == TA_BOUND_EXACT ? choice->value : NAN;
  TaBranch branches[TA_MAX_BRANCHES];
  TaPosition next = *position;
  TaLine line = { .length = 1 };
  TaNodeKind kind;
  guint count;

  search->game->moves (position, branches);
  while (branches[line.branches[0]].move != choice->move)
    line.branches[0]++;
  search->game->apply (&next, choice->move);
  depth--;
  while ((kind = ta_search_open (search, &next, depth, branches, &count)) != TA_NODE_LEAF) {
    g_assert (kind != TA_NODE_CHANCE && line.length < TA_MAX_LINE);
    line.branches[line.length++] =
        (guint8) follow (search, kind, branches, count, &next, &depth, &value);
  }
  return line;
}

/* Expectimax on a trained network. That predicts only the points still to come, so the search plays
 * a variant of the game whose positions count the points scored on the way. */
#include "games/2048/learned.h"

#include <glib/gi18n.h>

#include "games/2048/dense.h"
#include "games/2048/facts.h"
#include "games/2048/large-network.h"
#include "games/2048/rater-avx2.h"
#include "games/2048/rater.h"
#include "games/2048/reach.h"
#include "games/2048/tuples.h"
#include "games/2048/words.h"
#include "search/backup.h"
#include "search/decide.h"
#include "search/patterns.h"
#include "util/error.h"

#define SMALLEST_GAP 3 /* New tiles would fill a smaller one at once. */
#define DENSE_DEPTH 4  /* From here on, a dense copy of the weights is worth making. */

typedef struct {
  TaEvaluator parent;
  Ta2048Rater *rater;
  /* It has one of these two, or neither on a board that they do not fit. */
  const float *weights;
  const Ta2048LargeNetwork *large;
  guint loads; /* The count when the rater last got its weights. */
  guint8 seen_as[TA_2048_RANKS];
} Evaluator;

static gboolean
fits (const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);

  return board->rows == 4 && board->columns == 4 && board->base == 2;
}

static gboolean
uses_large_network (const TaSettings *settings)
{
  return ta_settings_get_int (settings, "network") == 1 &&
         *ta_settings_get_text (settings, "weights") == '\0';
}

/* A network knows nothing of tiles that its training never reached. But play goes the same way at
 * any scale, so it can be shown a board on which the largest gaps between the ranks are closed. */
static void
shrink_ranks (const Ta2048Board *board, int largest, guint8 *seen_as)
{
  gboolean present[TA_2048_RANKS] = { FALSE };
  int top = ta_2048_top_rank (board);

  for (int rank = 0; rank < TA_2048_RANKS; rank++)
    seen_as[rank] = (guint8) rank;
  for (int cell = 0; cell < 16; cell++)
    present[board->ranks[cell]] = TRUE;
  for (int gap = top - 1; gap >= SMALLEST_GAP && seen_as[top] > largest; gap--)
    for (int rank = gap + 1; rank < TA_2048_RANKS && !present[gap]; rank++)
      seen_as[rank]--;
  for (int rank = 0; rank < TA_2048_RANKS; rank++)
    seen_as[rank] = MIN (seen_as[rank], 15);
}

static TaPosition
as_seen (const Evaluator *self, const TaPosition *position)
{
  TaPosition seen = *position;
  Ta2048Board *board = (Ta2048Board *) seen.bytes;

  for (int cell = 0; cell < 16; cell++)
    board->ranks[cell] = self->seen_as[board->ranks[cell]];
  return seen;
}

static Ta2048Packed
pack_as_seen (const Evaluator *self, const TaPosition *position)
{
  TaPosition seen = as_seen (self, position);
  Ta2048Packed packed = 0;

  ta_2048_pack (ta_2048_board (&seen), &packed);
  return packed;
}

static void
read_board (const Evaluator *self, const TaPosition *position, TaReading *reading)
{
  TaPosition seen = as_seen (self, position);

  reading->n_patterns = 0;
  reading->sum = 0;
  if (self->weights != NULL)
    ta_patterns_read (&ta_2048_network, self->weights, &seen, reading);
  else if (self->large != NULL)
    ta_2048_large_read (self->large, pack_as_seen (self, position), self->rater->made, reading);
}

/* The points still to come cannot be negative, whatever a half-trained network says. */
static void
measure (const TaEvaluator *self, const TaPosition *position, double *raw)
{
  TaReading reading;

  read_board ((const Evaluator *) self, position, &reading);
  raw[0] = ta_2048_trail (position)->points;
  raw[1] = MAX (reading.sum, 0);
}

static double
value (const TaEvaluator *self, const TaPosition *position)
{
  double raw[2];

  measure (self, position, raw);
  return raw[0] + raw[1];
}

/* A position after a move, and the chance that best play comes to it. */
typedef struct {
  TaKey key;
  TaPosition position;
  double chance;
} Reached;

/* Many lines of play reach the same position. Their chances are added up first, so that the
 * position is followed only once. */
static void
reach (TaSearch *search, const TaPosition *position, double chance, GHashTable *level)
{
  Reached reached = { ta_game_key (search->game, position), *position, chance };
  Reached *known = g_hash_table_lookup (level, &reached);

  if (known != NULL)
    known->chance += chance;
  else
    g_hash_table_add (level, g_memdup2 (&reached, sizeof reached));
}

static void
add_patterns (const Evaluator *self, const TaPosition *leaf, double chance, double *parts)
{
  TaReading reading;

  read_board (self, leaf, &reading);
  for (guint i = 0; reading.sum > 0 && i < reading.n_patterns; i++)
    parts[i] += chance * reading.weights[i];
}

/* Goes one new tile and one best move further: into `next`, or at the leaves into `parts`. */
static void
follow (TaSearch *search, const Reached *from, int depth, GHashTable *next, double *parts)
{
  TaBranch *outcomes = ta_search_new_branches (search, &from->position);
  guint count;

  ta_search_open (search, &from->position, depth, outcomes, &count);
  for (guint i = 0; i < count; i++) {
    TaPosition position = from->position;
    double chance = from->chance * outcomes[i].probability;

    search->game->apply (&position, outcomes[i].move);
    if (!ta_backup_play_best (search, &position, depth))
      continue;
    if (depth > 1)
      reach (search, &position, chance, next);
    else
      add_patterns ((const Evaluator *) search->evaluator, &position, chance, parts);
  }
}

/* Adds each pattern's weight at the leaves of best play, times the chance of getting there. */
static void
expect_patterns (TaSearch *search, const TaPosition *position, int depth, double *parts)
{
  g_autoptr (GHashTable) level = ta_key_set_new ();

  if (depth == 0)
    add_patterns ((const Evaluator *) search->evaluator, position, 1, parts);
  reach (search, position, 1, level);
  for (; depth > 0; depth--) {
    g_autoptr (GHashTable) above = level;
    GHashTableIter iter;
    gpointer reached;

    level = ta_key_set_new ();
    for (g_hash_table_iter_init (&iter, above); g_hash_table_iter_next (&iter, &reached, NULL);)
      follow (search, reached, depth, level, parts);
  }
}

static void
open_patterns (TaSearch *search, TaExplanation *explanation)
{
  g_autofree double *parts = NULL;
  TaReading now = { 0 };

  read_board ((const Evaluator *) search->evaluator, &explanation->question.position, &now);
  parts = g_new0 (double, (gsize) now.n_patterns * explanation->n_candidates);
  for (gsize i = 0; i < explanation->n_candidates; i++) {
    TaPosition next = explanation->question.position;

    search->game->apply (&next, explanation->candidates[i].move);
    expect_patterns (search, &next, explanation->depth - 1, parts + i * now.n_patterns);
  }
  ta_patterns_open (explanation, &now, parts);
}

static void
give_weights (Evaluator *self, int depth, TaWorkspace *workspace)
{
  Ta2048Rater *rater = self->rater;
  guint loads = ta_network_count_loads ();

  if (rater->table != self->weights || self->loads != loads)
    rater->dense = NULL;
  rater->table = self->weights;
  self->loads = loads;
  if (depth >= DENSE_DEPTH && self->weights != NULL && rater->dense == NULL &&
      ta_2048_avx2_rates () != NULL)
    rater->dense = ta_2048_dense_copy (self->weights, workspace);
}

static Evaluator *
get_evaluator (TaWorkspace *workspace, gboolean is_large)
{
  Evaluator *self = ta_workspace_block (workspace, is_large ? "2048-large-network" : "2048-network",
                                        sizeof *self);

  if (self->parent.n_terms == 0) {
    self->parent = (TaEvaluator){
      2,
      { ta_points_term, ta_prediction_term },
      { 1, 1 },
      .value = value,
      .measure = measure,
      .study = ta_2048_study,
      .narrator = &ta_2048_narrator,
    };
    self->rater =
        (is_large ? ta_2048_tune_large_network : ta_2048_tune_network) (&self->parent, workspace);
    self->rater->seen_as = self->seen_as;
  }
  return self;
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  gboolean has_network = fits (&question->position);
  gboolean is_large = has_network && uses_large_network (question->settings);
  Evaluator *self = get_evaluator (workspace, is_large);
  int shrink_to = ta_settings_get_int (question->settings, "shrink-to");
  int largest = is_large ? TA_2048_LAST_RANK - 1 : TA_2048_RANKS;

  shrink_ranks (ta_2048_board (&question->position), shrink_to > 0 ? 10 + shrink_to : largest,
                self->seen_as);
  self->parent.open_terms = has_network ? open_patterns : NULL;
  self->parent.tuned = has_network ? &self->rater->parent : NULL;
  search->method = TA_METHOD_EXPECTIMAX;
  search->evaluator = &self->parent;
  ta_2048_plan_reach (question, workspace, TRUE, search);
  if (is_large) {
    self->rater->table = self->large = ta_2048_get_large_network ();
    self->rater->made = ta_2048_view (pack_as_seen (self, &question->position)).n_made;
  } else {
    self->weights = has_network ? ta_workspace_hold (workspace, ta_network_get (question)) : NULL;
    give_weights (self, search->depth, workspace);
  }
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaExplanation *explanation;

  if (!thinking->choice_only)
    ta_network_refresh (&ta_2048_network, question->settings);
  explanation = ta_search_decide (question, thinking, error);
  if (explanation != NULL && !thinking->choice_only)
    ta_network_report_trouble (explanation);
  return explanation;
}

static gboolean
check (const TaSettings *settings, const TaPosition *position, GError **error)
{
  g_autoptr (GBytes) weights = NULL;

  if (!fits (position))
    return ta_fail (error, _ ("The network was trained for the 4×4 board in base 2 only"));
  if (uses_large_network (settings))
    return TRUE;
  weights = ta_network_load (&ta_2048_network, settings, error);
  return weights != NULL;
}

static const TaSettingGroup search_settings = {
  .title = N_ ("Search"),
  .settings =
      (const TaSetting[]){
          { "depth", TA_SETTING_INTEGER, 2, 1, 5, N_ ("Depth"),
            N_ ("How many of its own moves it looks ahead. At 1 it goes by the network alone.") },
          TA_TIME_LIMIT_SETTING (150),
          TA_CACHE_SETTING,
          { 0 },
      },
};

static const TaSettingGroup shrink_settings = {
  .title = N_ ("Large tiles"),
  .settings =
      (const TaSetting[]){
          { "shrink-to", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Shrink tiles to"),
            N_ ("Shows the network larger tiles at half their size or less, since it seldom met "
                "them in training. It then predicts the points of that smaller game."),
            TA_SETTING_ADVANCED,
            (const TaChoice[]){ { "off", N_ ("Off") },
                                { "2048", N_ ("2048") },
                                { "4096", N_ ("4096") },
                                { "8192", N_ ("8192") },
                                { 0 } } },
          { 0 },
      },
};

static const TaSettingGroup built_in_settings = {
  .title = N_ ("Built-in network"),
  .settings =
      (const TaSetting[]){
          { "network", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Network"),
            N_ ("The large one reads six cells at a time instead of five, and has practised "
                "crowded boards. A file of weights takes the place of either."),
            0, (const TaChoice[]){ { "small", N_ ("Small") }, { "large", N_ ("Large") }, { 0 } } },
          { 0 },
      },
};

const TaAgent ta_2048_learned = {
  .id = "learned",
  .title = N_ ("Learned"),
  .help = N_ ("Looks ahead like Expectimax, and rates boards with a network that taught itself."),
  .settings = (const TaSettingGroup *const[]){ &search_settings, &ta_2048_reach_settings,
                                               &ta_network_settings, &shrink_settings,
                                               &built_in_settings, NULL },
  .presets = (const TaPlayerRecipe[]){ { N_ ("Strong"), "depth=3 shrink-to=4096", "strong" },
                                       { N_ ("Strongest"), "depth=3 network=large", "strongest" },
                                       { 0 } },
  .network = &ta_2048_network,
  .advises = TRUE,
  .scale = { TA_UNIT_POINTS },
  .decide = decide,
  .plan = plan,
  .check = check,
};

/* Alpha-beta against a dealer who picks the worst piece. With 27 slots and 64 pieces the tree is
 * too wide to search whole, so this narrows it to the few branches that look best for either side.
 */
#include <glib/gi18n.h>

#include "games/matrix/agents.h"
#include "games/matrix/evaluation.h"
#include "games/matrix/lines.h"
#include "games/matrix/reasons.h"
#include "search/decide.h"
#include "search/ordering.h"

/* Just above the leaves, looking one step ahead is the whole search, so the first branch is sure to
 * be the best. One more is kept for the tree to show. */
#define LAST_BRANCHES 2

typedef struct {
  int from_turn;
  int depth;
  int slots;
  int pieces;
} Stage;

static const Stage schedule[] = {
  { 15, 5, 5, 2 }, { 10, 5, 6, 2 }, { 5, 3, 27, 64 }, { 1, 2, 27, 64 }
};

typedef struct {
  TaEvaluator parent;
  Stage stage;
  int filled_at_root;
  gboolean ordering;
} Evaluator;

/* Below the root, only the slots that add something, if any does. */
static guint
keep_slots (const Evaluator *self, const TaLines *lines, const TaMatrix *matrix, TaBranch *slots,
            guint most)
{
  double promise[TA_MATRIX_SLOTS];
  guint count = 0, improving = 0;

  for (int i = 0; i < TA_MATRIX_SLOTS; i++) {
    guint8 slot = ta_slots_outwards[i];

    if (matrix->boards[0].slots[slot] != 0)
      continue;
    slots[count].move = slot;
    promise[count] = ta_matrix_weigh (&self->parent,
                                      ta_gain_worth (ta_lines_gain (lines, slot, matrix->in_hand)));
    improving += promise[count++] > 0;
  }
  if (matrix->boards[0].filled == self->filled_at_root)
    return ta_keep_best (slots, promise, count, count);
  return ta_keep_best (slots, promise, count, improving > 0 ? MIN (improving, most) : most);
}

/* The pieces whose best placing is worth least. */
static guint
keep_pieces (const Evaluator *self, const TaLines *lines, const TaMatrixBoard *board,
             TaBranch *pieces, guint most)
{
  double promise[TA_MATRIX_PIECES];

  for (int i = 0; i < TA_MATRIX_PIECES; i++)
    promise[i] = G_MAXDOUBLE;
  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    TaGain gains[TA_MATRIX_PIECES];

    if (board->slots[slot] != 0)
      continue;
    ta_lines_gain_all (lines, slot, gains);
    for (int i = 0; i < TA_MATRIX_PIECES; i++) {
      double harm = -ta_matrix_weigh (&self->parent, ta_gain_worth (gains[i]));

      promise[i] = harm < promise[i] ? harm : promise[i];
    }
  }
  return ta_keep_best (pieces, promise, TA_MATRIX_PIECES, most);
}

static int
compare_moves (const void *a, const void *b)
{
  return (int) ((const TaBranch *) a)->move - (int) ((const TaBranch *) b)->move;
}

static guint
narrow (const TaEvaluator *evaluator, const TaPosition *position, int depth, TaBranch *branches,
        guint count)
{
  const Evaluator *self = (const Evaluator *) evaluator;
  const TaMatrix *matrix = ta_matrix (position);
  guint most = (guint) (matrix->in_hand != 0 ? self->stage.slots : self->stage.pieces);
  TaLines lines;

  most = depth == 1 ? MIN (most, LAST_BRANCHES) : most;
  ta_lines_init (&lines, matrix->boards);
  count = matrix->in_hand != 0 ? keep_slots (self, &lines, matrix, branches, most)
                               : keep_pieces (self, &lines, matrix->boards, branches, most);
  /* The root keeps its order whatever the setting, since that breaks ties. */
  if (!self->ordering && matrix->boards[0].filled > self->filled_at_root)
    qsort (branches, count, sizeof *branches, compare_moves);
  return count;
}

static int
get_or (const TaSettings *settings, const char *name, int scheduled)
{
  int value = ta_settings_get_int (settings, name);

  return value > 0 ? value : scheduled;
}

static void
study (TaSearch *search, TaExplanation *explanation)
{
  explanation->gaps = ta_matrix_evaluator_gaps (search->evaluator);
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  Evaluator *self = ta_workspace_block (workspace, "matrix-evaluator", sizeof *self);
  int filled = ta_matrix (&question->position)->boards[0].filled;
  const Stage *stage = schedule;

  while (stage->from_turn > filled + 1)
    stage++;
  ta_matrix_evaluator_init (&self->parent, question);
  self->parent.narrow = narrow;
  self->parent.study = study;
  self->parent.narrator = &ta_matrix_narrator;
  self->stage.slots = get_or (question->settings, "slots", stage->slots);
  self->stage.pieces = get_or (question->settings, "pieces", stage->pieces);
  self->filled_at_root = filled;
  /* Narrowing has put the branches in order already. */
  self->ordering = search->ordering;
  search->ordering = FALSE;

  search->method = TA_METHOD_ALPHABETA;
  search->fears_chance = TRUE;
  search->names_threat = TRUE;
  search->evaluator = &self->parent;
  search->depth =
      self->parent.n_terms > TA_MATRIX_OPENING
          ? 1
          : MIN (get_or (question->settings, "depth", stage->depth), TA_MATRIX_SLOTS - filled);
}

static const TaSettingGroup search_settings = {
  .title = N_ ("Search"),
  .settings =
      (const TaSetting[]){
          { "depth", TA_SETTING_INTEGER, 0, 0, 6, N_ ("Depth"),
            N_ ("How many of its own moves it looks ahead. 0 follows a schedule, from 2 at the "
                "start "
                "to 5.") },
          { "slots", TA_SETTING_INTEGER, 0, 0, TA_MATRIX_SLOTS, N_ ("Slots"),
            N_ ("How many slots it tries for each later piece. 0 follows the schedule: all at the "
                "start, then 5 or 6.") },
          { "pieces", TA_SETTING_INTEGER, 0, 0, TA_MATRIX_PIECES, N_ ("Pieces"),
            N_ ("How many of the worst pieces it tries. 0 follows the schedule: all at the start, "
                "then 2.") },
          TA_TIME_LIMIT_SETTING (2000),
          TA_CACHE_SETTING,
          { 0 },
      },
};

const TaAgent ta_matrix_alphabeta = {
  .id = "alphabeta",
  .title = N_ ("Alpha-Beta"),
  .help = N_ ("Looks ahead, and expects to be dealt the worst piece every time."),
  .settings = (const TaSettingGroup *const[]){ &search_settings, &ta_pruning_settings,
                                               &ta_matrix_weight_settings, NULL },
  .presets = (const TaPlayerRecipe[]){ { N_ ("Original"), "opening=true", "original" }, { 0 } },
  .advises = TRUE,
  .decide = ta_search_decide,
  .plan = plan,
};

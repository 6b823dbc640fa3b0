/* An agent that searches supplies only an evaluation. The rest is src/search. */
#include <glib/gi18n.h>

#include "games/noughts/game.h"
#include "search/decide.h"

#define LINES 8

typedef struct {
  TaEvaluator parent;
  int player;
} Evaluator;

/* A game that has ended in a draw is evaluated too, and has no open line. */
static double
value (const TaEvaluator *self, const TaPosition *position)
{
  int player = ((const Evaluator *) self)->player;
  int lead = 0;

  for (int marks = 1; marks < 3; marks++)
    lead += ta_noughts_count_lines (position, player, marks) -
            ta_noughts_count_lines (position, !player, marks);
  return lead;
}

static void
measure (const TaEvaluator *self, const TaPosition *position, double *raw_terms)
{
  raw_terms[0] = value (self, position);
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  Evaluator *self = ta_workspace_block (workspace, "noughts-evaluator", sizeof *self);

  self->player = search->player;
  self->parent = (TaEvaluator){
    .n_terms = 1,
    .terms = { { "lines", N_ ("Open lines"),
                 N_ ("The lines that only it has begun, less the other side’s."),
                 N_ ("It leaves more lines open.") } },
    .weights = { 1 },
    .has_wins = TRUE,
    .least = -LINES,
    .most = LINES,
    .value = value,
    .measure = measure,
  };
  search->method = TA_METHOD_ALPHABETA;
  search->evaluator = &self->parent;
}

const TaAgent ta_noughts_alphabeta = {
  .id = "alphabeta",
  .title = N_ ("Alpha-Beta"),
  .help = N_ ("Looks a few moves ahead, and expects the other side’s best reply."),
  .settings = (const TaSettingGroup *const[]){ &ta_search_settings, &ta_pruning_settings, NULL },
  .advises = TRUE,
  .decide = ta_search_decide,
  .plan = plan,
};

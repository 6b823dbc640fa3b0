/* Which cards lie where does not matter, only how many of each kind there are, so a whole game has
 * a few thousand states. Zwick and Paterson, "The memory game" (1993), found the three kinds of
 * turn; they maximise the expected lead, and this the chance of winning. */
#include "games/memory/solver.h"

#include <math.h>

#define COUNTS (TA_MEMORY_MAX_PAIRS + 1)

/* Between turns, with no known pair left on the table. */
typedef struct {
  int pairs;
  int known;       /* Cards known, all with different faces. */
  int lead;        /* The mover's. */
  gboolean rote;   /* The mover plays by recall's rules. */
  gboolean passed; /* The turn before was a pass. */
} State;

/* 1 + the mover's chance, or 0 until that is worked out. */
typedef double Memo[2][2][COUNTS][COUNTS][2 * COUNTS];

typedef struct {
  TaMemoryModel model;
  Memo *memo;
} Solver;

static double chance (const Solver *solver, State state);

/* The mover takes some pairs, and goes again. */
static double
after_taking (const Solver *solver, State state, int pairs, int known)
{
  return chance (solver, (State){ state.pairs - pairs, known, state.lead + pairs, state.rote });
}

/* The other player moves, and first takes the pairs that have been given away. */
static double
after_missing (const Solver *solver, State state, int given, int known, gboolean passed)
{
  gboolean rote = solver->model.against_recall && !state.rote;

  return 1 - chance (solver, (State){ state.pairs - given, known, given - state.lead, rote,
                                      passed && given == 0 });
}

/* One card is face up, and its mate is unknown. `state.known` counts the other cards known singly,
 * and `ready` the known pairs that the mover overlooked. */
static double
after_guessing (const Solver *solver, State state, int ready)
{
  int unknown = 2 * (state.pairs - ready) - state.known - 1;
  int fresh = unknown - 1 - state.known;
  double sum = after_taking (solver, state, ready + 1, state.known);

  if (state.known > 0)
    sum += state.known * after_missing (solver, state, ready + 1, state.known, FALSE);
  if (fresh > 0)
    sum += fresh * after_missing (solver, state, ready, state.known + 2, FALSE);
  return sum / unknown;
}

/* A new card first. If its mate is known the mover takes it, and otherwise follows the rule. */
static double
after_exploring (const Solver *solver, State state, TaMemoryRule rule)
{
  int unknown = 2 * state.pairs - state.known;
  int fresh = unknown - state.known;
  double sum = 0;

  if (state.known > 0)
    sum += state.known * after_taking (solver, state, 1, state.known - 1);
  if (fresh > 0)
    sum += fresh * (rule == TA_MEMORY_GUESS
                        ? after_guessing (solver, state, 0)
                        : after_missing (solver, state, 0, state.known + 1, FALSE));
  return sum / unknown;
}

/* In the order that breaks ties: of two equal plans, the one that gets on with the game. */
static guint
list_plans (const Solver *solver, State state, TaMemoryPlan *plans)
{
  guint count = 0;

  plans[count++] =
      (TaMemoryPlan){ TA_MEMORY_GUESS, after_exploring (solver, state, TA_MEMORY_GUESS) };
  if (state.rote)
    return count;
  if (state.known >= 1)
    plans[count++] = (TaMemoryPlan){ TA_MEMORY_SHOW_NOTHING,
                                     after_exploring (solver, state, TA_MEMORY_SHOW_NOTHING) };
  if (state.known >= 2 && solver->model.passing && !state.passed)
    plans[count++] =
        (TaMemoryPlan){ TA_MEMORY_PASS, after_missing (solver, state, 0, state.known, TRUE) };
  return count;
}

static double
chance (const Solver *solver, State state)
{
  TaMemoryPlan plans[3];
  double *memo;

  if (abs (state.lead) > state.pairs)
    return state.lead > 0;
  memo = &(*solver->memo)[state.rote][state.passed][state.pairs][state.known][state.lead + COUNTS];
  if (*memo == 0) {
    double best = 0;

    for (guint i = list_plans (solver, state, plans); i-- > 0;)
      best = fmax (best, plans[i].chance);
    *memo = 1 + best;
  }
  return *memo - 1;
}

static guint
list_second_cards (const Solver *solver, const TaMemoryBoard *board, State state, int ready,
                   TaMemoryPlan *plans)
{
  gboolean is_pass = board->up_was_seen;

  plans[0] = (TaMemoryPlan){ TA_MEMORY_GUESS, after_guessing (solver, state, ready) };
  if (state.known + ready == 0 || (is_pass && (!solver->model.passing || state.passed)))
    return 1;
  plans[1] = (TaMemoryPlan){ is_pass ? TA_MEMORY_PASS : TA_MEMORY_SHOW_NOTHING,
                             after_missing (solver, state, ready, state.known + 1, is_pass) };
  return 2;
}

static void
rank_plans (TaMemoryThought *thought)
{
  for (guint i = 1; i < thought->n_plans; i++) {
    TaMemoryPlan plan = thought->plans[i];
    guint place = i;

    for (; place > 0 && ta_value_lead (plan.chance, thought->plans[place - 1].chance) > 0; place--)
      thought->plans[place] = thought->plans[place - 1];
    thought->plans[place] = plan;
  }
}

void
ta_memory_solve (const TaMemoryBoard *board, TaMemoryModel model, TaWorkspace *workspace,
                 TaMemoryThought *thought)
{
  Memo *memos = ta_workspace_block (workspace, "memory-chances", 4 * sizeof (Memo));
  Solver solver = { model, &memos[2 * model.against_recall + model.passing] };
  State state = { board->pairs - board->won[0] - board->won[1], thought->singles,
                  board->won[board->turn] - board->won[!board->turn], FALSE, board->passed };
  gboolean guessing = thought->rule == TA_MEMORY_GUESS;
  int ready = state.pairs - (thought->unknown + thought->singles + guessing) / 2;

  if (guessing) {
    thought->n_plans = list_second_cards (&solver, board, state, ready, thought->plans);
  } else if (ready > 0) {
    thought->n_plans = 1;
    thought->plans[0] =
        (TaMemoryPlan){ thought->rule, after_taking (&solver, state, ready, state.known) };
  } else {
    thought->n_plans = list_plans (&solver, state, thought->plans);
  }
  rank_plans (thought);
  if (thought->rule != TA_MEMORY_EXPLORE || thought->plans[0].rule == TA_MEMORY_PASS)
    thought->rule = thought->plans[0].rule;
}

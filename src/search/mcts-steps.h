/* Goes through a finished Monte Carlo search again, a phase or many iterations at a time. A phase
 * is run by the search's own code, and whole iterations are taken from its record of results. */
#pragma once

#include "search/mcts.h"

typedef enum {
  TA_PHASE_SELECT, /* One step for each level. */
  TA_PHASE_EXPAND,
  TA_PHASE_PLAY_OUT,
  TA_PHASE_BACK_UP,
  TA_PHASE_NONE, /* Between two iterations. */
} TaMctsPhase;

typedef struct {
  const TaMcts *record;
  TaMcts *now;

  TaMctsPhase phase;
  guint taken;  /* The steps of this iteration so far. */
  guint32 node; /* Where the step happens, */
  guint32 next; /* and in selection the child that it goes on to, or 0. */
  TaMctsWalk walk;
  GArray *moves; /* Of TaMove: the playout, from the walk's position. */
  double result;
} TaMctsSteps;

/* Borrows the record, and starts after its last iteration. */
TaMctsSteps *ta_mcts_steps_new (const TaMcts *record);
void ta_mcts_steps_free (TaMctsSteps *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaMctsSteps, ta_mcts_steps_free)

/* To the moment after this many iterations, or after the last. */
void ta_mcts_steps_go_to (TaMctsSteps *self, guint iterations);
/* After the last iteration this starts again with the first. */
void ta_mcts_steps_forward (TaMctsSteps *self);
void ta_mcts_steps_back (TaMctsSteps *self);

/* The number of the iteration that is under way, or else of the last finished one. */
guint ta_mcts_steps_get_iteration (const TaMctsSteps *self);

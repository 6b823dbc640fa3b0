/* The exact chance of winning Memory with a perfect memory, by dynamic programming. */
#pragma once

#include "core/workspace.h"
#include "games/memory/thought.h"

typedef struct {
  gboolean against_recall; /* Or else the opponent plays as well as the solver does. */
  gboolean passing;
} TaMemoryModel;

/* Fills in the thought's plans, and makes the best of them its rule. */
void ta_memory_solve (const TaMemoryBoard *board, TaMemoryModel model, TaWorkspace *workspace,
                      TaMemoryThought *thought);

/* A step of Monte Carlo tree search in words. */
#pragma once

#include "search/mcts-steps.h"

/* For a step within an iteration. */
char *ta_mcts_steps_narrate (const TaMctsSteps *steps);

/* The result of its playout in a word or a number. */
char *ta_mcts_steps_name_result (const TaMctsSteps *steps);

/* How a child's bonus is worked out, with its numbers. */
char *ta_mcts_tell_bonus (const TaMcts *search, guint32 child);

/* The move or outcome that leads to a node, which is not the root. */
char *ta_mcts_name_node (const TaMcts *search, guint32 node);

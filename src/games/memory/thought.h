/* The details of a Memory agent's explanation: the rule that fired, and what it went by. */
#pragma once

#include "core/explanation.h"
#include "games/memory/sightings.h"

typedef enum {
  /* For the first card of a turn. */
  TA_MEMORY_TAKE_PAIR,
  TA_MEMORY_EXPLORE,
  /* For the second. */
  TA_MEMORY_TAKE_MATE,
  TA_MEMORY_GUESS,
  TA_MEMORY_SHOW_NOTHING,
  /* For both. */
  TA_MEMORY_PASS,
  TA_MEMORY_N_RULES,
} TaMemoryRule;

/* A way to go on that the solver weighed. Before the first card, GUESS and SHOW_NOTHING stand for
 * a whole turn: a new card, and then that. */
typedef struct {
  TaMemoryRule rule;
  double chance; /* Of winning the game. */
} TaMemoryPlan;

typedef struct {
  TaMemoryRule rule;
  TaRecollection recollection;
  int unknown; /* The cards face down that it does not know, */
  int singles; /* and those that it knows without their mate. */
  guint n_plans;
  TaMemoryPlan plans[3]; /* The best first. */
} TaMemoryThought;

extern const TaDetailsType ta_memory_details;

static inline const TaMemoryThought *
ta_memory_thought (const TaExplanation *explanation)
{
  return ta_explanation_get_details (explanation, &ta_memory_details);
}

/* Recollects and counts. The rule is the one that rote play would follow. */
TaMemoryThought ta_memory_begin_thought (const TaQuestion *question);

/* The cards that a rule could turn. */
guint ta_memory_list_cards (const TaMemoryBoard *board, const TaMemoryThought *thought,
                            TaMemoryRule rule, TaBranch *cards);

/* Puts the thought into the explanation, with its sentence. */
void ta_memory_finish_thought (TaExplanation *explanation, const TaMemoryThought *thought);

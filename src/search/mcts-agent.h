/* The agent `mcts`, for any game. Its explanation keeps the whole tree that decided. */
#pragma once

#include <glib/gi18n.h>

#include "search/mcts.h"

#define TA_MCTS_MAX_ITERATIONS 1000000

/* clang-format off */
#define TA_MCTS_SETTINGS(iterations) (const TaSetting[]){                                          \
  { "iterations", TA_SETTING_INTEGER, iterations, 1, TA_MCTS_MAX_ITERATIONS, N_ ("Iterations"),    \
    N_ ("How many times it adds a node to its tree and plays the game out from there.") },         \
  { "exploration", TA_SETTING_NUMBER, 1.4, 0, 10, N_ ("Exploration"),                              \
    N_ ("How much it favours moves that it has seldom tried. At 0 it follows the best mean "       \
        "alone.") },                                                                               \
  { 0 },                                                                                           \
}

/* The agent for one game: the unit of its results, its usual number of iterations, and a function
 * that calls ta_mcts_decide () with the game's rules. */
#define TA_MCTS_AGENT(unit, iterations, decide_function) {                                         \
  .id = "mcts",                                                                                    \
  .title = N_ ("Monte Carlo Tree"),                                                                \
  .help = N_ ("Grows a tree by playing the game out many times, most often after the moves that "  \
              "did well."),                                                                        \
  .settings = (const TaSettingGroup *const[]){                                                     \
      &(const TaSettingGroup){ N_ ("Search"), TA_MCTS_SETTINGS (iterations) }, NULL },             \
  .presets = ta_mcts_presets,                                                                      \
  .advises = TRUE,                                                                                 \
  .scale = { unit, .grade = ta_mcts_grade, .bar = ta_mcts_bar },                                   \
  .details = &ta_mcts_details,                                                                     \
  .decide = (decide_function),                                                                     \
}
/* clang-format on */

extern const TaPlayerRecipe ta_mcts_presets[];
extern const TaDetailsType ta_mcts_details;

/* NULL if cancelled. */
TaExplanation *ta_mcts_decide (const TaQuestion *question, const TaThinking *thinking,
                               const TaMctsRules *rules);

/* NULL for no explanation, or for that of another agent. */
const TaMcts *ta_mcts_of (const TaExplanation *explanation);

/* For a TaScale: a candidate's visits and mean, and its visits as a part of the choice's. */
char *ta_mcts_grade (const TaExplanation *explanation, const TaCandidate *candidate);
double ta_mcts_bar (const TaExplanation *explanation, const TaCandidate *candidate);

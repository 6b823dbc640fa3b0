/* How fast Monte Carlo tree search plays 2048 out, on one thread and with its tree included. */
#include <time.h>

#include "games/2048/agents.h"
#include "games/2048/board.h"
#include "games/2048/game.h"
#include "search/mcts-agent.h"
#include "search/mcts-steps.h"

#define POSITION "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
#define ITERATIONS 100000

/* The search does not count its moves, so its playouts are played again. */
static guint64
count_moves (const TaMcts *search)
{
  g_autoptr (TaMctsSteps) steps = ta_mcts_steps_new (search);
  guint64 count = 0;

  do {
    ta_mcts_steps_forward (steps);
    for (guint i = 0; steps->phase == TA_PHASE_PLAY_OUT && i < steps->moves->len; i++)
      count += g_array_index (steps->moves, TaMove, i) < TA_2048_DIRECTIONS;
  } while (steps->now->iterations < search->iterations);
  return count;
}

int
main (void)
{
  g_autoptr (TaSettings) rules = ta_settings_new (ta_2048_game.rules, TA_DEFAULTS_REPEATABLE);
  g_auto (TaQuestion) question = { &ta_2048_game, &ta_2048_mcts };
  g_autoptr (TaExplanation) decision = NULL;
  clock_t start;
  double seconds;

  question.settings = ta_settings_new (ta_2048_mcts.settings, TA_DEFAULTS_REPEATABLE);
  ta_settings_set (&question.settings, "iterations", ITERATIONS);
  ta_game_parse (&ta_2048_game, POSITION, rules, &question.position, NULL);
  start = clock ();
  decision = ta_decide (&question, &(TaThinking){ .choice_only = TRUE }, NULL);
  seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_print ("%.0f playouts and %.1f million playout moves a second\n", ITERATIONS / seconds,
           (double) count_moves (ta_mcts_of (decision)) / seconds / 1e6);
  return 0;
}

#include "games/alcatraz/game.h"

#include <glib/gi18n.h>

#include "core/recipe.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/notation.h"
#include "search/random-agent.h"

static const TaSettingGroup rule_settings = {
  .settings =
      (const TaSetting[]){
          { "first", TA_SETTING_CHOICE, TA_FIRST_RANDOM, 0, 0, N_ ("Who starts"),
            N_ ("Which side makes the first move."), TA_SETTING_SAME_VARIANT,
            (const TaChoice[]){ { "agent", N_ ("Prisoner") },
                                { "opponent", N_ ("Guards") },
                                { "random", N_ ("Either") },
                                { 0 } } },
          { 0 },
      },
};

static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  *ta_prison (position) = ta_prison_start (ta_game_pick_first (rules, setup));
}

static int
turn (const TaPosition *position)
{
  return ta_prison (position)->turn;
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  return ta_prison_list_moves (*ta_prison (position), moves);
}

static double
apply (TaPosition *position, TaMove move)
{
  *ta_prison (position) = ta_prison_after (*ta_prison (position), move);
  return 0;
}

static TaResult
result (const TaPosition *finished, int player)
{
  gboolean caught = ta_prison_ending (*ta_prison (finished)) == TA_ENDING_CAUGHT;

  return caught == (player == TA_GUARDS) ? TA_RESULT_WIN : TA_RESULT_LOSS;
}

static gboolean
pack (const TaPosition *position, guint64 *packed)
{
  memcpy (packed, position->bytes, sizeof *packed);
  return TRUE;
}

static gboolean
parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  return ta_prison_parse (ta_prison (position), text, error);
}

static gboolean
parse_move (const TaPosition *position, const char *text, TaMove *move, GError **error)
{
  return ta_prison_parse_move (*ta_prison (position), text, move, error);
}

static char *
print (const TaPosition *position)
{
  return ta_prison_print (*ta_prison (position));
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  return ta_prison_print_move (move);
}

static char *
name_move (const TaPosition *position, TaMove move)
{
  return g_strdup_printf ("%d→%d", ta_move_from (move), ta_move_to (move));
}

/* The Lab's ready-made experiments. */
static const TaRecipe recipes[] = {
  { N_ ("What does mirroring buy the prisoner?"), &ta_alcatraz_game, "habitual", .games = 100,
    .runs = 100,
    .entries = { { N_ ("Plain"), "learner" }, { N_ ("Mirrored"), "learner mirror=true" } } },
  { N_ ("Which prisoner learns faster?"), &ta_alcatraz_game, "habitual", .games = 200, .runs = 50,
    .entries = { { N_ ("Notebook"), "learner" }, { N_ ("Q-Learner"), "qlearner" } } },
  { 0 },
};

const TaGame ta_alcatraz_game = {
  .id = "alcatraz",
  .title = N_ ("Alcatraz"),
  .n_players = 2,
  .seats = { { "prisoner", N_ ("Prisoner") }, { "guards", N_ ("Guards") } },
  .has_sides = TRUE,
  .scoreless = TRUE,
  .rules = (const TaSettingGroup *const[]){ &rule_settings, NULL },
  .agents =
      (const TaAgent *const[]){ &ta_alcatraz_learner, &ta_alcatraz_qlearner, &ta_alcatraz_solver,
                                &ta_alcatraz_habitual, &ta_alcatraz_alphabeta, &ta_random_agent,
                                &ta_alcatraz_mcts, NULL },
  .judges = (const char *const[]){ "solver", NULL },
  .recipes = recipes,
  .scripting = &ta_alcatraz_scripting,
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .apply = apply,
  .result = result,
  .pack = pack,
  .parse = parse,
  .parse_move = parse_move,
  .print = print,
  .sketch = ta_prison_sketch,
  .print_move = print_move,
  .name_move = name_move,
};

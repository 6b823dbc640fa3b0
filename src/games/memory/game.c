#include "games/memory/game.h"

#include <glib/gi18n.h>

#include "core/recipe.h"
#include "core/referee.h"
#include "games/memory/agents.h"
#include "games/memory/notation.h"
#include "games/memory/themes.h"

static const TaSettingGroup rule_settings = {
  .settings =
      (const TaSetting[]){
          { "pairs", TA_SETTING_INTEGER, 15, 3, TA_MEMORY_MAX_PAIRS, N_ ("Pairs"),
            N_ ("An odd number, so that there is always a winner."), TA_SETTING_ODD },
          { "theme", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Theme"), N_ ("The pictures on the cards."),
            TA_SETTING_SAME_VARIANT, ta_memory_themes },
          { "first", TA_SETTING_CHOICE, TA_FIRST_RANDOM, 0, 0, N_ ("Who starts"),
            N_ ("Who takes the first turn."), TA_SETTING_SAME_VARIANT,
            (const TaChoice[]){ { "agent", N_ ("Player") },
                                { "opponent", N_ ("Opponent") },
                                { "random", N_ ("Either") },
                                { 0 } } },
          { 0 },
      },
};

static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  TaMemoryBoard *board = ta_memory_board (position);

  board->pairs = (guint8) ta_settings_get_int (rules, "pairs");
  board->theme = (guint8) (ta_settings_get_int (rules, "theme") + 1);
  board->turn = (guint8) ta_game_pick_first (rules, setup);
  board->up = TA_MEMORY_NO_CARD;
  ta_memory_deal (board, setup);
}

static int
turn (const TaPosition *position)
{
  return ta_memory_board (position)->turn;
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  guint count = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    moves[count] = (TaBranch){ (TaMove) card, 0 };
    count += (guint) ta_memory_can_turn (board, card);
  }
  return count;
}

static double
apply (TaPosition *position, TaMove move)
{
  return ta_memory_turn (ta_memory_board (position), move);
}

static double
score (const TaPosition *position, int player)
{
  return ta_memory_board (position)->won[player];
}

static TaResult
result (const TaPosition *finished, int player)
{
  return score (finished, player) > score (finished, !player) ? TA_RESULT_WIN : TA_RESULT_LOSS;
}

static void
fit_rules (TaSettings **rules, const TaPosition *position)
{
  ta_settings_set (rules, "pairs", ta_memory_board (position)->pairs);
}

static void
deal_hidden (TaPosition *position, TaRng *setup)
{
  ta_memory_deal (ta_memory_board (position), setup);
}

static void
conceal (TaPosition *position, int player)
{
  TaMemoryBoard *board = ta_memory_board (position);

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    board->faces[card] = board->states[card] != TA_CARD_UNSEEN ? board->faces[card] : 0;
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  return g_strdup_printf ("%d", ta_memory_card_of (move) + 1);
}

static char *
name_move (const TaPosition *position, TaMove move)
{
  return g_strdup_printf (_ ("Card %d"), ta_memory_card_of (move) + 1);
}

static guint
turn_part (const TaPosition *position, const char **name)
{
  gboolean one_is_up = ta_memory_board (position)->up != TA_MEMORY_NO_CARD;

  *name = one_is_up ? _ ("second card") : _ ("first card");
  return one_is_up;
}

static const char *
defend_move (const TaPosition *position, TaMove move)
{
  TaPosition seen = *position;
  const TaMemoryBoard *board = ta_memory_board (&seen);
  int card = ta_memory_card_of (move);
  gboolean is_first = board->up == TA_MEMORY_NO_CARD;

  conceal (&seen, board->turn);
  if (board->faces[card] == 0)
    return is_first && ta_memory_find_pair (board->faces) != TA_MEMORY_NO_CARD
               ? _ ("It passes over a known pair. But here the known pairs are too few to win "
                    "with, so the guesses decide the game, whether they come first or last.")
               : NULL;
  if (ta_memory_find_mate (board->faces, is_first ? card : board->up) != TA_MEMORY_NO_CARD)
    return NULL;
  return is_first ? _ ("This card had been seen, so it shows the opponent nothing new.")
                  : _ ("It is a sure miss, but a wrong guess would show the opponent a new card.");
}

/* An opponent with a better memory would say where cards are that the first one had forgotten. A
 * look at the faces is help too, and the view that shows them notes it. */
static const TaHelpRules help = { .changing_player_helps = TRUE };

/* The Lab's ready-made experiments. */
static const TaRecipe recipes[] = {
  { N_ ("How much memory is enough?"), &ta_memory_game, "recall", "capacity", .games = 4000,
    .entries = { { N_ ("2 cards"), "forgetful forget=0 capacity=2" },
                 { N_ ("5 cards"), "forgetful forget=0 capacity=5" },
                 { N_ ("8 cards"), "forgetful forget=0 capacity=8" },
                 { N_ ("11 cards"), "forgetful forget=0 capacity=11" },
                 { N_ ("14 cards"), "forgetful forget=0 capacity=14" },
                 { N_ ("17 cards"), "forgetful forget=0 capacity=17" } } },
  { 0 },
};

const TaGame ta_memory_game = {
  .id = "memory",
  .title = N_ ("Memory"),
  .n_players = 2,
  .seats = { { "mover", N_ ("Player") }, { "other", N_ ("Opponent") } },
  .rules = (const TaSettingGroup *const[]){ &rule_settings, NULL },
  .agents = ta_memory_agents,
  .judges = (const char *const[]){ "optimal", NULL },
  .familiar = "recall",
  .help = &help,
  .recipes = recipes,
  .scripting = &ta_memory_scripting,
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .apply = apply,
  .result = result,
  .fit_rules = fit_rules,
  .score = score,
  .turn_part = turn_part,
  .defend_move = defend_move,
  .deal_hidden = deal_hidden,
  .conceal = conceal,
  .parse = ta_memory_parse,
  .parse_move = ta_memory_parse_move,
  .print = ta_memory_print,
  .sketch = ta_memory_sketch,
  .print_move = print_move,
  .name_move = name_move,
};

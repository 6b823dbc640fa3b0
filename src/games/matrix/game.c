#include "games/matrix/game.h"

#include <glib/gi18n.h>

#include "core/recipe.h"
#include "core/referee.h"
#include "games/matrix/agents.h"
#include "games/matrix/lines.h"
#include "games/matrix/notation.h"
#include "search/random-agent.h"

static const TaSettingGroup rule_settings = {
  .settings =
      (const TaSetting[]){
          { "mode", TA_SETTING_CHOICE, TA_MATRIX_SOLO, 0, 0, N_ ("Mode"),
            N_ ("Play alone, duel on the same pieces, or enter the pieces of a game played "
                "elsewhere and get advice."),
            .choices = (const TaChoice[]){ { "solo", N_ ("Solo") },
                                           { "race", N_ ("Duel") },
                                           { "advice", N_ ("Advice") },
                                           { 0 } } },
          { 0 },
      },
};

static TaPiece
draw_piece (TaRng *rng)
{
  return (TaPiece) (1 + ta_rng_below (rng, TA_MATRIX_PIECES));
}

/* The whole deal is settled here, so that a seed gives the same pieces alone and in a race. */
static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  TaMatrix *matrix = ta_matrix (position);

  matrix->mode = (guint8) ta_settings_get_int (rules, "mode");
  for (int turn = 0; matrix->mode != TA_MATRIX_ADVICE && turn < TA_MATRIX_SLOTS; turn++)
    matrix->to_come[turn] = draw_piece (setup);
}

static gboolean
needs_piece (const TaMatrix *matrix)
{
  return matrix->in_hand == 0 && matrix->boards[0].filled < TA_MATRIX_SLOTS;
}

static const char *
ask_for_entry (const TaPosition *position)
{
  return ta_matrix (position)->mode == TA_MATRIX_ADVICE && needs_piece (ta_matrix (position))
             ? _ ("Enter the piece that was dealt, and the advice appears here.")
             : NULL;
}

static int
turn (const TaPosition *position)
{
  const TaMatrix *matrix = ta_matrix (position);

  return needs_piece (matrix) && matrix->mode != TA_MATRIX_ADVICE ? TA_CHANCE
                                                                  : ta_matrix_placer (matrix);
}

static guint
list_pieces (TaBranch *branches, double probability)
{
  for (TaPiece piece = 1; piece <= TA_MATRIX_PIECES; piece++)
    branches[piece - 1] = (TaBranch){ ta_matrix_deal_move (piece), probability };
  return TA_MATRIX_PIECES;
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  const TaMatrix *matrix = ta_matrix (position);
  const TaMatrixBoard *board = &matrix->boards[ta_matrix_placer (matrix)];
  guint count = 0;

  if (ask_for_entry (position) != NULL)
    return list_pieces (moves, 0);
  for (TaMove slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    moves[count] = (TaBranch){ slot, 0 };
    count += board->slots[slot] == 0;
  }
  return count;
}

static guint
list_outcomes (const TaPosition *position, TaBranch *outcomes)
{
  return list_pieces (outcomes, 1.0 / TA_MATRIX_PIECES);
}

static TaMove
draw (const TaPosition *position, TaRng *chance)
{
  const TaMatrix *matrix = ta_matrix (position);
  TaPiece settled = matrix->to_come[matrix->boards[0].filled];

  return ta_matrix_deal_move (settled != 0 ? settled : draw_piece (chance));
}

static double
apply (TaPosition *position, TaMove move)
{
  TaMatrix *matrix = ta_matrix (position);
  TaWorth gain;

  if (move >= TA_MATRIX_SLOTS) {
    matrix->in_hand = ta_matrix_dealt_piece (move);
    matrix->to_come[matrix->boards[0].filled] = 0;
    return 0;
  }
  gain = ta_matrix_place (&matrix->boards[ta_matrix_placer (matrix)], (int) move, matrix->in_hand);
  if (ta_matrix_placer (matrix) == 0)
    matrix->in_hand = 0;
  return gain.points;
}

static int
count_players (const TaPosition *position)
{
  return ta_matrix (position)->mode == TA_MATRIX_RACE ? 2 : 1;
}

static double
score (const TaPosition *position, int player)
{
  return ta_matrix (position)->boards[player].worth.points;
}

static TaResult
result (const TaPosition *finished, int player)
{
  double lead = score (finished, player) - score (finished, !player);

  if (count_players (finished) == 1 || lead == 0)
    return TA_RESULT_DRAW;
  return lead > 0 ? TA_RESULT_WIN : TA_RESULT_LOSS;
}

static void
fit_rules (TaSettings **rules, const TaPosition *position)
{
  ta_settings_set (rules, "mode", ta_matrix (position)->mode);
}

/* Each player sees only their own board, as if playing alone. So nobody can copy the other board or
 * peek at the deal. */
static void
conceal (TaPosition *position, int player)
{
  TaMatrix *matrix = ta_matrix (position);
  gboolean has_placed = player == 0 && ta_matrix_placer (matrix) == 1;

  *matrix = (TaMatrix){ .boards = { matrix->boards[player] },
                        .in_hand = has_placed ? 0 : matrix->in_hand };
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  return ta_matrix_print_move (move);
}

/* Both place the same piece, so a person in the second seat can copy the agent's choice. */
static gboolean
places_second (TaSession *session)
{
  return ta_session_is_duel (session) && ta_session_get_player (session, 1) == NULL;
}

static const TaHelpRules help = { .helps_move = places_second };

/* The Lab's ready-made experiments. */
static const TaRecipe recipes[] = {
  { N_ ("Which Matrix agent is best?"), &ta_matrix_game, .games = 30,
    .entries = { { N_ ("Random"), "random" },
                 { N_ ("Greedy"), "greedy" },
                 { N_ ("Alpha-Beta"), "alphabeta" },
                 { N_ ("Monte Carlo"), "montecarlo" },
                 { N_ ("Network alone"), "learned playouts=0" },
                 { N_ ("Network with playouts"), "learned" } } },
  { 0 },
};

const TaGame ta_matrix_game = {
  .id = "matrix",
  .title = N_ ("Matrix"),
  .n_players = 2,
  .seats = { { "first", N_ ("Player") }, { "second", N_ ("Opponent") } },
  .help = &help,
  .rules_for_two = "mode=race",
  .rules = (const TaSettingGroup *const[]){ &rule_settings, NULL },
  .agents =
      (const TaAgent *const[]){ &ta_matrix_greedy, &ta_matrix_alphabeta, &ta_matrix_montecarlo,
                                &ta_matrix_learned, &ta_random_agent, &ta_matrix_mcts, NULL },
  .judges = (const char *const[]){ "learned playouts=0", NULL },
  .familiar = "greedy",
  .recipes = recipes,
  .scripting = &ta_matrix_scripting,
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .outcomes = list_outcomes,
  .draw = draw,
  .apply = apply,
  .result = result,
  .fit_rules = fit_rules,
  .count_players = count_players,
  .score = score,
  .ask_for_entry = ask_for_entry,
  .conceal = conceal,
  .parse = ta_matrix_parse,
  .parse_move = ta_matrix_parse_move,
  .parse_deals = ta_matrix_parse_deals,
  .print = ta_matrix_print,
  .sketch = ta_matrix_sketch,
  .print_move = print_move,
  .name_move = print_move,
};

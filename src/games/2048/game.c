/* 2048 behind the game interface. */
#include "games/2048/game.h"

#include <glib/gi18n.h>

#include "core/recipe.h"
#include "games/2048/agents.h"
#include "games/2048/notation.h"
#include "games/2048/packed.h"

static const TaSettingGroup rule_settings = {
  .title = N_ ("Rules"),
  .settings =
      (const TaSetting[]){
          { "rows", TA_SETTING_INTEGER, 4, TA_2048_MIN_SIDE, TA_2048_MAX_SIDE, N_ ("Rows"),
            N_ ("The height of the board.") },
          { "columns", TA_SETTING_INTEGER, 4, TA_2048_MIN_SIDE, TA_2048_MAX_SIDE, N_ ("Columns"),
            N_ ("The width of the board.") },
          { "base", TA_SETTING_INTEGER, 2, 2, TA_2048_MAX_BASE, N_ ("Base"),
            N_ ("The smallest tile. A merge multiplies a tile by this.") },
          { "base-chance", TA_SETTING_INTEGER, 90, 0, 100, N_ ("Small tiles"),
            N_ ("The percentage of new tiles that are the smallest one.") },
          { "evil", TA_SETTING_SWITCH, FALSE, 0, 1, N_ ("Evil mode"),
            N_ ("Each new tile lands where its neighbours add up to most.") },
          { "max-moves", TA_SETTING_INTEGER, 100000, 1, 500000, N_ ("Move limit"),
            N_ ("An agent stops after this many moves, since large boards hardly ever fill."),
            TA_SETTING_ADVANCED | TA_SETTING_SAME_VARIANT },
          { 0 },
      },
};

static const TaChoice directions[] = {
  { "up", N_ ("Up") },
  { "down", N_ ("Down") },
  { "left", N_ ("Left") },
  { "right", N_ ("Right") },
};

static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  Ta2048Board *board = (Ta2048Board *) position->bytes;

  ta_2048_take_rules (board, rules);
  board->tiles_due = 2;
}

static int
turn (const TaPosition *position)
{
  return ta_2048_board (position)->tiles_due > 0 ? TA_CHANCE : 0;
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  guint count = 0;

  for (Ta2048Direction direction = 0; direction < TA_2048_DIRECTIONS; direction++)
    if (ta_2048_can_slide (ta_2048_board (position), direction))
      moves[count++] = (TaBranch){ direction, 0 };
  return count;
}

static guint
list_outcomes (const TaPosition *position, TaBranch *outcomes)
{
  const Ta2048Board *board = ta_2048_board (position);
  int cells[TA_2048_MAX_CELLS];
  int places = ta_2048_find_places (board, cells);
  double small = ta_2048_tile_probability (board->base_chance, 1, MAX (places, 1));
  double large = ta_2048_tile_probability (board->base_chance, 2, MAX (places, 1));
  guint count = 0;

  for (int i = 0; i < places; i++) {
    if (small > 0)
      outcomes[count++] = (TaBranch){ ta_2048_new_tile (cells[i], 1), small };
    if (large > 0)
      outcomes[count++] = (TaBranch){ ta_2048_new_tile (cells[i], 2), large };
  }
  return count;
}

/* The tile is drawn before its place, so that boards on one seed get the same tiles. */
static TaMove
draw (const TaPosition *position, TaRng *chance)
{
  const Ta2048Board *board = ta_2048_board (position);
  int cells[TA_2048_MAX_CELLS];
  int places = ta_2048_find_places (board, cells);
  int rank = ta_rng_below (chance, 100) < board->base_chance ? 1 : 2;

  return ta_2048_new_tile (cells[ta_rng_below (chance, (guint) places)], rank);
}

static double
apply (TaPosition *position, TaMove move)
{
  Ta2048Board *board = (Ta2048Board *) position->bytes;

  if (move < TA_2048_DIRECTIONS) {
    board->tiles_due = 1;
    return ta_2048_slide (board, move, NULL);
  }
  board->ranks[ta_2048_new_tile_cell (move)] = (guint8) ta_2048_new_tile_rank (move);
  board->tiles_due--;
  return 0;
}

/* Even after the goal, being stuck is what a player tries to put off. */
static TaResult
result (const TaPosition *finished, int player)
{
  return TA_RESULT_LOSS;
}

static void
fit_rules (TaSettings **rules, const TaPosition *position)
{
  ta_settings_set (rules, "rows", ta_2048_board (position)->rows);
  ta_settings_set (rules, "columns", ta_2048_board (position)->columns);
}

static gboolean
pack (const TaPosition *position, guint64 *packed)
{
  return ta_2048_board (position)->tiles_due == 1 &&
         ta_2048_pack (ta_2048_board (position), packed);
}

static char *
describe_new_tile (const TaPosition *position, TaMove outcome, gboolean in_words)
{
  const Ta2048Board *board = ta_2048_board (position);
  int tile = (int) ta_2048_tile_value (board->base, ta_2048_new_tile_rank (outcome));
  int row = ta_2048_new_tile_cell (outcome) / board->columns + 1;
  int column = ta_2048_new_tile_cell (outcome) % board->columns + 1;

  if (in_words)
    return g_strdup_printf (_ ("New %d in row %d, column %d"), tile, row, column);
  return g_strdup_printf ("%d@%c%d", tile, 'a' + column - 1, row);
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  return move < TA_2048_DIRECTIONS ? g_strdup (directions[move].name)
                                   : describe_new_tile (position, move, FALSE);
}

static char *
name_move (const TaPosition *position, TaMove move)
{
  return move < TA_2048_DIRECTIONS ? g_strdup (_ (directions[move].title))
                                   : describe_new_tile (position, move, TRUE);
}

static guint
top_rank (const TaPosition *position)
{
  return (guint) ta_2048_top_rank (ta_2048_board (position));
}

static char *
print_rank (const TaPosition *position, guint rank)
{
  return ta_2048_print_tile (ta_2048_board (position)->base, (int) rank);
}

/* The Lab's ready-made experiments. */
static const TaRecipe recipes[] = {
  { N_ ("Does depth help?"), &ta_2048_game, .swept = "depth", .games = 60,
    .entries = { { N_ ("Depth 1"), "expectimax depth=1" },
                 { N_ ("Depth 2"), "expectimax depth=2" },
                 { N_ ("Depth 3"), "expectimax depth=3" } } },
  { N_ ("Expectimax against minimax"), &ta_2048_game, .games = 100,
    .entries = { { N_ ("Expectimax"), "expectimax depth=2" },
                 { N_ ("Minimax"), "minimax depth=2" } } },
  { N_ ("Can you improve a weak agent?"), &ta_2048_game, .games = 200,
    .entries = { { N_ ("Needs Work"), "expectimax needs-work" },
                 { N_ ("Mine: edit me"), "expectimax needs-work" } } },
  { N_ ("Does the gradient learner learn, and where does it level off?"), &ta_2048_game,
    .games = 50, .runs = 8,
    .entries = { { N_ ("Learning"), "gradient depth=2" },
                 { N_ ("Frozen"), "gradient depth=2 rate=0 decay=0" },
                 { N_ ("Learning from zeros"), "gradient depth=2 from-zeros=true" },
                 { N_ ("Frozen at zeros"), "gradient depth=2 rate=0 decay=0 from-zeros=true" } } },
  { 0 },
};

const TaGame ta_2048_game = {
  .id = "2048",
  .title = N_ ("2048"),
  .n_players = 1,
  .rules = (const TaSettingGroup *const[]){ &rule_settings, NULL },
  .agents = ta_2048_agents,
  .milestones = &(const TaMilestones){ TA_2048_GOAL_RANK, top_rank, print_rank, N_ ("Top Tile"),
                                       N_ ("Tiles Reached"), N_ ("Tile"),
                                       N_ ("Games that reached the tile") },
  .judges = (const char *const[]){ "learned depth=2", "expectimax depth=2", NULL },
  .familiar = "expectimax",
  .has_plain_judge = TRUE,
  .recipes = recipes,
  .scripting = &ta_2048_scripting,
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .outcomes = list_outcomes,
  .draw = draw,
  .apply = apply,
  .result = result,
  .fit_rules = fit_rules,
  .pack = pack,
  .parse = ta_2048_parse,
  .print = ta_2048_print,
  .sketch = ta_2048_sketch,
  .print_move = print_move,
  .name_move = name_move,
};

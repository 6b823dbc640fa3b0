#include "games/noughts/game.h"

#include <glib/gi18n.h>

#include "search/random-agent.h"
#include "util/error.h"

int
ta_noughts_count_lines (const TaPosition *position, int player, int marks)
{
  static const int lines[][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
                                  { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };
  int count = 0;

  for (guint line = 0; line < G_N_ELEMENTS (lines); line++) {
    int own = 0, empty = 0;

    for (int i = 0; i < 3; i++) {
      own += ta_squares (position)[lines[line][i]] == ta_mark_of (player);
      empty += ta_squares (position)[lines[line][i]] == TA_EMPTY;
    }
    count += own == marks && own + empty == 3;
  }
  return count;
}

static gboolean
has_won (const TaPosition *position, int player)
{
  return ta_noughts_count_lines (position, player, 3) > 0;
}

static void
start (TaPosition *position, const TaSettings *rules, TaRng *setup)
{
  memset (ta_squares (position), TA_EMPTY, TA_SQUARES);
}

/* Crosses less noughts. */
static int
turn (const TaPosition *position)
{
  int lead = 0;

  for (int square = 0; square < TA_SQUARES; square++)
    lead += (ta_squares (position)[square] == 'x') - (ta_squares (position)[square] == 'o');
  return lead;
}

static guint
list_moves (const TaPosition *position, TaBranch *moves)
{
  guint count = 0;

  if (has_won (position, 0) || has_won (position, 1))
    return 0;
  for (TaMove square = 0; square < TA_SQUARES; square++)
    if (ta_squares (position)[square] == TA_EMPTY)
      moves[count++] = (TaBranch){ square };
  return count;
}

static double
apply (TaPosition *position, TaMove move)
{
  ta_squares (position)[move] = ta_mark_of (turn (position));
  return 0;
}

static TaResult
result (const TaPosition *finished, int player)
{
  if (has_won (finished, player))
    return TA_RESULT_WIN;
  return has_won (finished, !player) ? TA_RESULT_LOSS : TA_RESULT_DRAW;
}

static gboolean
parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);

  if (!g_regex_match_simple ("^[xo.]{3}/[xo.]{3}/[xo.]{3}$", lower, 0, 0))
    return ta_fail (error, _ ("Write three rows of x, o and dots, such as x../.o./..."));
  for (int square = 0; square < TA_SQUARES; square++)
    ta_squares (position)[square] = (guint8) lower[square + square / 3];
  if (turn (position) != 0 && turn (position) != 1)
    return ta_fail (error, _ ("There must be as many crosses as noughts, or one more"));
  return !has_won (position, turn (position)) ||
         ta_fail (error, _ ("A move was made after the game was won"));
}

static char *
print (const TaPosition *position)
{
  const char *squares = (const char *) ta_squares (position);

  return g_strdup_printf ("%.3s/%.3s/%.3s", squares, squares + 3, squares + 6);
}

static char *
sketch (const TaPosition *position)
{
  g_autofree char *rows = print (position);

  return g_strconcat (g_strdelimit (rows, "/", '\n'), "\n", NULL);
}

static char *
print_move (const TaPosition *position, TaMove move)
{
  return g_strdup_printf ("%c%u", 'a' + move % 3, move / 3 + 1);
}

const TaGame ta_noughts_game = {
  .id = "noughts",
  .title = N_ ("Noughts and Crosses"),
  .n_players = 2,
  .seats = { { "crosses", N_ ("Crosses") }, { "noughts", N_ ("Noughts") } },
  .scoreless = TRUE,
  .rules = (const TaSettingGroup *const[]){ NULL },
  .agents = (const TaAgent *const[]){ &ta_noughts_alphabeta, &ta_random_agent, NULL },
  .judges = (const char *const[]){ "alphabeta depth=5", NULL },
  .start = start,
  .turn = turn,
  .moves = list_moves,
  .apply = apply,
  .result = result,
  .parse = parse,
  .print = print,
  .sketch = sketch,
  .print_move = print_move,
  .name_move = print_move,
};

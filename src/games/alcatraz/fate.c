#include "games/alcatraz/fate.h"

#define GUARD_SETS (1 << TA_ROOMS)
#define GUARD_TRIOS 165

typedef struct {
  guint8 trios[GUARD_SETS]; /* A number for each set of three rooms. */
  gint8 values[TA_PRISON_CLOCK + 1][2][GUARD_TRIOS][TA_ROOMS]; /* For the prisoner. */
} Solution;

int
ta_fate_value (TaFate fate, int side)
{
  return (TA_PRISON_CLOCK + 1 - fate.moves) * (fate.caught == (side == TA_GUARDS) ? 1 : -1);
}

TaFate
ta_fate_from_value (int value, int side)
{
  return (TaFate){ (value > 0) == (side == TA_GUARDS), TA_PRISON_CLOCK + 1 - abs (value) };
}

static gint8 *
find_value (Solution *solution, TaPrison prison)
{
  return &solution
              ->values[prison.clock][prison.turn][solution->trios[prison.guards]][prison.prisoner];
}

static TaFate
look_up_after (Solution *solution, TaPrison prison, TaMove move)
{
  TaFate fate =
      ta_fate_from_value (*find_value (solution, ta_prison_after (prison, move)), TA_PRISONER);

  fate.moves += prison.turn == TA_PRISONER;
  return fate;
}

static void
solve_position (Solution *solution, TaPrison prison)
{
  TaBranch moves[TA_PRISON_MAX_MOVES];
  guint count = ta_prison_list_moves (prison, moves);
  TaFate best = { ta_prison_ending (prison) == TA_ENDING_CAUGHT, 0 };

  for (guint i = 0; i < count; i++) {
    TaFate fate = look_up_after (solution, prison, moves[i].move);

    if (i == 0 || ta_fate_value (fate, prison.turn) > ta_fate_value (best, prison.turn))
      best = fate;
  }
  *find_value (solution, prison) = (gint8) ta_fate_value (best, TA_PRISONER);
}

/* A prisoner's move advances the clock, and a guard's move leads to the prisoner's turn. In this
 * order, every position is solved after all the positions that it leads to. */
static gpointer
solve (gpointer unused)
{
  static Solution solution;
  guint16 trios[GUARD_TRIOS];
  guint8 count = 0;

  for (guint16 guards = 0; guards < GUARD_SETS; guards++) {
    if (__builtin_popcount (guards) == 3) {
      solution.trios[guards] = count;
      trios[count++] = guards;
    }
  }
  for (int clock = TA_PRISON_CLOCK; clock >= 0; clock--)
    for (int turn = TA_PRISONER; turn <= TA_GUARDS; turn++)
      for (guint8 trio = 0; trio < count; trio++)
        for (guint8 room = 0; room < TA_ROOMS; room++)
          if (!(trios[trio] >> room & 1))
            solve_position (&solution,
                            (TaPrison){ trios[trio], room, (guint8) turn, (guint16) clock });
  return &solution;
}

static Solution *
get_solution (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, solve, NULL);
}

TaFate
ta_prison_fate (TaPrison prison)
{
  return ta_fate_from_value (*find_value (get_solution (), prison), TA_PRISONER);
}

TaFate
ta_prison_fate_after (TaPrison prison, TaMove move)
{
  return look_up_after (get_solution (), prison, move);
}

TaMove
ta_prison_best_move (TaPrison prison)
{
  TaBranch moves[TA_PRISON_MAX_MOVES];
  int best = ta_fate_value (ta_prison_fate (prison), prison.turn);

  for (guint i = 0, count = ta_prison_list_moves (prison, moves); i < count; i++)
    if (ta_fate_value (ta_prison_fate_after (prison, moves[i].move), prison.turn) == best)
      return moves[i].move;
  g_assert_not_reached ();
}

/* No forced capture takes anywhere near 30 moves. So with all 30 still to go, the clock makes no
 * difference. */
gboolean
ta_prison_move_loses (TaPrison prison, TaMove move)
{
  prison.clock = 0;
  return ta_prison_fate_after (prison, move).caught;
}

typedef gboolean Visited[2][GUARD_TRIOS][TA_ROOMS];

static guint
count_losing_from (TaPrison prison, Visited *visited)
{
  gboolean *here = &(*visited)[prison.turn][get_solution ()->trios[prison.guards]][prison.prisoner];
  TaBranch moves[TA_PRISON_MAX_MOVES];
  guint losing = 0;

  if (*here)
    return 0;
  *here = TRUE;
  prison.clock = 0;
  for (guint i = ta_prison_list_moves (prison, moves); i-- > 0;)
    losing += (prison.turn == TA_PRISONER && ta_prison_move_loses (prison, moves[i].move)) +
              count_losing_from (ta_prison_after (prison, moves[i].move), visited);
  return losing;
}

static gpointer
count_losing (gpointer unused)
{
  Visited visited = { 0 };
  guint count = count_losing_from (ta_prison_start (TA_PRISONER), &visited);

  return GUINT_TO_POINTER (count + count_losing_from (ta_prison_start (TA_GUARDS), &visited));
}

guint
ta_prison_count_losing_moves (void)
{
  static GOnce once = G_ONCE_INIT;

  return GPOINTER_TO_UINT (g_once (&once, count_losing, NULL));
}

gboolean
ta_prison_find_blunder (const TaMatch *match, int side, guint *played)
{
  for (*played = ta_match_get_length (match); (*played)-- > 0;) {
    TaPrison before = *ta_prison (&ta_match_get_step (match, *played)->position);
    TaPrison after = *ta_prison (&ta_match_get_step (match, *played + 1)->position);

    if (ta_fate_value (ta_prison_fate (before), side) > 0 &&
        ta_fate_value (ta_prison_fate (after), side) < 0)
      return TRUE;
  }
  return FALSE;
}

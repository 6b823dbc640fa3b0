#include "training.h"

#include <stdio.h>

#include "learning.h"

#define ROUND_MOVES 10000000
#define ENOUGH_STARTS 30

/* After these, practice leans to two and three large tiles, which a real game has many times. */
#define EVEN_ROUNDS 40

/* Left alone, a young network may keep its largest tile in the middle of an edge, and do worse. */
#define GUIDED_ROUNDS 16
#define CORNER_BONUS 3000
#define CORNERS G_GUINT64_CONSTANT (0x1001000000001001)

/* Legs of one level use the same weights, so a run of them finds those in the cache. */
#define LEGS_IN_A_RUN 32

/* The levels of the shorter game are the eight after each of these, for 0 to 4 large tiles. */
static const guint bases[] = { 0, 64, 96, 112, 120 };

/* The round in which each stage is first played. */
static const guint openings[TA_2048_STAGES] = { 0, 3, 9 };

static Ta2048Packed
add_tile (Ta2048Packed board, TaRng *rng)
{
  Ta2048Packed empty = ta_2048_packed_empty (board);
  guint rank = ta_rng_below (rng, 10) == 0 ? 2 : 1;

  for (guint skipped = ta_rng_below (rng, (guint) __builtin_popcountll (empty)); skipped > 0;
       skipped--)
    empty &= empty - 1;
  return board | (empty & -empty) * rank;
}

static gboolean
has_top_in_corner (Ta2048Packed board)
{
  guint rank = TA_2048_LAST_RANK;

  while (ta_2048_find_rank (board, rank) == 0)
    rank--;
  return (ta_2048_find_rank (board, rank) & CORNERS) != 0;
}

/* Puts the move that the network likes best after the leg's steps, and its rating in `outcome`.
 * FALSE if that ends the game. */
static gboolean
choose (const Training *self, Ta2048Packed board, Leg *leg)
{
  Ta2048Packed after[TA_2048_DIRECTIONS];
  Step steps[TA_2048_DIRECTIONS];
  guint count = 0, best = 0;
  float most = -G_MAXFLOAT;

  ta_2048_slide_all (ta_2048_get_slides (), board, after);
  for (int i = 0; i < TA_2048_DIRECTIONS; i++) {
    after[count] = after[i];
    count += after[i] != board;
  }
  leg->lost = count == 0 || leg->length == LONGEST_LEG;
  leg->outcome = leg->steps[leg->length - 1].earned;
  if (leg->lost)
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (ta_2048_find_rank (after[i], TA_2048_LAST_RANK) != 0) {
      leg->outcome = price_of (after[i]) + self->prize * TA_2048_LAST_MADE + TA_2048_POINTS_AFTER;
      return FALSE;
    }
    read_board (self, after[i], &steps[i]);
  }
  for (guint i = 0; i < count; i++) {
    float rating = rate (self, &steps[i]);
    float liking = self->rounds < GUIDED_ROUNDS && has_top_in_corner (after[i])
                       ? rating + CORNER_BONUS
                       : rating;

    if (liking > most) {
      most = liking;
      best = i;
      leg->outcome = rating;
    }
  }
  leg->steps[leg->length] = steps[best];
  return TRUE;
}

static void
keep_start (Training *self, Ta2048Packed board)
{
  Level *level = &self->levels[level_of (board)];

  level->starts[level->n_starts++ % KEPT_STARTS] = board;
}

/* In a real game a new 2048 often has a twin to merge with. Such boards get legs of their own. */
static void
keep_twins (Training *self, Ta2048Packed before, Ta2048Packed after)
{
  guint n_ranks = ta_2048_view (before).n_ranks, smallest = TA_2048_LAST_RANK - n_ranks;

  if (n_ranks > 0 && ta_2048_view (after).n_ranks > n_ranks)
    keep_start (self,
                after - ta_2048_find_rank (after, smallest) * (smallest - TA_2048_LARGE_RANK));
}

/* A leg may end only where another starts, or it would learn from a rating that none corrects. */
static gboolean
starts_a_leg (Ta2048View view)
{
  guint level = level_of (view.board), base = bases[view.n_ranks];

  return view.n_large == view.n_ranks && level > base && level <= base + 8;
}

static void
play (Training *self, guint number, Leg *leg)
{
  const Level *level = &self->levels[number];
  Ta2048Packed board =
      number == 0
          ? add_tile (0, &self->rng)
          : level->starts[ta_rng_below (&self->rng, (guint) MIN (level->n_starts, KEPT_STARTS))];

  read_board (self, board, &leg->steps[0]);
  for (leg->length = 1; choose (self, add_tile (board, &self->rng), leg); leg->length++) {
    Ta2048Packed after = leg->steps[leg->length].board;

    if (ta_2048_find_rank (board, TA_2048_LARGE_RANK) == 0 &&
        ta_2048_find_rank (after, TA_2048_LARGE_RANK) != 0)
      keep_twins (self, board, after);
    board = after;
    if (level_of (board) > number && starts_a_leg (ta_2048_view (board))) {
      keep_start (self, ta_2048_view (board).board);
      return;
    }
  }
}

static gboolean
is_open (const Training *self, const Level *level)
{
  return level->n_starts >= ENOUGH_STARTS && ta_2048_view (level->starts[0]).stage <= self->stage;
}

/* Games are lost on crowded boards, so those get most of the practice. A level has a bit for each
 * tile that it counts, but starts with the tiles of the level before, which are still to merge. */
static guint
pick_level (Training *self)
{
  static const guint shares[] = { 2, 2, 2, 3, 4, 6, 10, 20 };
  static const guint others[] = { 0, 16, 80, 112 }; /* The start, and the twins. */
  static const guint needs[] = { 2, 5, 7, 5, 3 };   /* For each base. */

  while (TRUE) {
    guint pick = ta_rng_below (&self->rng, 44);
    guint number = pick < 40 ? bases[pick / 8] + pick % 8 + 1 : others[pick - 40];
    int tiles = MAX (__builtin_popcount (number), __builtin_popcount (MAX (number, 1) - 1) - 1);

    if ((number == 0 || is_open (self, &self->levels[number])) &&
        ta_rng_below (&self->rng, shares[7]) < shares[tiles] &&
        (self->rounds < EVEN_ROUNDS ||
         ta_rng_below (&self->rng, 7) < needs[pick < 40 ? pick / 8 : pick - 40]))
      return number;
  }
}

/* A stage starts with what the one before has learned, and predicts nothing at its first level. Its
 * ratings can then only rise, so boards that it knows come to look better than those it does not.
 */
static void
open_stage (Training *self)
{
  guint stage = ++self->stage;
  const Level *first = &self->levels[bases[stage + 2] + 1];
  float mean = 0;

  inherit_weights (self, stage);
  for (guint i = 0; i < ENOUGH_STARTS; i++) {
    Step step;

    read_board (self, first->starts[(first->n_starts - 1 - i) % KEPT_STARTS], &step);
    mean += (rate (self, &step) - step.earned) / ENOUGH_STARTS;
  }
  self->biases[stage + 2] -= mean;
}

static void
report (guint round, const guint *played, const guint *passed)
{
  printf ("Round %u. Without search, the next 2048 beside 0 to 4 large tiles:", round);
  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++) {
    double share = 100;

    for (guint number = bases[i] + 1; number <= bases[i] + 8; number++)
      share *= (double) passed[number] / MAX (played[number], 1);
    printf (" %.1f%%", share);
  }
  printf ("\n");
  fflush (stdout);
}

void
train_round (Training *self)
{
  g_autofree Leg *leg = g_new (Leg, 1);
  guint played[LAST_LEVEL + 1] = { 0 }, passed[LAST_LEVEL + 1] = { 0 }, level = 0;

  fill_tables ();
  if (self->stage + 1 < TA_2048_STAGES && self->rounds == openings[self->stage + 1])
    open_stage (self);
  for (guint moves = 0, count = 0; moves < ROUND_MOVES; moves += leg->length) {
    if (count++ % LEGS_IN_A_RUN == 0)
      level = pick_level (self);
    self->prize = 60000 * (float) self->moves / ((float) self->moves + 4e7f);
    play (self, level, leg);
    learn (self, leg);
    self->moves += leg->length;
    played[level]++;
    passed[level] += !leg->lost;
  }
  report (++self->rounds, played, passed);
}

#include "games/2048/last-moves.h"

G_STATIC_ASSERT (16 * TA_2048_MOST_LAST_MOVES + TA_2048_LANES <= TA_2048_BATCH);

void
ta_2048_last_moves_rate (Ta2048LastMoves *self, const Ta2048Walk *walk)
{
  for (guint index = self->count; index % TA_2048_SURVEYED != 0; index++) {
    self->surveys[index / TA_2048_SURVEYED].boards[index % TA_2048_SURVEYED] = 0;
    self->surveys[index / TA_2048_SURVEYED].two_tiles[index % TA_2048_SURVEYED] = 0;
  }
  for (guint first = 0; first < self->count; first += TA_2048_SURVEYED)
    walk->rater.survey (&self->surveys[first / TA_2048_SURVEYED]);
  for (Ta2048Axis axis = 0; axis < TA_2048_AXES; axis++) {
    Ta2048Batch *batch = &self->batches[axis];
    gsize count = 0;

    for (gsize index = 0; index < self->count; index++) {
      const Ta2048Survey *survey = &self->surveys[index / TA_2048_SURVEYED];

      self->starts[index][axis] = count * TA_2048_STUCK_CASES;
      count +=
          ta_2048_put_tiles (self->outcomes[index], survey->boards[index % TA_2048_SURVEYED],
                             survey->heads[axis][index % TA_2048_SURVEYED], batch->boards + count);
    }
    batch->count = (guint) count;
    walk->rater.rate (&walk->rater, axis, batch);
  }
}

/* Where the batch of an axis has the better move after this new tile, counted in doubles. */
G_ALWAYS_INLINE static inline gsize
find_place (const Ta2048LastMoves *self, gsize index, gsize cell, gsize tile, gsize rank,
            Ta2048Axis axis)
{
  return self->starts[index][axis] + tile * TA_2048_STUCK_CASES +
         ta_2048_survey_place (&self->surveys[index / TA_2048_SURVEYED], index % TA_2048_SURVEYED,
                               rank, axis, cell);
}

G_ALWAYS_INLINE static inline double
find_best (const Ta2048LastMoves *self, gsize index, gsize cell, gsize tile, gsize rank,
           Ta2048Axis axis)
{
  const double *best = self->batches[axis].best[0];

  return best[find_place (self, index, cell, tile, rank, axis)];
}

/* Over the new tiles of rank `least` to `most`. */
G_ALWAYS_INLINE static inline double
add_up (const Ta2048LastMoves *self, gsize index, gsize least, gsize most, double loss)
{
  Ta2048Packed empty = self->surveys[index / TA_2048_SURVEYED].empty[index % TA_2048_SURVEYED];
  double average = 0;

  for (; empty != 0; empty &= empty - 1) {
    gsize cell = (gsize) __builtin_ctzll (empty) / 4;

#pragma GCC unroll 2
    for (gsize tile = 0; tile <= most - least; tile++) {
      double vertical = find_best (self, index, cell, tile, least + tile, TA_2048_VERTICAL);
      double horizontal = find_best (self, index, cell, tile, least + tile, TA_2048_HORIZONTAL);
      double best = MAX (vertical, horizontal);

      average += self->outcomes[index]->odds[tile] * MAX (best, loss);
    }
  }
  return average;
}

double
ta_2048_last_moves_average (const Ta2048LastMoves *self, guint index, double loss, TaCounts *level)
{
  const Ta2048Survey *survey = &self->surveys[index / TA_2048_SURVEYED];
  const Ta2048Outcomes *outcomes = self->outcomes[index];
  guint64 legal = (guint64) outcomes->count * TA_2048_DIRECTIONS;

  for (guint tile = 0; tile < outcomes->each; tile++)
    legal -= survey->illegal_moves[outcomes->ranks[tile] - 1][index % TA_2048_SURVEYED];
  level[1].nodes += outcomes->count;
  level[1].pruned += outcomes->skipped;
  level[2].nodes += legal;
  return outcomes->each == 2 ? add_up (self, index, 1, 2, loss)
                             : add_up (self, index, outcomes->ranks[0], outcomes->ranks[0], loss);
}

/* The chance of each move from each board of a batch. */
typedef double Chances[TA_2048_AXES][TA_2048_BATCH][2];

/* Gives an outcome's chance to its best move, or returns it if there is none. */
G_ALWAYS_INLINE static inline double
follow (const Ta2048LastMoves *self, gsize index, gsize cell, gsize tile, double chance,
        Chances chances)
{
  gsize rank = self->outcomes[index]->ranks[tile];
  double values[TA_2048_DIRECTIONS];
  gsize boards[TA_2048_AXES];
  int move;

#pragma GCC unroll 2
  for (gsize axis = 0; axis < TA_2048_AXES; axis++) {
    gsize place = find_place (self, index, cell, tile, rank, axis);
    const double *best = self->batches[axis].best[0];

    /* A move is the best that is left if the other is stuck. */
    values[2 * axis] = best[place | TA_2048_SECOND_STUCK];
    values[2 * axis + 1] = best[place | TA_2048_FIRST_STUCK];
    boards[axis] = place / TA_2048_STUCK_CASES;
  }
  move = ta_2048_pick_move (values);
  if (move < 0)
    return chance;
  chances[move / 2][boards[move / 2]][move % 2] += chance;
  return 0;
}

static void
measure_batch (const Ta2048Rater *rater, const Ta2048Batch *batch, Ta2048Axis axis,
               const double *chances, double *raw)
{
  guint16 reached[2 * TA_2048_BATCH] = { 0 };
  guint count = 0;

  for (guint leaf = 0; leaf < 2 * batch->count; leaf++) {
    reached[count] = (guint16) leaf;
    count += chances[leaf] > 0;
  }
  for (guint i = 0; i < count; i++) {
    guint leaf = reached[i];

    rater->measure (
        rater, ta_2048_slide_packed (rater->slides, batch->boards[leaf / 2], 2 * axis + leaf % 2),
        chances[leaf], raw);
  }
}

double
ta_2048_last_moves_measure (const Ta2048LastMoves *self, const Ta2048Walk *walk,
                            const double *chances, double *raw)
{
  Chances of_leaves;
  double lost = 0;

  for (Ta2048Axis axis = 0; axis < TA_2048_AXES; axis++)
    memset (of_leaves[axis], 0, self->batches[axis].count * sizeof of_leaves[axis][0]);
  for (gsize index = 0; index < self->count; index++) {
    const Ta2048Outcomes *outcomes = self->outcomes[index];
    Ta2048Packed empty = self->surveys[index / TA_2048_SURVEYED].empty[index % TA_2048_SURVEYED];

    for (; empty != 0; empty &= empty - 1)
      for (gsize tile = 0; tile < outcomes->each; tile++)
        lost += follow (self, index, (gsize) __builtin_ctzll (empty) / 4, tile,
                        chances[index] * outcomes->odds[tile], of_leaves);
  }
  for (Ta2048Axis axis = 0; axis < TA_2048_AXES; axis++)
    measure_batch (&walk->rater, &self->batches[axis], axis, of_leaves[axis][0], raw);
  return lost;
}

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

      self->best[index][axis] = batch->best[count];
      count +=
          ta_2048_put_tiles (self->outcomes[index], survey->boards[index % TA_2048_SURVEYED],
                             survey->heads[axis][index % TA_2048_SURVEYED], batch->boards + count);
    }
    batch->count = (guint) count;
    walk->rater.rate (&walk->rater, axis, batch);
  }
}

/* The better move of an axis after this new tile. Moves that are `barred` count as illegal. */
G_ALWAYS_INLINE static inline double
find_best (const Ta2048LastMoves *self, gsize index, gsize cell, gsize tile, gsize rank,
           Ta2048Axis axis, Ta2048Stuck barred)
{
  gsize place = ta_2048_survey_place (&self->surveys[index / TA_2048_SURVEYED],
                                      index % TA_2048_SURVEYED, rank, axis, cell);

  return self->best[index][axis][(place | barred) + tile * TA_2048_STUCK_CASES];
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
      double vertical = find_best (self, index, cell, tile, least + tile, TA_2048_VERTICAL, 0);
      double horizontal = find_best (self, index, cell, tile, least + tile, TA_2048_HORIZONTAL, 0);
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

const Ta2048Outcomes *
ta_2048_last_moves_list (const Ta2048LastMoves *self, guint index, Ta2048Packed *boards,
                         double (*values)[TA_2048_DIRECTIONS])
{
  const Ta2048Survey *survey = &self->surveys[index / TA_2048_SURVEYED];
  const Ta2048Outcomes *outcomes = self->outcomes[index];
  Ta2048Packed empty = survey->empty[index % TA_2048_SURVEYED];

  ta_2048_put_tiles (outcomes, survey->boards[index % TA_2048_SURVEYED], empty, boards);
  for (; empty != 0; empty &= empty - 1) {
    for (guint tile = 0; tile < outcomes->each; tile++, values++) {
      /* A move is the best that is left once the other is barred. */
#pragma GCC unroll 4
      for (guint move = 0; move < TA_2048_DIRECTIONS; move++)
        (*values)[move] = find_best (self, index, (gsize) __builtin_ctzll (empty) / 4, tile,
                                     outcomes->ranks[tile], move / 2,
                                     move % 2 == 0 ? TA_2048_SECOND_STUCK : TA_2048_FIRST_STUCK);
    }
  }
  return outcomes;
}

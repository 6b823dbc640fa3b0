/* The last new tile and the last move of a search are nearly all of its work. They are done for
 * many positions at a time, so that the rater gets full batches. */
#pragma once

#include "games/2048/walk.h"

/* An axis has eight stretches at most, with two leaves each, and these fit in a batch. */
#define TA_2048_MOST_LAST_MOVES 28

typedef struct {
  guint count;
  Ta2048Survey surveys[TA_2048_MOST_LAST_MOVES / TA_2048_SURVEYED];
  const Ta2048Outcomes *outcomes[TA_2048_MOST_LAST_MOVES];
  gsize starts[TA_2048_MOST_LAST_MOVES][TA_2048_AXES]; /* Of each position's part of `best`. */
  Ta2048Batch batches[TA_2048_AXES];
} Ta2048LastMoves;

/* For a position with a new tile due. Returns its index. */
static inline guint
ta_2048_last_moves_add (Ta2048LastMoves *self, const Ta2048Walk *walk, TaKey position)
{
  guint index = self->count++;
  Ta2048Survey *survey = &self->surveys[index / TA_2048_SURVEYED];
  const Ta2048Outcomes *outcomes = ta_2048_walk_outcomes (walk, position);

  self->outcomes[index] = outcomes;
  survey->boards[index % TA_2048_SURVEYED] = position.low;
  survey->two_tiles[index % TA_2048_SURVEYED] = -(guint64) (outcomes->each == 2);
  return index;
}

/* Rates the leaves. That comes before either of the next two. */
void ta_2048_last_moves_rate (Ta2048LastMoves *self, const Ta2048Walk *walk);

/* The average of the best moves. `level` holds the counts for the position's own ply. */
double ta_2048_last_moves_average (const Ta2048LastMoves *self, guint index, double loss,
                                   TaCounts *level);

/* Adds the raw terms of the leaves of best play, given the chance of reaching each position.
 * Returns the chance of having no move. */
double ta_2048_last_moves_measure (const Ta2048LastMoves *self, const Ta2048Walk *walk,
                                   const double *chances, double *raw);

/* The training of the large network of 2048. docs/lab.md has the method and its sources.
 *
 * It plays a shorter game, in which a new 2048 becomes the next smaller large tile, and merges with
 * the others only once there are four. A real game goes at least as well, so the network never has
 * reason to put a merge off. It plays in legs, each from a stored board to the next level. */
#pragma once

#include "games/2048/stages.h"
#include "util/rng.h"

#define KEPT_STARTS 4096

/* A board's level is the sum of its tiles from 256 up, in units of 256. */
#define LEVEL_RANK 8
#define LAST_LEVEL (1 << (TA_2048_LAST_RANK - LEVEL_RANK))

/* A weight for each feature, and then one for each block. */
#define WEIGHTS (TA_2048_FEATURES + TA_2048_BLOCKS)

/* While the errors that it is told of agree in sign, a weight learns fast. */
typedef struct {
  float value;
  float error_sum;
  float error_size;
} Weight;

typedef struct {
  Ta2048Packed starts[KEPT_STARTS]; /* The latest boards with which games have come to it. */
  guint64 n_starts;
} Level;

/* All that a run needs to go on. It starts as all 0. */
typedef struct {
  Weight weights[WEIGHTS];
  float biases[TA_2048_GROUPS];
  Level levels[LAST_LEVEL + 1];
  TaRng rng;
  guint rounds;
  guint stage; /* The last that has been opened. Boards of later ones are read with its weights. */
  guint64 moves;
  float
      prize; /* For each new 2048, beside its points. It makes survival count in the late stages. */
  /* These are added to the groups' biases, and learn in their place once the last stage is open. */
  float phase_biases[TA_2048_GROUPS][TA_2048_PHASES];
} Training;

/* Plays and learns for ten million moves, and prints how that went. */
void train_round (Training *self);

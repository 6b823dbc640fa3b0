/* The network of Matrix: every four cells in a line or a square, with weights for each of seven
 * stages of the game. Groups that are mirror images of each other share their weights. */
#pragma once

#include "games/matrix/lines.h"
#include "search/network.h"

extern const TaNetworkShape ta_matrix_network;

/* A board as the network sees it. */
typedef struct {
  const float *weights;
  guint32 places[TA_MAX_PATTERNS]; /* Of each pattern's weight within a stage. */
} TaSight;

void ta_sight_init (TaSight *self, const float *weights, const TaMatrixBoard *board);
void ta_sight_place (TaSight *self, int slot, TaPiece piece);

/* The place in the list of the free slot where this piece has the most points plus prediction. */
guint ta_sight_pick (const TaSight *self, const TaLines *lines, const guint8 *free_slots,
                     guint n_free, TaPiece piece);

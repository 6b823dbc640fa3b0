/* A fan is up to 16 boards of any size, each with a new tile, and the boards that the four moves
 * make of them. They lie side by side: one vector for each cell, with one lane for each board.
 * Sliding and measuring them all takes no more steps than one board would, and no branches. */
#pragma once

#include "games/2048/board.h"

#define TA_2048_FAN_WIDTH 16
/* With ranks below this, a byte holds the rises or the falls along the longest line. */
#define TA_2048_FAN_RANKS (G_MAXUINT8 / (TA_2048_MAX_SIDE / 2) + 1)

typedef gint8 Ta2048Lanes __attribute__ ((vector_size (TA_2048_FAN_WIDTH)));

/* Boards side by side, and what evaluations count on each. */
typedef struct {
  gboolean measured;
  Ta2048Lanes moved; /* Not 0 where the move that led here was legal. */
  Ta2048Lanes empty;
  Ta2048Lanes top;
  Ta2048Lanes cornered;                 /* The top rank if a corner has it, or else 0. */
  guint16 roughness[TA_2048_FAN_WIDTH]; /* Smoothness and monotonicity, without their signs. */
  guint16 disorder[TA_2048_FAN_WIDTH];
  Ta2048Lanes ranks[TA_2048_MAX_CELLS];
} Ta2048Boards;

typedef struct {
  const Ta2048Board *shape;
  guint count;
  Ta2048Boards before;
  Ta2048Boards after[TA_2048_DIRECTIONS];
} Ta2048Fan;

/* Empties the fan, for boards of the size of `shape`, which must outlive it. */
void ta_2048_fan_open (Ta2048Fan *self, const Ta2048Board *shape);
/* Adds the board with each of these new tiles until the fan is full, and says how many it took. */
guint ta_2048_fan_add (Ta2048Fan *self, const Ta2048Board *board, const TaBranch *tiles,
                       guint count);
/* Fills in the ranks and `moved` of the boards after each move. */
void ta_2048_fan_slide (Ta2048Fan *self);
void ta_2048_fan_slide_one_way (Ta2048Fan *self, Ta2048Direction move);
/* Fills in the counts of some boards of this fan. */
void ta_2048_fan_measure (const Ta2048Fan *self, Ta2048Boards *boards);

static inline guint
ta_2048_boards_rank (const Ta2048Boards *self, gsize cell, gsize lane)
{
  return ((const guint8 *) self->ranks)[cell * TA_2048_FAN_WIDTH + lane];
}

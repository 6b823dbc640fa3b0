/* The rules of 2048, for every size and base. A cell holds its tile's rank, the logarithm to the
 * base, because the tiles themselves outgrow 64 bits; 0 is an empty cell. */
#pragma once

#include "core/game.h"

#define TA_2048_MIN_SIDE 2
#define TA_2048_MAX_SIDE 10
#define TA_2048_MAX_CELLS (TA_2048_MAX_SIDE * TA_2048_MAX_SIDE)
#define TA_2048_MAX_BASE 10
#define TA_2048_GOAL_RANK 11
/* Play reaches rank 101 at most. A board full of the largest typed tile merges seven higher. */
#define TA_2048_MAX_TYPED_RANK 120
#define TA_2048_RANKS 128

typedef enum {
  TA_2048_UP,
  TA_2048_DOWN,
  TA_2048_LEFT,
  TA_2048_RIGHT,
  TA_2048_DIRECTIONS,
} Ta2048Direction;

typedef struct {
  guint8 rows;
  guint8 columns;
  guint8 base;
  guint8 base_chance;
  guint8 evil;
  guint8 tiles_due; /* While above 0 it is chance's turn. */
  guint8 ranks[TA_2048_MAX_CELLS];
} Ta2048Board;

G_STATIC_ASSERT (sizeof (Ta2048Board) <= sizeof (TaPosition));

/* A row or a column, starting from the wall that tiles slide towards. */
typedef struct {
  int first;
  int step;
  int length;
} Ta2048Line;

static inline const Ta2048Board *
ta_2048_board (const TaPosition *position)
{
  return (const Ta2048Board *) position->bytes;
}

static inline int
ta_2048_count_cells (const Ta2048Board *board)
{
  return board->rows * board->columns;
}

/* Whether one of the first `n_cells` in reading order has this rank. */
static inline gboolean
ta_2048_holds_rank (const Ta2048Board *board, int rank, int n_cells)
{
  return memchr (board->ranks, rank, (gsize) n_cells) != NULL;
}

static inline int
ta_2048_count_lines (const Ta2048Board *board, Ta2048Direction direction)
{
  return direction <= TA_2048_DOWN ? board->columns : board->rows;
}

static inline Ta2048Line
ta_2048_line (const Ta2048Board *board, Ta2048Direction direction, int index)
{
  int columns = board->columns;

  if (direction == TA_2048_UP)
    return (Ta2048Line){ index, columns, board->rows };
  if (direction == TA_2048_DOWN)
    return (Ta2048Line){ (board->rows - 1) * columns + index, -columns, board->rows };
  if (direction == TA_2048_LEFT)
    return (Ta2048Line){ index * columns, 1, columns };
  return (Ta2048Line){ index * columns + columns - 1, -1, columns };
}

/* A new tile, as a move of chance. */
static inline TaMove
ta_2048_new_tile (int cell, int rank)
{
  return (TaMove) (rank << 8 | cell);
}

static inline int
ta_2048_new_tile_cell (TaMove outcome)
{
  return (int) (outcome & 0xff);
}

static inline int
ta_2048_new_tile_rank (TaMove outcome)
{
  return (int) (outcome >> 8);
}

/* The chance of one particular new tile, when `places` cells could get it. */
static inline double
ta_2048_tile_probability (int base_chance, int rank, int places)
{
  return (rank == 1 ? base_chance : 100 - base_chance) / (100.0 * places);
}

void ta_2048_take_rules (Ta2048Board *board, const TaSettings *rules);
double ta_2048_tile_value (int base, int rank);
int ta_2048_top_rank (const Ta2048Board *board);

gboolean ta_2048_can_slide (const Ta2048Board *board, Ta2048Direction direction);

/* Returns the points gained. If `destinations` is given, it gets the cell where each tile went. */
double ta_2048_slide (Ta2048Board *board, Ta2048Direction direction, int *destinations);

/* The cells where the next tile can appear, in reading order. */
int ta_2048_find_places (const Ta2048Board *board, int *cells);

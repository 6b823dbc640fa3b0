/* How the large network reads a 4×4 board. Its trainer and its player both go by this file.
 *
 * A tile from 2048 up is large. Large tiles mostly sit still and take up room, so what matters is
 * their number and their order. They are read as 16384, 8192 and so on down, and their number picks
 * one of three sets of weights, the stage. What is learned beside 16384 and 8192 then holds beside
 * 4096 and 2048 too. */
#pragma once

#include "games/2048/packed.h"

#define TA_2048_STAGES 3
#define TA_2048_GROUPS 5
#define TA_2048_PHASES 9
#define TA_2048_SHAPES 4
#define TA_2048_SYMMETRIES 8
#define TA_2048_STAGE_PATTERNS (TA_2048_SHAPES * TA_2048_SYMMETRIES)

/* A feature is a stage, a shape and six ranks. Without its last two ranks it is a block. */
#define TA_2048_BLOCK_BITS 8
#define TA_2048_STAGE_FEATURES (TA_2048_SHAPES << 24)
#define TA_2048_FEATURES (TA_2048_STAGES * TA_2048_STAGE_FEATURES)
#define TA_2048_BLOCKS (TA_2048_FEATURES >> TA_2048_BLOCK_BITS)

#define TA_2048_LARGE_RANK 11
#define TA_2048_LAST_RANK 15        /* Training ends with this tile, */
#define TA_2048_POINTS_AFTER 150000 /* and counts this much for the rest of the game. */

#define TA_2048_LAST_MADE (1 << (TA_2048_LAST_RANK - TA_2048_LARGE_RANK))

typedef struct {
  Ta2048Packed board;
  guint n_large; /* The large tiles, */
  guint n_ranks; /* how many different ones, */
  guint n_made;  /* and how many 2048s went into them. */
  guint stage;
  /* Boards with both of these in common share one more weight, their bias. */
  guint group; /* The large tiles, up to four. */
  guint phase; /* The sum of the tiles from 256 to 1024, in units of 256 and up to 2048. */
} Ta2048View;

/* A 1 in each cell that holds this rank. */
static inline Ta2048Packed
ta_2048_find_rank (Ta2048Packed board, guint rank)
{
  return ta_2048_packed_empty (board ^ rank * TA_2048_EVERY_CELL);
}

/* It means nothing for a board with the last rank. */
static inline Ta2048View
ta_2048_view (Ta2048Packed board)
{
  Ta2048View view = { board };

#pragma GCC unroll 4
  for (guint rank = TA_2048_LAST_RANK - 1; rank >= TA_2048_LARGE_RANK; rank--) {
    Ta2048Packed cells = ta_2048_find_rank (board, rank);
    guint count = (guint) (ta_2048_count_up (cells) >> 60);

    view.board += cells * (TA_2048_LAST_RANK - 1 - view.n_ranks - rank);
    view.n_ranks += count > 0;
    view.n_large += count;
    view.n_made += count << (rank - TA_2048_LARGE_RANK);
  }
  /* The last stage includes the merges that make the last rank. */
  for (guint rank = TA_2048_LARGE_RANK - 1; rank >= 8; rank--)
    view.phase =
        2 * view.phase + (guint) (ta_2048_count_up (ta_2048_find_rank (board, rank)) >> 60);
  view.group = view.n_ranks == 4 || view.n_made >= TA_2048_LAST_MADE ? 4 : MIN (view.n_large, 3);
  view.phase = view.n_made >= TA_2048_LAST_MADE ? 8 : MIN (view.phase, 8);
  view.stage = MAX (view.group, 2) - 2;
  return view;
}

/* The shapes are Yeh's, as in moporgic/TDL2048: an outer or an inner row with two cells of the
 * next, and three of its cells with three of the next. A block is a row or a square. */
static inline void
ta_2048_list_stage_features (Ta2048Packed board, guint stage, guint32 *features)
{
  guint32 outer[TA_2048_SYMMETRIES], inner[TA_2048_SYMMETRIES];
  guint32 first = stage * TA_2048_STAGE_FEATURES;

  for (int i = 0; i < TA_2048_SYMMETRIES; i += 2) {
    Ta2048Packed mirrored = ta_2048_mirror (board);

    outer[i] = (guint32) board;
    inner[i] = (guint32) (board >> 16);
    outer[i + 1] = (guint32) mirrored;
    inner[i + 1] = (guint32) (mirrored >> 16);
    board = ta_2048_transpose (mirrored);
  }
  for (int i = 0; i < TA_2048_SYMMETRIES; i++) {
    guint32 a = outer[i], b = inner[i];

    features[i] = first | (a & 0xffff) << 8 | (a >> 16 & 0xff);
    features[8 + i] = first | 1 << 24 | (b & 0xffff) << 8 | (b >> 16 & 0xff);
    features[16 + i] =
        first | 2 << 24 | (a & 0xff0000) | (a & 0xff) << 8 | (a >> 8 & 0xf) << 4 | (a >> 24 & 0xf);
    features[24 + i] =
        first | 3 << 24 | (b >> 4 & 0xff0000) | (b & 0xff0) << 4 | (b & 0xf) << 4 | (b >> 16 & 0xf);
  }
}

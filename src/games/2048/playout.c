/* Random play on a packed board, where a move takes a few look-ups and one random number. */
#include "games/2048/playout.h"

#include "games/2048/game.h"
#include "games/2048/packed.h"
#include "search/mcts.h"

#define PACKED_RANKS 16

/* Whether no playout can make a tile too large for a packed cell. */
static gboolean
stays_packed (Ta2048Packed board)
{
  guint mass = 4 * (TA_MCTS_LONGEST_PLAYOUT + 1);

  for (; board != 0; board >>= 4)
    mass += 1U << (board & 0xf);
  return mass < 1U << PACKED_RANKS;
}

/* The points that it takes to build these tiles from the smallest. What a playout scores is the
 * rise in that, so no move needs to count its merges. */
static double
count_merge_points (Ta2048Packed board, int base)
{
  double points[PACKED_RANKS] = { 0 };
  double tile = base, sum = 0;

  for (int rank = 2; rank < PACKED_RANKS; rank++) {
    tile *= base;
    points[rank] = 2 * points[rank - 1] + tile;
  }
  for (; board != 0; board >>= 4)
    sum += points[board & 0xf];
  return sum;
}

/* One of the empty cells, by 16 random bits. */
static inline int
pick_empty_cell (Ta2048Packed board, guint bits)
{
  Ta2048Packed counts = ta_2048_count_up (ta_2048_packed_empty (board));
  guint64 wanted = 1 + (bits * (counts >> 60) >> 16);

  return __builtin_ctzll (ta_2048_packed_empty (counts ^ wanted * TA_2048_EVERY_CELL)) / 4;
}

/* One of the moves that change the board, by 16 random bits; TA_2048_DIRECTIONS if none does. */
static inline TaMove
pick_direction (Ta2048Packed board, const Ta2048Packed *after, guint bits)
{
  TaMove legal[TA_2048_DIRECTIONS];
  guint count = 0;

  for (TaMove direction = 0; direction < TA_2048_DIRECTIONS; direction++) {
    legal[count] = direction;
    count += after[direction] != board;
  }
  return count > 0 ? legal[bits * count >> 16] : TA_2048_DIRECTIONS;
}

static double
play_packed (const Ta2048Board *rules, Ta2048Packed board, TaRng *luck, GArray *moves)
{
  const Ta2048Slides *slides = ta_2048_get_slides ();
  double before = count_merge_points (board, rules->base);
  gboolean is_tile_due = rules->tiles_due > 0;
  guint large_tiles = 0;

  for (guint played = 0; played < TA_MCTS_LONGEST_PLAYOUT; played++, is_tile_due = TRUE) {
    guint64 bits = ta_rng_next (luck);
    Ta2048Packed after[TA_2048_DIRECTIONS];
    TaMove direction;

    if (is_tile_due) {
      int cell = pick_empty_cell (board, bits & 0xffff);
      int rank = 1 + ((bits >> 32) * 100 >> 32 >= rules->base_chance);

      board |= (Ta2048Packed) rank << 4 * cell;
      large_tiles += (guint) rank - 1;
      if (moves != NULL)
        g_array_append_vals (moves, &(TaMove){ ta_2048_new_tile (cell, rank) }, 1);
    }
    ta_2048_slide_all (slides, board, after);
    direction = pick_direction (board, after, bits >> 16 & 0xffff);
    if (direction == TA_2048_DIRECTIONS)
      break;
    board = after[direction];
    if (moves != NULL)
      g_array_append_vals (moves, &(TaMove){ direction }, 1);
  }
  /* A large new tile was not merged, so it scored nothing. */
  return count_merge_points (board, rules->base) - before -
         large_tiles * ta_2048_tile_value (rules->base, 2);
}

double
ta_2048_play_out (const TaPosition *position, TaRng *luck, GArray *moves)
{
  const Ta2048Board *board = ta_2048_board (position);
  TaPosition copy = *position;
  Ta2048Packed packed;

  if (!board->evil && ta_2048_pack (board, &packed) && stays_packed (packed))
    return play_packed (board, packed, luck, moves);
  return ta_mcts_play_at_random (&ta_2048_game, &copy, luck, moves);
}

#include "games/2048/walk.h"

/* Four bits hold rank 15 at most, so the tiles must not add up to a 16 within the search. */
static gboolean
stays_packable (const Ta2048Board *board, int depth)
{
  int mass = 4 * depth;

  for (int cell = 0; cell < 16; cell++)
    mass += 1 << board->ranks[cell];
  return mass < 1 << 16;
}

gboolean
ta_2048_walk_begin (Ta2048Walk *walk, TaSearch *search, const TaPosition *position, int depth,
                    TaKey *start)
{
  const Ta2048Trail *trail = ta_2048_trail (position);
  const Ta2048Board *board = &trail->board;

  if (board->evil || board->tiles_due > 1 || !ta_2048_pack (board, &start->low) ||
      !stays_packable (board, depth))
    return FALSE;
  start->high = trail->rare_tiles;
  *walk = (Ta2048Walk){ search, *(const Ta2048Rater *) search->evaluator->tuned, board->base_chance,
                        search->rare_limit > 0 ? ta_2048_rare_rank (board->base_chance) : 0 };
  if (walk->rater.row_points != NULL) {
    int new_tiles = depth - 1 + board->tiles_due;

    walk->rater.points =
        trail->points + 4.0 * new_tiles - ta_2048_rater_points (&walk->rater, start->low);
  }
  return TRUE;
}

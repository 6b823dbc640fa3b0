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

static void
list_outcomes (int chance, int rare_rank, gboolean skips, Ta2048Outcomes *by_places)
{
  int ranks[] = { chance > 0 ? 1 : 2, chance < 100 ? 2 : 1 };
  guint each = ranks[0] != ranks[1] ? 2 : 1;

  for (guint places = 1; places < 16; places++) {
    Ta2048Outcomes *outcomes = &by_places[places];

    *outcomes = (Ta2048Outcomes){ places * each, skips ? places : 0, each };
    for (int i = 0; i < 2; i++) {
      outcomes->ranks[i] = (guint) ranks[i];
      outcomes->rare[i] = ranks[i] == rare_rank;
      outcomes->odds[i] = ta_2048_tile_probability (chance, ranks[i], (int) places);
    }
  }
}

gboolean
ta_2048_walk_begin (Ta2048Walk *walk, TaSearch *search, const TaPosition *position, int depth,
                    TaKey *start)
{
  const Ta2048Trail *trail = ta_2048_trail (position);
  const Ta2048Board *board = &trail->board;
  int rare_rank = search->rare_limit > 0 ? ta_2048_rare_rank (board->base_chance) : 0;

  if (board->evil || board->tiles_due != 1 || !ta_2048_pack (board, &start->low) ||
      !stays_packable (board, depth))
    return FALSE;
  start->high = trail->rare_tiles;
  walk->search = search;
  walk->rater = *(const Ta2048Rater *) search->evaluator->tuned;
  walk->rare_limit = rare_rank != 0 ? (guint64) search->rare_limit : G_MAXUINT64;
  list_outcomes (board->base_chance, rare_rank, FALSE, walk->outcomes[FALSE]);
  if (rare_rank != 0)
    list_outcomes (rare_rank == 2 ? 100 : 0, rare_rank, TRUE, walk->outcomes[TRUE]);
  if (walk->rater.row_points != NULL)
    walk->rater.points =
        trail->points + 4.0 * depth - ta_2048_rater_points (&walk->rater, start->low);
  return TRUE;
}

#include "games/2048/reach.h"

#include <glib/gi18n.h>

#include "games/2048/game.h"

const TaSettingGroup ta_2048_reach_settings = {
  .title = N_ ("Reach"),
  .settings =
      (const TaSetting[]){
          { "rare-tiles", TA_SETTING_INTEGER, 0, 0, 4, N_ ("Rare tiles"),
            N_ ("Once a line has had this many of the rarer new tile, usually the 4, only the "
                "common one is followed. 0 follows every line."),
            TA_SETTING_ADVANCED },
          { "adaptive-depth", TA_SETTING_INTEGER, 0, 0, 3, N_ ("Extra depth when crowded"),
            N_ ("Looks up to this many moves further as the board fills: one with at most a "
                "quarter of it empty, two at an eighth and three at a sixteenth."),
            TA_SETTING_ADVANCED },
          { 0 },
      },
};

static gboolean
is_rare (const TaPosition *position, TaMove move)
{
  int rank = ta_2048_new_tile_rank (move);

  return rank != 0 && rank == ta_2048_rare_rank (ta_2048_board (position)->base_chance);
}

/* A board and the number of moves fix the points, so the cache need not know of them. */
static double
apply_counting_points (TaPosition *position, TaMove move)
{
  double gained = ta_2048_game.apply (position, move);

  ((Ta2048Trail *) position->bytes)->points += (float) gained;
  return gained;
}

static double
apply_counting_tiles (TaPosition *position, TaMove move)
{
  ((Ta2048Trail *) position->bytes)->rare_tiles += is_rare (position, move);
  return ta_2048_game.apply (position, move);
}

static double
apply_counting_both (TaPosition *position, TaMove move)
{
  ((Ta2048Trail *) position->bytes)->rare_tiles += is_rare (position, move);
  return apply_counting_points (position, move);
}

/* The count of rare tiles affects the value, but does not fit in 64 bits with the board. Once it is
 * above 0, packing fails, and the cache uses the whole position as its key. */
static gboolean
pack (const TaPosition *position, guint64 *packed)
{
  return ta_2048_trail (position)->rare_tiles == 0 && ta_2048_game.pack (position, packed);
}

static guint
skip_rare (const TaSearch *search, const TaPosition *position, TaBranch *outcomes, guint count)
{
  TaBranch skipped[TA_2048_MAX_CELLS];
  guint n_skipped = 0, kept = 0;

  if (ta_2048_trail (position)->rare_tiles < search->rare_limit)
    return count;
  for (guint i = 0; i < count; i++) {
    if (is_rare (position, outcomes[i].move))
      skipped[n_skipped++] = (TaBranch){ outcomes[i].move, 0 };
    else
      outcomes[kept++] = outcomes[i];
  }
  for (guint i = 0; i < kept; i++)
    outcomes[i].probability = ta_2048_tile_probability (100, 1, (int) kept);
  memcpy (outcomes + kept, skipped, n_skipped * sizeof *skipped);
  return kept;
}

static char *
tell_skipped (const TaSettings *settings)
{
  int limit = ta_settings_get_int (settings, "rare-tiles");

  return g_strdup_printf (ngettext ("This line has had %d rare tile, which is its limit, so the "
                                    "common tile takes all the odds.",
                                    "This line has had %d rare tiles, which is its limit, so the "
                                    "common tile takes all the odds.",
                                    limit),
                          limit);
}

/* A crowded board has few new tiles to try, and is where games are lost. */
static int
extra_depth (const Ta2048Board *board, int most)
{
  int cells = ta_2048_count_cells (board);
  int empty = 0, extra = 0;

  for (int cell = 0; cell < cells; cell++)
    empty += board->ranks[cell] == 0;
  while (extra < most && empty * (4 << extra) <= cells)
    extra++;
  return extra;
}

void
ta_2048_plan_reach (const TaQuestion *question, TaWorkspace *workspace, gboolean counts_points,
                    TaSearch *search)
{
  const Ta2048Board *board = ta_2048_board (&question->position);
  int extra = extra_depth (board, ta_settings_get_int (question->settings, "adaptive-depth"));
  TaGame *game;

  search->depth = MIN (search->depth + extra, TA_MAX_DEPTH);
  if (ta_2048_rare_rank (board->base_chance) != 0)
    search->rare_limit = ta_settings_get_int (question->settings, "rare-tiles");
  if (search->rare_limit == 0 && !counts_points)
    return;

  search->game = game = ta_workspace_block (workspace, "2048-counting", sizeof *game);
  *game = ta_2048_game;
  game->apply = apply_counting_points;
  if (search->rare_limit > 0) {
    game->apply = counts_points ? apply_counting_both : apply_counting_tiles;
    game->pack = pack;
    search->skip_rare = skip_rare;
    search->tell_skipped = tell_skipped;
  }
}

#include "games/2048/aims.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "games/2048/board.h"
#include "games/2048/facts.h"
#include "games/2048/places.h"

static gboolean
has_other_home (const Ta2048Board *board)
{
  int top_rank = ta_2048_top_rank (board);

  for (int cell = 1; cell < ta_2048_count_cells (board) && board->ranks[0] < top_rank; cell++)
    if (board->ranks[cell] == top_rank && ta_2048_is_corner (board, cell))
      return TRUE;
  return FALSE;
}

gboolean
ta_2048_builds_elsewhere (const Ta2048Board *board, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;

  return has_other_home (board) || (fact->kind == TA_2048_FACT_PLACE &&
                                    has_other_home (ta_2048_board (&rival->line[0].position)));
}

static const char *
find_aim_in_top_row (const Ta2048Board *board, const TaCandidate *rival)
{
  const Ta2048Fact *fact = rival->facts;
  int top_rank = ta_2048_top_rank (board);

  if (ta_2048_is_opening (board) && fact->cell == 0)
    return _ ("The AI grows one large tile in that corner, starting from a small one.");
  if (ta_2048_builds_elsewhere (board, rival))
    return _ ("This AI always builds from the top left corner. Another corner can work just as "
              "well, if you keep to it.");
  /* Or a small tile would sound like the goal. */
  if (fact->kind == TA_2048_FACT_PLACE && fact->rank < top_rank && fact->cell == 0)
    return _ ("This AI follows a simple rule: any tile counts most in that corner, even if it is "
              "not the largest.");
  if (fact->kind == TA_2048_FACT_REGION && fact->cell < board->columns - 1)
    return _ ("The AI always builds from the top left corner, so it wants large tiles on the left "
              "of the top row.");
  if (fact->rank < top_rank && !ta_2048_holds_rank (board, top_rank, board->columns))
    return _ ("This AI follows a simple rule: any tile counts for more in the top row, even if it "
              "is not the largest.");
  return _ ("The AI lines large tiles up along the top row, from the left. There they are out of "
            "the way, and can merge in a chain.");
}

static const char *
find_aim_of_network (const Ta2048Fact *fact)
{
  if (fact->kind == TA_2048_FACT_ROOM)
    return _ ("Every empty cell counts, because a full board can end the game.");
  if (fact->kind == TA_2048_FACT_STAY)
    return _ ("Unlike “Expectimax”, this AI does not mind which edge a large tile settles on. But "
              "then the tile should stay in its cell.");
  return _ ("This AI learned from its own games which boards lead to more points.");
}

const char *
ta_2048_find_aim (const TaExplanation *explanation, const TaTerm *term, const TaCandidate *rival)
{
  static const char *const aims[][2] = {
    { "order", N_ ("The AI lines large tiles up along the top row and back along the next, so that "
                   "they can merge in a chain.") },
    { "matrix", N_ ("The AI wants large tiles in the cells that score most.") },
    { "corner", N_ ("The AI wants the largest tile in a corner, where it blocks no other tile.") },
    { "empty", N_ ("The AI likes empty cells, because a full board can end the game.") },
    { "size", N_ ("The AI likes to merge large tiles, because that frees their cells.") },
    { "merges", N_ ("The AI likes equal tiles in line, because they are ready to merge.") },
    { "smoothness",
      N_ ("The AI likes similar tiles side by side, because they can merge sooner.") },
    { "monotonicity", N_ ("A row or column is in order if its tiles only rise, or only fall. The "
                          "AI likes that, as they can then merge in a chain.") },
  };
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  const Ta2048Fact *fact = rival->facts;

  if (explanation->question.agent->network != NULL)
    return find_aim_of_network (fact);
  if (term->setting == NULL)
    return NULL;
  if (g_str_equal (term->name, "order") && fact->cell < board->columns)
    return find_aim_in_top_row (board, rival);
  for (guint i = 0; i < G_N_ELEMENTS (aims); i++)
    if (g_str_equal (term->name, aims[i][0]))
      return _ (aims[i][1]);
  return NULL;
}

/* The rival's plan may have the larger tile in the top row, and so look the better of the two. */
const char *
ta_2048_find_hidden_aim (const TaExplanation *explanation, const TaCandidate *rival)
{
  const Ta2048Board *board = ta_2048_board (&explanation->question.position);
  const TaTerm *term = &explanation->terms[ta_explanation_deciding_term (explanation, rival)];

  if (ta_explanation_margin (explanation, rival) < TA_MARGIN_WORSE ||
      g_strcmp0 (term->name, "order") != 0 || board->ranks[0] == ta_2048_top_rank (board))
    return NULL;
  return _ ("To this AI, a tile in the top left corner can count for more than a larger one "
            "further along the row.");
}

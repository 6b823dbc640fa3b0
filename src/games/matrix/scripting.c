/* Matrix for scripts. */
#include "games/matrix/game.h"

#include "games/matrix/reasons.h"
#include "search/scripting.h"

/* The cells in reading order, the piece in hand from the top, and the points in two bytes. */
static guint
encode (const TaPosition *position, int player, guint8 *bytes)
{
  const TaMatrix *matrix = ta_matrix (position);
  const TaMatrixBoard *board = &matrix->boards[player];
  guint size = 0;

  for (int cell = 0; cell < TA_MATRIX_CELLS; cell++)
    bytes[size++] = (guint8) ta_matrix_cell (board, cell);
  for (int place = 0; place < 3; place++)
    bytes[size++] = (guint8) (matrix->in_hand != 0 ? ta_piece_number (matrix->in_hand, place) : 0);
  bytes[size++] = (guint8) (board->worth.points >> 8);
  bytes[size++] = (guint8) board->worth.points;
  return size;
}

/* Keeps every slot, in the order in which the built-in agents break ties. */
static guint
order_slots (const TaEvaluator *evaluator, const TaPosition *position, int depth,
             TaBranch *branches, guint count)
{
  const TaMatrix *matrix = ta_matrix (position);

  for (guint i = 0, place = 0; matrix->in_hand != 0 && i < TA_MATRIX_SLOTS; i++)
    if (matrix->boards[0].slots[ta_slots_outwards[i]] == 0)
      branches[place++].move = ta_slots_outwards[i];
  return count;
}

static void
plan (TaSearch *search, TaEvaluator *evaluator)
{
  search->method = TA_METHOD_EXPECTIMAX;
  evaluator->never_loses = TRUE;
  evaluator->narrow = order_slots;
}

const TaScripting ta_matrix_scripting = {
  .encode = encode,
  .usual_depth = 1,
  .greatest_depth = 2,
  .has_lines = TRUE,
  .narrator = &(const TaNarrator){ .tell_choice = ta_matrix_tell_choice },
  .plan = plan,
};

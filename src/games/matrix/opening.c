#include "games/matrix/opening.h"

#include <glib/gi18n.h>

#include "games/matrix/phrases.h"
#include "util/format.h"

static int
count_tens (TaPiece piece)
{
  return (ta_piece_number (piece, 0) == 10) + (ta_piece_number (piece, 1) == 10) +
         (ta_piece_number (piece, 2) == 10);
}

/* The middle band, unless another turns a high pair towards the centre. */
static int
find_band (TaPiece piece)
{
  int top = ta_piece_number (piece, 0), middle = ta_piece_number (piece, 1);
  int bottom = ta_piece_number (piece, 2);

  return 1 + (top == middle && top >= bottom + 2) - (middle == bottom && bottom >= top + 2);
}

static gboolean
allows_column (TaPiece piece, int slot)
{
  int from_centre = abs (slot % TA_MATRIX_SIDE - 4);
  int tens = count_tens (piece);

  return tens == 3 ? from_centre == 0 : tens == 2 ? from_centre < 4 : from_centre > 1;
}

gboolean
ta_opening_allows (TaPiece piece, int slot)
{
  return slot / TA_MATRIX_SIDE == find_band (piece) && allows_column (piece, slot);
}

gboolean
ta_opening_applies (const TaQuestion *question)
{
  return ta_matrix (&question->position)->boards[0].filled == 0 &&
         ta_settings_is_on (question->settings, "opening");
}

char *
ta_opening_tell (const TaExplanation *explanation)
{
  TaPiece piece = ta_matrix (&explanation->question.position)->in_hand;
  g_autofree char *numbers = ta_matrix_name_hand (&explanation->question.position);
  g_autofree char *slot = ta_explanation_name_move (explanation, explanation->move);
  char *columns, *band;
  int allowed = 0;

  if (count_tens (piece) == 3)
    return g_strdup_printf (_ ("It has a habit for its first piece: the centre is for 10s, so %s "
                               "goes right into it, at %s."),
                            numbers, slot);
  for (int other = 0; other < TA_MATRIX_SLOTS; other++)
    allowed += ta_opening_allows (piece, other);
  columns = g_strdup_printf (
      count_tens (piece) == 2 ? _ ("It has a habit for its first piece: the centre is for 10s, "
                                   "and with two of them %s may go into columns b to h.")
                              : _ ("It has a habit for its first piece, good or not: it saves "
                                   "columns d to f for two or three 10s, so %s goes further out."),
      numbers);
  band = g_strdup_printf (
      find_band (piece) == 1
          ? _ ("Halfway down the board more runs are possible, and %s is one of %d equally good "
               "slots there.")
          : _ ("Its high pair should face the centre, and %s is one of %d equally good slots "
               "where it does."),
      slot, allowed);
  return ta_join_sentences (columns, band);
}

char *
ta_opening_tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  TaPiece piece = ta_matrix (&explanation->question.position)->in_hand;

  if (allows_column (piece, (int) rival->move))
    return g_strdup_printf (_ ("the agent’s habit is to start in a slot numbered %d"),
                            find_band (piece) + 1);
  return g_strdup (count_tens (piece) < 2
                       ? _ ("the agent’s habit is to save that column for more 10s")
                       : _ ("the agent’s habit is to put these 10s nearer the centre"));
}

#include "games/2048/places.h"

#include <glib/gi18n.h>

#include "games/2048/notation.h"
#include "util/format.h"

#define LEAST_LANDMARK 3

gboolean
ta_2048_is_corner (const Ta2048Board *board, int cell)
{
  return cell / board->columns % (board->rows - 1) == 0 &&
         cell % board->columns % (board->columns - 1) == 0;
}

int
ta_2048_find_landmark (const Ta2048Board *board, int cell)
{
  int cells = ta_2048_count_cells (board), columns = board->columns;
  int landmark = -1, rank = LEAST_LANDMARK - 1;

  for (int other = 0; other < cells; other++) {
    int twins = 0;

    if (ABS (other / columns - cell / columns) + ABS (other % columns - cell % columns) != 1 ||
        board->ranks[other] <= rank)
      continue;
    for (int i = 0; i < cells; i++)
      twins += i != other && board->ranks[i] == board->ranks[other];
    if (twins == 0) {
      landmark = other;
      rank = board->ranks[other];
    }
  }
  return landmark;
}

Ta2048Line
ta_2048_numbered_line (const Ta2048Board *board, int number)
{
  return number < board->rows ? ta_2048_line (board, TA_2048_LEFT, number)
                              : ta_2048_line (board, TA_2048_UP, number - board->rows);
}

char *
ta_2048_tell_line (const Ta2048Board *board, int number)
{
  int column = number - board->rows;

  if (number == 0 || number == board->rows - 1)
    return g_strdup (number == 0 ? _ ("in the top row") : _ ("in the bottom row"));
  if (column == 0 || column == board->columns - 1)
    return g_strdup (column == 0 ? _ ("in the left column") : _ ("in the right column"));
  return column < 0 ? g_strdup_printf (_ ("in row %d"), number + 1)
                    : g_strdup_printf (_ ("in column %d"), column + 1);
}

const char *
ta_2048_tell_corner (const Ta2048Board *board, int cell)
{
  static const char *const corners[2][2] = {
    /* Translators: follows "in" and "out of" */
    { N_ ("the top left corner"), N_ ("the top right corner") },
    { N_ ("the bottom left corner"), N_ ("the bottom right corner") },
  };

  return _ (corners[cell >= board->columns][cell % board->columns > 0]);
}

static char *
tell_beside (const Ta2048Board *board, int cell, int landmark)
{
  g_autofree char *tile = ta_2048_print_tile (board->base, board->ranks[landmark]);

  if (landmark / board->columns == cell / board->columns)
    return g_strdup_printf (
        landmark < cell ? _ ("to the right of the %s") : _ ("to the left of the %s"), tile);
  return g_strdup_printf (landmark < cell ? _ ("below the %s") : _ ("above the %s"), tile);
}

char *
ta_2048_tell_cell (const Ta2048Board *board, int cell, int landmark)
{
  int row = cell / board->columns + 1, column = cell % board->columns + 1;

  if (ta_2048_is_corner (board, cell))
    return ta_format_fill (_ ("in {corner}"), "{corner}", ta_2048_tell_corner (board, cell), NULL);
  if (landmark >= 0)
    return tell_beside (board, cell, landmark);
  if (column == 1 || column == board->columns)
    return g_strdup_printf (
        column == 1 ? _ ("at the left end of row %d") : _ ("at the right end of row %d"), row);
  if (row == 1 || row == board->rows)
    return g_strdup_printf (
        row == 1 ? _ ("at the top of column %d") : _ ("at the bottom of column %d"), column);
  return g_strdup_printf (_ ("in row %d, column %d"), row, column);
}

char *
ta_2048_list_tiles (const Ta2048Board *board, int number)
{
  Ta2048Line line = ta_2048_numbered_line (board, number);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < line.length; i++) {
    int rank = board->ranks[line.first + i * line.step];
    g_autofree char *tile = ta_2048_print_tile (board->base, rank);

    if (rank != 0)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", tile);
  }
  return g_string_free (text, FALSE);
}

gboolean
ta_2048_is_in_order (const Ta2048Board *board, Ta2048Line line)
{
  gboolean rises = FALSE, falls = FALSE;
  int last = 0;

  for (int i = 0, cell = line.first; i < line.length; i++, cell += line.step) {
    if (board->ranks[cell] == 0)
      continue;
    rises |= last != 0 && board->ranks[cell] > last;
    falls |= board->ranks[cell] < last;
    last = board->ranks[cell];
  }
  return !rises || !falls;
}

gboolean
ta_2048_ranks_touch (const Ta2048Board *board, int rank, int other)
{
  for (int a = 0; a < ta_2048_count_cells (board); a++)
    for (int b = 0; b < ta_2048_count_cells (board); b++)
      if (board->ranks[a] == rank && board->ranks[b] == other && ta_2048_are_adjacent (board, a, b))
        return TRUE;
  return FALSE;
}

gboolean
ta_2048_ends_region (const Ta2048Board *board, int cell)
{
  return cell == 1 || cell == board->columns - 1 ||
         (cell == 2 * board->columns - 1 && board->rows > 2);
}

char *
ta_2048_tell_region (const Ta2048Board *board, int last_cell)
{
  if (last_cell == board->columns - 1)
    return ta_2048_tell_line (board, 0);
  return g_strdup (last_cell == 1 ? _ ("in one of the top row’s first two cells")
                                  : _ ("in the top two rows"));
}

#include "games/2048/notation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/2048/cells.h"
#include "games/2048/printout.h"
#include "util/error.h"

static void
multiply_digits (GString *digits, int factor)
{
  int carry = 0;

  for (gsize i = digits->len; i-- > 0;) {
    int product = (digits->str[i] - '0') * factor + carry;

    digits->str[i] = (char) ('0' + product % 10);
    carry = product / 10;
  }
  if (carry > 0)
    g_string_prepend_c (digits, (char) ('0' + carry));
}

char *
ta_2048_print_tile (int base, int rank)
{
  GString *digits = g_string_new (rank > 0 ? "1" : "0");

  for (int i = 0; i < rank; i++)
    multiply_digits (digits, base);
  return g_string_free (digits, FALSE);
}

char *
ta_2048_print (const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    g_autofree char *tile = ta_2048_print_tile (board->base, board->ranks[cell]);

    if (cell > 0)
      g_string_append_c (text, cell % board->columns == 0 ? '/' : ',');
    g_string_append (text, tile);
  }
  return g_string_free (text, FALSE);
}

char *
ta_2048_sketch (const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);
  g_autofree char *widest = ta_2048_print_tile (board->base, ta_2048_top_rank (board));
  int width = MAX ((int) strlen (widest), 3) + 2;
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < ta_2048_count_cells (board); cell++) {
    g_autofree char *tile = ta_2048_print_tile (board->base, board->ranks[cell]);

    g_string_append_printf (text, "%*s", width, board->ranks[cell] != 0 ? tile : ".");
    if (cell % board->columns == board->columns - 1)
      g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

/* The digits of a whole number, also as programs print it: 016, 16., 16.0, 1.6e+01 or 16L. */
static char *
plain_digits (const char *word)
{
  const char *end = word + strspn (word, G_CSET_DIGITS);
  char *after;
  double number;

  if (*end == '\0')
    return g_strdup (word + strspn (word, "0"));
  number = g_ascii_strtod (word, &after);
  if (end == word || strlen (after) > strspn (after, "fFlLuUn") || number != floor (number) ||
      number > 0x1p53)
    return NULL;
  return number > 0 ? g_strdup_printf ("%.0f", number) : g_strdup ("");
}

/* −1 if the word is no tile. */
static int
find_rank (const char *word, int base)
{
  g_autoptr (GString) digits = g_string_new ("1");
  g_autofree char *wanted = ta_2048_word_is_empty (word) ? g_strdup ("") : plain_digits (word);

  if (wanted == NULL || *wanted == '\0')
    return wanted == NULL ? -1 : 0;
  for (int rank = 1; rank <= TA_2048_MAX_TYPED_RANK; rank++) {
    multiply_digits (digits, base);
    if (g_str_equal (digits->str, wanted))
      return rank;
  }
  return -1;
}

static gboolean
fail_tile (const char *word, int base, int row, int column, GError **error)
{
  return ta_fail (
      error,
      _ ("“%s” in row %d, column %d is not a tile: tiles are %d, %d, %d and so on, up to %d^%d"),
      ta_quote (word).text, row + 1, column + 1, base, base * base, base * base * base, base,
      TA_2048_MAX_TYPED_RANK);
}

static gboolean
add_row (Ta2048Board *board, GPtrArray *words, GError **error)
{
  guint8 ranks[TA_2048_MAX_SIDE];
  int count = (int) words->len;

  for (int column = 0; column < count; column++) {
    const char *word = g_ptr_array_index (words, column);
    int rank = find_rank (word, board->base);

    if (column == TA_2048_MAX_SIDE)
      return ta_fail (error, _ ("Row %d has more than %d cells: put / between the rows"),
                      board->rows + 1, TA_2048_MAX_SIDE);
    if (rank < 0)
      return fail_tile (word, board->base, board->rows, column, error);
    ranks[column] = (guint8) rank;
  }
  if (board->rows == TA_2048_MAX_SIDE)
    return ta_fail (error, _ ("The board has more than %d rows"), TA_2048_MAX_SIDE);
  if (board->rows > 0 && count != board->columns)
    return ta_fail (error,
                    ngettext ("The board is ragged: row %d has %d cell, but row 1 has %d",
                              "The board is ragged: row %d has %d cells, but row 1 has %d", count),
                    board->rows + 1, count, board->columns);
  board->columns = (guint8) count;
  memcpy (&board->ranks[ta_2048_count_cells (board)], ranks, (gsize) count);
  board->rows++;
  return TRUE;
}

/* Programs pack a board into one 64-bit number, but not all in the same order. */
static gboolean
looks_packed (const char *text)
{
  return g_regex_match_simple ("\\b0x[0-9a-f]|^[0-9a-f]{16,20}$", text, G_REGEX_CASELESS, 0);
}

gboolean
ta_2048_parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  Ta2048Board *board = (Ta2048Board *) position->bytes;
  g_autofree char *plain = ta_2048_strip_printout (text);
  g_autoptr (GPtrArray) rows = NULL;

  if (looks_packed (text))
    return ta_fail (error, _ ("This cannot be read, since it looks like a packed board; write the "
                              "tiles row by row, as in 2,0/0,4"));
  rows = ta_2048_find_cells (plain, error);
  if (rows == NULL)
    return FALSE;
  ta_2048_take_rules (board, rules);
  board->rows = 0;
  for (guint row = 0; row < rows->len; row++)
    if (!add_row (board, g_ptr_array_index (rows, row), error))
      return FALSE;

  if (board->rows < TA_2048_MIN_SIDE || board->columns < TA_2048_MIN_SIDE)
    return ta_fail (
        error,
        _ ("A board needs at least 2 rows and 2 columns, with / between the rows, as in 2,0/0,4"));
  if (ta_2048_top_rank (board) == 0)
    return ta_fail (error, _ ("The board has no tiles"));
  return TRUE;
}

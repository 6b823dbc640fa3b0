#include "games/2048/notation.h"

#include <glib/gi18n.h>

#include "util/error.h"

#define SEPARATORS ",;| \t\"[]"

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

/* −1 if the word is no tile. */
static int
find_rank (const char *word, int base)
{
  g_autoptr (GString) digits = g_string_new ("1");

  if (word[strspn (word, "0")] == '\0' || (word[1] == '\0' && strchr (".-_", word[0]) != NULL))
    return 0;
  word += strspn (word, "0");
  for (int rank = 1; rank <= TA_2048_MAX_TYPED_RANK; rank++) {
    multiply_digits (digits, base);
    if (g_str_equal (digits->str, word))
      return rank;
  }
  return -1;
}

static gboolean
fail_tile (const char *word, int base, int row, int column, GError **error)
{
  g_autofree char *excerpt = ta_excerpt (word);

  return ta_fail (
      error,
      _ ("“%s” in row %d, column %d is not a tile: tiles are %d, %d, %d and so on, up to %d^%d"),
      excerpt, row + 1, column + 1, base, base * base, base * base * base, base,
      TA_2048_MAX_TYPED_RANK);
}

/* Separators after the last cell do not count. */
static gboolean
has_blank_cell (const char *line)
{
  gsize length = strlen (line);
  g_autofree char *cells = NULL;

  while (length > 0 && strchr (SEPARATORS, line[length - 1]) != NULL)
    length--;
  cells = g_strndup (line, length);
  return g_regex_match_simple ("[,;|][\\s\"]*[,;|]|[\\w.-]\t\t|^\\s*[,;]", cells, 0, 0);
}

/* Adds a row to the board, unless the line has no cells. */
static gboolean
parse_row (Ta2048Board *board, const char *line, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (line, SEPARATORS, -1);
  guint8 ranks[TA_2048_MAX_SIDE];
  int count = 0;

  for (char **word = words; *word != NULL; word++) {
    int rank;

    if (**word == '\0')
      continue;
    if (count == TA_2048_MAX_SIDE)
      return ta_fail (error, _ ("Row %d has more than %d cells"), board->rows + 1,
                      TA_2048_MAX_SIDE);
    rank = find_rank (*word, board->base);
    if (rank < 0)
      return fail_tile (*word, board->base, board->rows, count, error);
    ranks[count++] = (guint8) rank;
  }
  if (count == 0)
    return TRUE;

  /* Skipping a blank cell would shift the rest of the row without a word. */
  if (has_blank_cell (line))
    return ta_fail (error, _ ("Row %d has a blank cell: write 0 for an empty one"),
                    board->rows + 1);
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

gboolean
ta_2048_parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  Ta2048Board *board = (Ta2048Board *) position->bytes;
  g_autoptr (GRegex) zero_decimals = g_regex_new ("(?<=\\d)\\.0+\\b", 0, 0, NULL);
  g_autofree char *whole = g_regex_replace_literal (zero_decimals, text, -1, 0, "", 0, NULL);
  g_auto (GStrv) lines = g_strsplit_set (whole, "/\r\n", -1);

  ta_2048_take_rules (board, rules);
  board->rows = 0;
  for (char **line = lines; *line != NULL; line++)
    if (!parse_row (board, *line, error))
      return FALSE;

  if (board->rows < TA_2048_MIN_SIDE || board->columns < TA_2048_MIN_SIDE)
    return ta_fail (
        error,
        _ ("A board needs at least 2 rows and 2 columns, with / between the rows, as in 2,0/0,4"));
  /* A comma at the end of every row may be a habit, or a spreadsheet's blank last column. */
  if (board->columns < board->rows &&
      g_regex_match_simple ("^[^/\\r\\n]*[,;] *[/\\r\\n]", text, 0, 0))
    return ta_fail (error, _ ("Row %d has a blank cell: write 0 for an empty one"), 1);
  if (ta_2048_top_rank (board) == 0)
    return ta_fail (error, _ ("The board has no tiles"));
  return TRUE;
}

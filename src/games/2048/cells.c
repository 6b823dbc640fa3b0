#include "games/2048/cells.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/error.h"

#define SEPARATORS ",;|& \t\"'"
#define MOST_LINES 200

gboolean
ta_2048_word_is_empty (const char *word)
{
  static const char *const words[] = { "none",      "null", "nil", "nan", "na", "<na>",
                                       "undefined", "·",    "•",   "□",   "—",  NULL };
  g_autofree char *lower = g_ascii_strdown (word, -1);

  return word[strspn (word, "0.")] == '\0' || word[strspn (word, "-")] == '\0' ||
         word[strspn (word, "_")] == '\0' || g_strv_contains (words, lower);
}

static GPtrArray *
split_words (const char *line)
{
  g_auto (GStrv) parts = g_strsplit_set (line, SEPARATORS, -1);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_ptr_array_add (words, g_strdup (*part));
  return words;
}

static GPtrArray *
new_rows (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

static GPtrArray *
row_at (GPtrArray *rows, guint row)
{
  return g_ptr_array_index (rows, row);
}

static const char *
word_at (GPtrArray *words, guint index)
{
  return g_ptr_array_index (words, index);
}

static gboolean
has_only (const char *text, const char *characters)
{
  return text[strspn (text, characters)] == '\0';
}

static gboolean
is_blank (GPtrArray *row)
{
  for (guint i = 0; i < row->len; i++)
    if (*word_at (row, i) != '\0')
      return FALSE;
  return TRUE;
}

static gboolean
stands_beside_a_tile (const char *word, char **lines)
{
  for (; *lines != NULL; lines++) {
    g_autoptr (GPtrArray) words = split_words (*lines);

    if (strpbrk (*lines, "123456789") != NULL &&
        g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL))
      return TRUE;
  }
  return FALSE;
}

/* Dashes are a row of empty cells if they are single, or if they are empty cells elsewhere. */
static gboolean
is_rule (char **lines, guint index)
{
  const char *line = lines[index];
  g_autoptr (GPtrArray) words = has_only (line, "+-=_:*#~| \t") ? split_words (line) : NULL;

  if (words == NULL || words->len == 0)
    return FALSE;
  if (strpbrk (line, "+=:*#~") != NULL || (words->len == 1 && strlen (word_at (words, 0)) > 2))
    return TRUE;
  if (*word_at (words, 0) != '-' || stands_beside_a_tile (word_at (words, 0), lines))
    return FALSE;
  if (strlen (word_at (words, 0)) > 1)
    return TRUE;
  /* Markdown's shortest rule, unless it follows tiles and completes a square. */
  return index == 1 && g_str_has_prefix (line, "|-|") &&
         (g_strv_length (lines) != words->len || strpbrk (lines[0], G_CSET_DIGITS) == NULL);
}

/* Such as "Score: 120", "ans =" or "Current board", but not "x x x x", which may mean cells. */
static gboolean
is_caption (const char *line)
{
  g_autoptr (GPtrArray) words = split_words (line);

  if (words->len == 0 || ta_2048_word_is_empty (word_at (words, 0)) ||
      !g_unichar_isalpha (g_utf8_get_char (word_at (words, 0))))
    return FALSE;
  if (strpbrk (line, G_CSET_DIGITS) == NULL)
    return words->len == 1 || !g_str_equal (word_at (words, 0), word_at (words, 1));
  return g_regex_match_simple ("^[ |]*+(\\pL[\\pL ]++[:=]? *+\\d++([,.]\\d{3})*+:?[ |]*+)++$", line,
                               0, 0);
}

/* The line's fields, blank ones too. NULL if one has more than a word. */
static GPtrArray *
split_fields (const char *line, const char *separator)
{
  g_auto (GStrv) fields = g_strsplit (line, separator, -1);
  g_autoptr (GPtrArray) row = g_ptr_array_new_with_free_func (g_free);

  for (char **field = fields; *field != NULL; field++) {
    g_autoptr (GPtrArray) words = split_words (*field);

    if (words->len > 1)
      return NULL;
    g_ptr_array_add (row, g_strdup (words->len > 0 ? word_at (words, 0) : ""));
  }
  return g_steal_pointer (&row);
}

/* A box may draw each row several lines high. Then rules part it into bands of one height, each
 * with its tiles on one line. `bands` has the band of each row. */
static void
merge_bands (GPtrArray *rows, GArray *bands)
{
  guint height = 1;

  while (height < rows->len &&
         g_array_index (bands, guint, height) == g_array_index (bands, guint, 0))
    height++;
  if (height == 1 || height == rows->len || rows->len % height != 0)
    return;
  for (guint top = 0; top < rows->len; top += height) {
    guint filled = 0;

    for (guint row = top; row < top + height; row++)
      filled += !is_blank (row_at (rows, row));
    if (filled > 1 ||
        g_array_index (bands, guint, top) != g_array_index (bands, guint, top + height - 1))
      return;
  }
  for (guint top = 0; top < rows->len; top++)
    for (guint extra = 1; extra < height; extra++)
      g_ptr_array_remove_index (rows, is_blank (row_at (rows, top)) ? top : top + 1);
}

/* NULL unless every row has walls at both ends and between its cells. */
static GPtrArray *
read_box (GPtrArray *lines, GArray *bands)
{
  g_autoptr (GPtrArray) rows = new_rows ();

  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = g_strstrip (g_strdup (word_at (lines, i)));
    GPtrArray *row;

    if (strlen (line) < 2 || *line != '|' || !g_str_has_suffix (line, "|"))
      return NULL;
    line[strlen (line) - 1] = '\0';
    row = split_fields (line + 1, "|");
    if (row == NULL)
      return NULL;
    g_ptr_array_add (rows, row);
  }
  merge_bands (rows, bands);
  return g_steal_pointer (&rows);
}

/* A square of cells from a spreadsheet that leaves the empty ones blank; otherwise NULL. Tabs at
 * the very start and end of the text may have been trimmed away. */
static GPtrArray *
read_sheet (GPtrArray *lines, const char *separator)
{
  g_autoptr (GPtrArray) rows = new_rows ();
  gboolean has_blanks = FALSE;
  gboolean has_full_row = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    GPtrArray *row = split_fields (word_at (lines, i), separator);

    if (row == NULL)
      return NULL;
    g_ptr_array_add (rows, row);
    has_full_row |= row->len == lines->len;
    for (guint cell = 0; cell < row->len; cell++) {
      if (*word_at (row, cell) != '\0' && ta_2048_word_is_empty (word_at (row, cell)))
        return NULL;
      has_blanks |= *word_at (row, cell) == '\0';
    }
    while (*separator == '\t' && (i == 0 || i + 1 == lines->len) && row->len < lines->len)
      g_ptr_array_insert (row, i == 0 ? 0 : -1, g_strdup (""));
    if (row->len != lines->len)
      return NULL;
  }
  return has_blanks && has_full_row ? g_steal_pointer (&rows) : NULL;
}

static gpointer
fail_blank (guint row, GError **error)
{
  return ta_fail_null (error, _ ("Row %d has a blank cell: write 0 for an empty one"), (int) row);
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
  return g_regex_match_simple ("[,;|][\\s\"]*+[,;|]|[\\w.-]\t\t|^\\s*+[,;]", cells, 0, 0);
}

/* Whether the words count up from 0, 1 or A, or down to 1. No tile is 1, so they are labels. */
static gboolean
are_labels (GPtrArray *words)
{
  gboolean from_0 = TRUE, from_1 = TRUE, to_1 = TRUE, letters = TRUE;

  for (guint i = 0; i < words->len; i++) {
    char *end;
    guint64 number = g_ascii_strtoull (word_at (words, i), &end, 10);
    gboolean is_number = end != word_at (words, i) && has_only (end, ":");

    from_0 &= is_number && number == i;
    from_1 &= is_number && number == i + 1;
    to_1 &= is_number && number == words->len - i;
    letters &= g_ascii_tolower (*end) == (int) ('a' + i) && has_only (end + 1, ":");
  }
  return words->len > 1 && (from_0 || from_1 || to_1 || letters);
}

/* Skipping a blank cell would shift the rest of its row without a word, so that is refused. */
static GPtrArray *
read_words (GPtrArray *lines, GError **error)
{
  g_autoptr (GPtrArray) rows = new_rows ();
  gboolean first_ends_open = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    const char *line = word_at (lines, i);
    g_autoptr (GPtrArray) row = split_words (line);

    if (row->len == 0)
      continue;
    if (has_blank_cell (line) && !are_labels (row))
      return fail_blank (rows->len + 1, error);
    if (rows->len == 0)
      first_ends_open = g_regex_match_simple ("^[^|]*[,;] *$|^ *[^| ].*\\| *$", line, 0, 0);
    g_ptr_array_add (rows, g_steal_pointer (&row));
  }
  /* A comma at the end of every row may be a habit, or a spreadsheet's blank last column. */
  if (first_ends_open && row_at (rows, 0)->len > 1 && row_at (rows, 0)->len < rows->len)
    return fail_blank (1, error);
  return g_steal_pointer (&rows);
}

static gboolean
has_row_labels (GPtrArray *rows, guint first)
{
  g_autoptr (GPtrArray) column = g_ptr_array_new ();

  for (guint row = first; row < rows->len && row_at (rows, row)->len > 2; row++)
    g_ptr_array_add (column, g_ptr_array_index (row_at (rows, row), 0));
  return column->len == rows->len - first && are_labels (column);
}

static gboolean
is_header (GPtrArray *row)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < row->len; i++)
    if (i > 0 || g_ascii_isdigit (*word_at (row, 0)))
      g_ptr_array_add (labels, g_ptr_array_index (row, i));
  return are_labels (labels);
}

/* A row such as 0 1 2 3 may be labels, or a row of a board of exponents. So if only the rows or
 * only the columns seem labelled, the labels are dropped only if that leaves a square, or a ruled
 * line sets them apart. */
static gboolean
drop_labels (GPtrArray *rows, gboolean first_is_ruled_off, gboolean had_caption, GError **error)
{
  guint width = row_at (rows, rows->len - 1)->len;
  gboolean header = is_header (row_at (rows, 0));
  gboolean labelled = has_row_labels (rows, header);

  if (first_is_ruled_off && is_blank (row_at (rows, 0)) && rows->len != width) {
    if (rows->len != width + 1)
      return ta_fail (error, _ ("The first row could be a heading or empty cells: take it out, or "
                                "write 0 in its cells"));
    header = TRUE;
  }
  if (header && (labelled || first_is_ruled_off || rows->len == width + 1))
    g_ptr_array_remove_index (rows, 0);
  if (labelled && (header || had_caption || width == rows->len + 1))
    for (guint row = 0; row < rows->len; row++)
      g_ptr_array_remove_index (row_at (rows, row), 0);
  return TRUE;
}

/* One row or one column of cells stands for the square that they fill. Four are more likely one row
 * of a board. */
static GPtrArray *
fold_into_square (GPtrArray *rows)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  GPtrArray *square;
  guint side;

  for (guint row = 0; row < rows->len; row++)
    g_ptr_array_extend (cells, row_at (rows, row), NULL, NULL);
  side = (guint) sqrt (cells->len);
  if ((rows->len != 1 && rows->len != cells->len) || side < 3 || side * side != cells->len)
    return g_ptr_array_ref (rows);
  square = new_rows ();
  for (guint cell = 0; cell < cells->len; cell++) {
    if (cell % side == 0)
      g_ptr_array_add (square, g_ptr_array_new_with_free_func (g_free));
    g_ptr_array_add (row_at (square, cell / side), g_strdup (word_at (cells, cell)));
  }
  return square;
}

/* Leaves out rules and captions. Each line that is kept gets the number of rules above it. */
static GPtrArray *
keep_lines_of_cells (char **all, GArray *bands, gboolean *had_caption)
{
  GPtrArray *lines = g_ptr_array_new ();
  guint last_with_cells = 0;
  guint band = 0;

  for (guint i = 0; all[i] != NULL; i++)
    if (!has_only (all[i], " ") && !is_rule (all, i) && !is_caption (all[i]))
      last_with_cells = i;
  for (guint i = 0; all[i] != NULL; i++) {
    if (is_rule (all, i)) {
      band++;
    } else if ((lines->len == 0 || i > last_with_cells) && is_caption (all[i])) {
      *had_caption = TRUE;
    } else if (!has_only (all[i], " ")) {
      g_ptr_array_add (lines, all[i]);
      g_array_append_val (bands, band);
    }
  }
  return lines;
}

GPtrArray *
ta_2048_find_cells (const char *text, GError **error)
{
  g_auto (GStrv) all = g_strsplit (text, "\n", MOST_LINES + 1);
  g_autoptr (GArray) bands = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  gboolean had_caption = FALSE;
  gboolean ruled_off;

  if (g_strv_length (all) > MOST_LINES)
    return ta_fail_null (error, _ ("The board has more than %d lines"), MOST_LINES);
  lines = keep_lines_of_cells (all, bands, &had_caption);
  if (lines->len == 0)
    return new_rows ();
  rows = read_box (lines, bands);
  for (const char *const *separator = (const char *const[]){ "\t", ",", ";", NULL };
       rows == NULL && *separator != NULL; separator++)
    rows = read_sheet (lines, *separator);
  if (rows == NULL)
    rows = read_words (lines, error);
  /* As in Markdown, whose only rule is under the heading. */
  ruled_off = bands->len > 2 && g_array_index (bands, guint, 0) == 0 &&
              g_array_index (bands, guint, 1) == 1 && g_array_index (bands, guint, 2) == 1;
  if (rows == NULL || (rows->len > 1 && !drop_labels (rows, ruled_off, had_caption, error)))
    return NULL;
  return fold_into_square (rows);
}

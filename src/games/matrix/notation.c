#include "games/matrix/notation.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/text.h"

#define SEPARATORS ",;|/\" \t\r\n"

static gboolean
fail_on_word (const char *at, GError **error)
{
  g_autofree char *word = g_strndup (at, MIN (MAX (strcspn (at, SEPARATORS), 1), 100));

  return ta_fail (error, _ ("“%s” is not a piece: write three numbers from 7 to 10, as in 9-9-7"),
                  ta_quote (word).text);
}

/* Reads 9-9-7, or the same with other separators or none, and moves `*at` past it. */
static gboolean
read_piece (const char **at, TaPiece *piece, GError **error)
{
  const char *start = *at;
  int numbers[3] = { 0 };
  int dashes = 0;

  for (int place = 0; place < 3; place++) {
    gsize digits;

    if (place > 0) {
      *at += strspn (*at, SEPARATORS);
      dashes += **at == '-';
      *at += **at == '-';
      *at += strspn (*at, " ");
    }
    digits = g_str_has_prefix (*at, "10") ? 2 : 1;
    numbers[place] = digits == 2 ? TA_MATRIX_HIGHEST : g_ascii_digit_value (**at);
    if (numbers[place] < TA_MATRIX_LOWEST || numbers[place] > TA_MATRIX_HIGHEST)
      return fail_on_word (start, error);
    *at += digits;
  }
  if (dashes == 1 || strchr (SEPARATORS, **at) == NULL)
    return fail_on_word (start, error);
  *piece = ta_piece_new (numbers[0], numbers[1], numbers[2]);
  return TRUE;
}

/* `count` goes on past the room in `pieces`, so that a caller can say how many there were. */
static gboolean
read_pieces (const char *at, TaPiece *pieces, int room, int *count, GError **error)
{
  for (*count = 0; *(at += strspn (at, SEPARATORS)) != '\0'; ++*count) {
    TaPiece piece = 0;

    if (!read_piece (&at, &piece, error))
      return FALSE;
    if (*count < room)
      pieces[*count] = piece;
  }
  return TRUE;
}

static gboolean
fail_on_band (int slots, GError **error)
{
  return ta_fail (
      error,
      _ ("A board is 3 bands of 9 slots, as in 7-8-10,.,.,.,.,.,.,.,./…/…, and band %d has %d"),
      slots / TA_MATRIX_SIDE + 1, slots % TA_MATRIX_SIDE);
}

static gboolean
read_board (const char **at, TaMatrixBoard *board, GError **error)
{
  /* A semicolon ends the board, unless it is what parts the slots. */
  const char *band_ends = strchr (*at, ',') != NULL ? "/\n;" : "/\n";

  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    gsize gap = strspn (*at, SEPARATORS);

    if ((*at)[gap] == '\0' || (slot % TA_MATRIX_SIDE != 0 && strcspn (*at, band_ends) < gap))
      return fail_on_band (slot, error);
    *at += gap;
    if (strchr (".-_", **at) != NULL)
      ++*at;
    else if (!read_piece (at, &board->slots[slot], error))
      return FALSE;
    board->filled += board->slots[slot] != 0;
    if (slot % TA_MATRIX_SIDE == TA_MATRIX_SIDE - 1 && **at == ',' &&
        strchr (".-_" G_CSET_DIGITS, (*at)[1]) != NULL && (*at)[1] != '\0' &&
        strpbrk (*at, "/;") != NULL)
      return ta_fail (error, _ ("A board is 3 bands of 9 slots, and band %d has more"),
                      slot / TA_MATRIX_SIDE + 1);
  }
  board->worth = ta_matrix_recount (board);
  *at += strspn (*at, SEPARATORS);
  return TRUE;
}

/* Both players have had the same pieces, but for the one that the second has still to place. */
static gboolean
check_race (const TaMatrix *matrix, GError **error)
{
  int surplus[TA_MATRIX_PIECES + 1] = { 0 };

  for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++) {
    surplus[matrix->boards[0].slots[slot]]++;
    surplus[matrix->boards[1].slots[slot]]--;
  }
  surplus[matrix->in_hand] -= ta_matrix_placer (matrix);
  for (int piece = 1; piece <= TA_MATRIX_PIECES; piece++)
    if (surplus[piece] != 0)
      return ta_fail (error, _ ("The two boards of a race must hold the same pieces"));
  return TRUE;
}

gboolean
ta_matrix_parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  TaMatrix *matrix = ta_matrix (position);
  TaPiece pieces[TA_MATRIX_SLOTS] = { 0 };
  int filled, count;

  matrix->mode =
      ta_settings_get_int (rules, "mode") == TA_MATRIX_ADVICE ? TA_MATRIX_ADVICE : TA_MATRIX_SOLO;
  if (!read_board (&text, &matrix->boards[0], error))
    return FALSE;
  if (g_ascii_strncasecmp (text, "vs", 2) == 0) {
    text += 2;
    matrix->mode = TA_MATRIX_RACE;
    if (!read_board (&text, &matrix->boards[1], error))
      return FALSE;
  }
  if (!read_pieces (text, pieces, TA_MATRIX_SLOTS, &count, error))
    return FALSE;
  filled = matrix->boards[ta_matrix_placer (matrix)].filled;
  if (filled + count > TA_MATRIX_SLOTS)
    return ta_fail (error, _ ("There are more pieces to place (%d) than free slots (%d)"), count,
                    TA_MATRIX_SLOTS - filled);
  matrix->in_hand = pieces[0];
  for (int i = 1; i < count; i++)
    matrix->to_come[filled + i] = pieces[i];
  return matrix->mode != TA_MATRIX_RACE || check_race (matrix, error);
}

gboolean
ta_matrix_parse_move (const TaPosition *position, const char *text, TaMove *move, GError **error)
{
  const TaMatrix *matrix = ta_matrix (position);
  int column = g_ascii_tolower (text[0]) - 'a';
  const char *band = text[0] != '\0' ? text + 1 + strspn (text + 1, " ") : text;
  TaPiece piece = 0;

  if (matrix->in_hand == 0 && matrix->mode != TA_MATRIX_ADVICE)
    return ta_fail (error,
                    _ ("There is no piece in hand: end the position with one, as in ;9-9-7"));
  if (matrix->in_hand == 0) {
    if (!read_piece (&text, &piece, error))
      return FALSE;
    *move = ta_matrix_deal_move (piece);
    return *text == '\0' || ta_fail (error, _ ("Enter one piece at a time"));
  }
  if (column < 0 || column >= TA_MATRIX_SIDE || *band < '1' || *band > '3' || band[1] != '\0')
    return ta_fail (error, _ ("“%s” is not a slot: they are a1 to i3"), ta_quote (text).text);
  *move = (TaMove) ((*band - '1') * TA_MATRIX_SIDE + column);
  if (matrix->boards[ta_matrix_placer (matrix)].slots[*move] != 0)
    return ta_fail (error, _ ("Slot %c%c is taken"), 'a' + column, *band);
  return TRUE;
}

/* A title can hold a date, or number its columns, but it has words and few numbers of a piece. */
static gboolean
is_title (const char *line)
{
  gboolean has_letter = FALSE;
  int piece_numbers = 0, others = 0;

  while (*line != '\0') {
    gsize digits = strspn (line, G_CSET_DIGITS);
    guint64 number = digits > 0 ? g_ascii_strtoull (line, NULL, 10) : 0;

    has_letter |= g_unichar_isalpha (g_utf8_get_char (line));
    if (digits > 0)
      ++*(number >= TA_MATRIX_LOWEST && number <= TA_MATRIX_HIGHEST ? &piece_numbers : &others);
    line = digits > 0 ? line + digits : g_utf8_next_char (line);
  }
  return has_letter && piece_numbers <= MAX (others, 3);
}

static gboolean
read_deal (const char *line, const TaSettings *rules, GArray *deals, GError **error)
{
  TaPosition position = { 0 };
  TaMatrix *matrix = ta_matrix (&position);
  int count;

  if (deals->len == 0 && is_title (line))
    return TRUE;
  if (!read_pieces (line, matrix->to_come, TA_MATRIX_SLOTS, &count, error))
    return FALSE;
  if (count != 0 && count != TA_MATRIX_SLOTS)
    return ta_fail (error, _ ("A deal has %d pieces, and this one has %d"), TA_MATRIX_SLOTS, count);
  matrix->mode = (guint8) ta_settings_get_int (rules, "mode");
  if (count != 0)
    g_array_append_val (deals, position);
  return TRUE;
}

GArray *
ta_matrix_parse_deals (const char *text, const TaSettings *rules, GError **error)
{
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (TaPosition));

  for (guint number = 1; *text != '\0'; number++) {
    gsize length = strcspn (text, "\r\n");
    g_autofree char *raw = g_strndup (text, length);
    g_autofree char *line = ta_text_uncomment (raw, error);

    if (line == NULL || !read_deal (line, rules, deals, error)) {
      g_prefix_error (error, _ ("Line %u: "), number);
      return NULL;
    }
    text += length;
    text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
  }
  if (deals->len == 0)
    return ta_fail_null (error, _ ("The file has no deals"));
  return g_steal_pointer (&deals);
}

static void
append_piece (GString *text, const char *before, TaPiece piece)
{
  if (piece == 0)
    g_string_append_printf (text, "%s.", before);
  else
    g_string_append_printf (text, "%s%d-%d-%d", before, ta_piece_number (piece, 0),
                            ta_piece_number (piece, 1), ta_piece_number (piece, 2));
}

char *
ta_matrix_print (const TaPosition *position)
{
  const TaMatrix *matrix = ta_matrix (position);
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat <= (matrix->mode == TA_MATRIX_RACE); seat++)
    for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
      append_piece (text,
                    slot % TA_MATRIX_SIDE != 0 ? ","
                    : slot > 0                 ? "/"
                    : seat > 0                 ? " vs "
                                               : "",
                    matrix->boards[seat].slots[slot]);
  if (matrix->in_hand != 0)
    append_piece (text, ";", matrix->in_hand);
  for (int turn = 0; matrix->in_hand != 0 && turn < TA_MATRIX_SLOTS; turn++)
    if (matrix->to_come[turn] != 0)
      append_piece (text, ",", matrix->to_come[turn]);
  return g_string_free (text, FALSE);
}

char *
ta_matrix_print_move (TaMove move)
{
  GString *text = g_string_new (NULL);

  if (move < TA_MATRIX_SLOTS)
    g_string_printf (text, "%c%u", 'a' + move % TA_MATRIX_SIDE, move / TA_MATRIX_SIDE + 1);
  else
    append_piece (text, "", ta_matrix_dealt_piece (move));
  return g_string_free (text, FALSE);
}

static void
sketch_board (GString *text, const TaMatrixBoard *board)
{
  g_string_append (text, "    a  b  c  d  e  f  g  h  i\n");
  for (int row = 0; row < TA_MATRIX_SIDE; row++) {
    g_string_append_printf (text, "%c ", row % 3 == 1 ? '1' + row / 3 : ' ');
    for (int column = 0; column < TA_MATRIX_SIDE; column++) {
      int number = ta_matrix_cell (board, row * TA_MATRIX_SIDE + column);

      if (number != 0)
        g_string_append_printf (text, "%3d", number);
      else
        g_string_append (text, "  ·");
    }
    g_string_append (text, row % 3 == 2 && row < TA_MATRIX_SIDE - 1 ? "\n\n" : "\n");
  }
}

char *
ta_matrix_sketch (const TaPosition *position)
{
  const TaMatrix *matrix = ta_matrix (position);
  GString *text = g_string_new (NULL);

  sketch_board (text, &matrix->boards[0]);
  if (matrix->mode == TA_MATRIX_RACE)
    sketch_board (g_string_append_c (text, '\n'), &matrix->boards[1]);
  if (matrix->in_hand != 0) {
    g_autofree char *piece = ta_matrix_print_move (ta_matrix_deal_move (matrix->in_hand));

    g_string_append_printf (text, _ ("In hand: %s\n"), piece);
  }
  return g_string_free (text, FALSE);
}

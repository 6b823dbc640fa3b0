#include "games/memory/notation.h"

#include <glib/gi18n.h>

#include "games/memory/themes.h"
#include "util/error.h"

#define SEPARATORS ",;|/ \t\r\n"

static int
face_of (char letter)
{
  return g_ascii_toupper (letter) - 'A' + 1;
}

static int
count_copies (const TaMemoryBoard *board, int face)
{
  int copies = 0;

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    copies += board->faces[card] == face;
  return copies;
}

static int
count_in_state (const TaMemoryBoard *board, TaCardState state)
{
  int count = 0;

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    count += board->states[card] == state;
  return count;
}

/* The faces that have been seen once: each needs one of the unseen cards. */
static int
count_singles (const TaMemoryBoard *board)
{
  int singles = 0;

  for (int face = 1; face <= TA_MEMORY_LETTERS; face++)
    singles += count_copies (board, face) == 1;
  return singles;
}

static gboolean
read_star (TaMemoryBoard *board, int card, GError **error)
{
  if (card < 0 || board->faces[card] == 0)
    return ta_fail (error, _ ("A card that is face up needs its letter before the *"));
  if (board->up != TA_MEMORY_NO_CARD)
    return ta_fail (error, _ ("Two cards are face up, %d and %d: only one can be, in mid-turn"),
                    board->up + 1, card + 1);
  board->up = (gint8) card;
  return TRUE;
}

static gboolean
read_card (TaMemoryBoard *board, int card, const char *at, GError **error)
{
  if (card == TA_MEMORY_MAX_CARDS)
    return ta_fail (error, _ ("There are more than %d cards"), TA_MEMORY_MAX_CARDS);
  if (*at == '-' || *at == '_') {
    board->states[card] = TA_CARD_TAKEN;
  } else if (g_ascii_isalpha (*at) && !g_ascii_isalnum (at[1])) {
    board->states[card] = TA_CARD_SEEN;
    board->faces[card] = (guint8) face_of (*at);
    if (count_copies (board, board->faces[card]) > 2)
      return ta_fail (error, _ ("Three cards have the face %c, and a face comes only twice"),
                      g_ascii_toupper (*at));
  } else if (*at != '?') {
    g_autofree char *word = g_strndup (at, strcspn (at, SEPARATORS));

    return ta_fail (error, _ ("Card %d is “%s”: write ? if unseen, - if taken, or one letter"),
                    card + 1, ta_quote (word).text);
  }
  return TRUE;
}

static gboolean
read_cards (TaMemoryBoard *board, const char *text, GError **error)
{
  int count = 0;

  for (const char *at = text + strspn (text, SEPARATORS); *at != '\0';
       at += 1 + strspn (at + 1, SEPARATORS))
    if (!(*at == '*' ? read_star (board, count - 1, error) : read_card (board, count++, at, error)))
      return FALSE;
  if (count % 4 != 2 || count < 6)
    return ta_fail (error,
                    ngettext ("There is %d card: a game has an odd number of pairs, from 3 to %d",
                              "There are %d cards: a game has an odd number of pairs, from 3 to %d",
                              count),
                    count, TA_MEMORY_MAX_PAIRS);
  board->pairs = (guint8) (count / 2);
  return TRUE;
}

static gboolean
check_board (const TaMemoryBoard *board, GError **error)
{
  int taken = count_in_state (board, TA_CARD_TAKEN);

  if (taken % 2 != 0)
    return ta_fail (error, _ ("An odd number of cards is taken (%d), and they go in pairs"), taken);
  if (board->won[0] + board->won[1] != taken / 2)
    return ta_fail (error, _ ("The score %d-%d does not fit the pairs taken from the table: %d"),
                    board->won[0], board->won[1], taken / 2);
  if (count_singles (board) > count_in_state (board, TA_CARD_UNSEEN))
    return ta_fail (error, _ ("More faces lack their mate (%d) than there are unseen cards (%d)"),
                    count_singles (board), count_in_state (board, TA_CARD_UNSEEN));
  return TRUE;
}

gboolean
ta_memory_parse (TaPosition *position, const char *text, const TaSettings *rules, GError **error)
{
  TaMemoryBoard *board = ta_memory_board (position);
  gsize length = strcspn (text, G_CSET_DIGITS);
  g_autofree char *cards = g_strndup (text, length);
  g_auto (GStrv) score =
      g_regex_split_simple ("^(\\d\\d?)\\s*[-:,;\\s]\\s*(\\d\\d?)[,;\\s]*$", text + length, 0, 0);

  board->up = TA_MEMORY_NO_CARD;
  if (g_strv_length (score) >= 3) {
    board->won[0] = (guint8) g_ascii_strtoull (score[1], NULL, 10);
    board->won[1] = (guint8) g_ascii_strtoull (score[2], NULL, 10);
  } else if (text[length] != '\0') {
    return ta_fail (error, _ ("“%s” is not a score: end with the pairs won, such as ;1-0"),
                    ta_quote (text + length).text);
  }
  return read_cards (board, cards, error) && check_board (board, error);
}

/* For a card whose face the table does not hold. `face` is 0 if none was given. */
static gboolean
check_new_face (const TaMemoryBoard *board, int card, int *face, GError **error)
{
  int unseen = count_in_state (board, TA_CARD_UNSEEN);

  for (int last = 1; *face == 0 && unseen == 1 && last <= TA_MEMORY_LETTERS; last++)
    if (count_copies (board, last) == 1)
      *face = last;
  if (*face == 0)
    return ta_fail (error, _ ("Card %d has not been seen: add the face that it shows, as in %d:A"),
                    card + 1, card + 1);
  if (count_copies (board, *face) == 2)
    return ta_fail (error, _ ("Three cards have the face %c, and a face comes only twice"),
                    *ta_memory_letter (*face));
  if (count_copies (board, *face) == 0 && count_singles (board) == unseen)
    return ta_fail (error, _ ("%s cannot be new: every unseen card is the mate of a known one"),
                    ta_memory_letter (*face));
  return TRUE;
}

gboolean
ta_memory_parse_move (const TaPosition *position, const char *text, TaMove *move, GError **error)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  gsize digits = strspn (text, G_CSET_DIGITS);
  const char *letter = text + digits + strspn (text + digits, ":= \t");
  int card = digits > 0 && digits < 4 ? (int) g_ascii_strtoull (text, NULL, 10) - 1 : -1;
  int face = g_ascii_isalpha (*letter) ? face_of (*letter) : 0;

  if (card < 0 || card >= ta_memory_count_cards (board) || letter[face != 0] != '\0')
    return ta_fail (error, _ ("“%s” is not a card: write a number from 1 to %d, as in 4 or 4:B"),
                    ta_quote (text).text, ta_memory_count_cards (board));
  if (card == board->up)
    return ta_fail (error, _ ("Card %d is face up already, and cannot match itself"), card + 1);
  if (board->states[card] == TA_CARD_TAKEN)
    return ta_fail (error, _ ("Card %d has been taken"), card + 1);
  if (board->faces[card] == 0 && !check_new_face (board, card, &face, error))
    return FALSE;
  if (board->faces[card] != 0 && face != 0 && face != board->faces[card])
    return ta_fail (error, _ ("Card %d has the face %s, not %s"), card + 1,
                    ta_memory_letter (board->faces[card]), ta_memory_letter (face));
  *move = ta_memory_move_showing (card, board->faces[card] == 0 ? face : 0);
  return TRUE;
}

static const char *
print_card (const TaMemoryBoard *board, int card)
{
  if (board->states[card] == TA_CARD_TAKEN)
    return "-";
  return ta_memory_letter (board->states[card] == TA_CARD_SEEN ? board->faces[card] : 0);
}

char *
ta_memory_print (const TaPosition *position)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  GString *text = g_string_new (NULL);

  for (int card = 0; card < ta_memory_count_cards (board); card++)
    g_string_append_printf (text, "%s%s%s", card > 0 ? "," : "", print_card (board, card),
                            card == board->up ? "*" : "");
  g_string_append_printf (text, ";%d-%d", board->won[board->turn], board->won[!board->turn]);
  return g_string_free (text, FALSE);
}

int
ta_memory_count_columns (const TaMemoryBoard *board)
{
  static const int columns[] = { 3, 4, 5, 6, 6, 7, 6, 7, 8, 7 };

  return columns[(board->pairs - 3) / 2];
}

char *
ta_memory_sketch (const TaPosition *position)
{
  const TaMemoryBoard *board = ta_memory_board (position);
  int columns = ta_memory_count_columns (board);
  GString *text = g_string_new (NULL);

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    gboolean ends_row = card % columns == columns - 1 || card == ta_memory_count_cards (board) - 1;

    g_string_append_printf (text, "%3d[%s]%s", card + 1, print_card (board, card),
                            card == board->up ? "*"
                            : ends_row        ? ""
                                              : " ");
    g_string_append (text, ends_row ? "\n" : "");
  }
  return g_string_free (text, FALSE);
}

#include "search/typed-scanner.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"

void
ta_scan_spaces (const char **at)
{
  while (**at != '\0') {
    gunichar character = g_utf8_get_char (*at);

    if (!g_unichar_isspace (character) && g_unichar_type (character) != G_UNICODE_FORMAT)
      break;
    *at = g_utf8_next_char (*at);
  }
}

gboolean
ta_scan_token (const char **at, const char *token)
{
  gboolean found = g_ascii_strncasecmp (*at, token, strlen (token)) == 0;

  *at += found ? strlen (token) : 0;
  return found;
}

static gboolean
word_goes_on (const char *at)
{
  return ta_typed_is_word_character (g_utf8_get_char (at), FALSE);
}

static gboolean
scan_whole_word (const char **at, const char *word)
{
  const char *end = *at;

  if (!ta_scan_token (&end, word) || (word_goes_on (end) && *end != '\''))
    return FALSE;
  *at = end;
  return TRUE;
}

char *
ta_scan_word (const char **at)
{
  const char *start = *at;

  if (!ta_typed_is_word_character (g_utf8_get_char (start), TRUE))
    return NULL;
  while (word_goes_on (*at))
    *at = g_utf8_next_char (*at);
  return g_strndup (start, (gsize) (*at - start));
}

TaNodeKind
ta_scan_kind (const char **at)
{
  TaNodeKind kind = TA_NODE_MAX;

  while (kind < TA_NODE_LEAF && !scan_whole_word (at, ta_typed_kind_word (kind)))
    kind++;
  return kind == TA_NODE_LEAF && scan_whole_word (at, "chance") ? TA_NODE_CHANCE : kind;
}

gboolean
ta_scan_fail (const char *at, const char *expectation, GError **error)
{
  gsize length = MAX (strcspn (at, "()[]{},; \t\r\n"), 1);
  g_autofree char *found = NULL;

  if (*at == '\0')
    /* Translators: the first half of the sentence says what was expected */
    return ta_fail (error, _ ("%s, but the text ends"), expectation);
  found = g_strndup (at, length);
  return ta_fail (error, _ ("%s, but found “%s”"), expectation, ta_quote (found).text);
}

static gboolean
scan_is_negative (const char **at)
{
  return !ta_scan_token (at, "+") &&
         (ta_scan_token (at, "-") || ta_scan_token (at, "−") || ta_scan_token (at, "–"));
}

/* strtod would also take "nan" and hexadecimal. */
static gboolean
scan_decimal (const char **at, double *value)
{
  const char *digits = *at;
  char *end;

  if (!g_ascii_isdigit (digits[digits[0] == '.']) || g_ascii_tolower (digits[1]) == 'x')
    return FALSE;
  *value = g_ascii_strtod (digits, &end);
  *at = end;
  return *end != '.' && !ta_typed_is_word_character (g_utf8_get_char (end), TRUE);
}

/* A decimal or a fraction, with its sign. A fraction also gets its text. */
static gboolean
scan_number (const char **at, double *value, char **fraction)
{
  const char *end = *at;
  double sign = scan_is_negative (&end) ? -1 : 1;
  double below;

  if (!scan_decimal (&end, value))
    return FALSE;
  *value = sign * *value + 0.0;
  if (ta_scan_token (&end, "/")) {
    g_autofree char *above_text = ta_format_exact (*value);
    g_autofree char *below_text = NULL;

    if (!scan_decimal (&end, &below) || below == 0 || isinf (below))
      return FALSE;
    below_text = ta_format_exact (below);
    *fraction = g_strconcat (above_text, "/", below_text, NULL);
    *value /= below;
  }
  *at = end;
  return TRUE;
}

gboolean
ta_scan_odds (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error)
{
  const char *end = *at;
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;
  gboolean in_percent;
  double odds;

  if (!scan_number (&end, &odds, &number))
    return TRUE;
  ta_scan_spaces (&end);
  in_percent = ta_scan_token (&end, "%");
  ta_scan_spaces (&end);
  if (!ta_scan_token (&end, ":"))
    return !in_percent || ta_fail (error, _ ("Odds need a colon after them, as in 80%%: 10"));
  node->odds = in_percent ? odds / 100 : odds;
  if (node->odds < 0 || node->odds > 1)
    return ta_fail (error, _ ("Odds must lie between 0 and 1; write them as 0.8, 4/5 or 80%%"));
  if (number == NULL)
    number = ta_format_exact (odds);
  text = g_strconcat (number, in_percent ? "%" : "", NULL);
  node->odds_text = g_string_chunk_insert (texts, text);
  *at = end;
  ta_scan_spaces (at);
  return TRUE;
}

static char *
scan_quoted (const char **at)
{
  const char *start = *at;

  if (!ta_scan_token (&start, "\"") && !ta_scan_token (&start, "“"))
    return NULL;
  for (const char *end = start; !g_unichar_iscntrl (g_utf8_get_char (end));
       end = g_utf8_next_char (end)) {
    const char *after = end;

    if (ta_scan_token (&after, "\"") || ta_scan_token (&after, "”")) {
      *at = after;
      return end > start ? g_strndup (start, (gsize) (end - start)) : NULL;
    }
  }
  return NULL;
}

static gboolean
check_length (const char *name, GError **error)
{
  return g_utf8_strlen (name, -1) <= TA_TYPED_MAX_NAME ||
         ta_fail (error, _ ("A name has at most %d letters"), TA_TYPED_MAX_NAME);
}

gboolean
ta_scan_name (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error)
{
  const char *end = *at;
  g_autofree char *name = ta_scan_word (&end);

  if (name == NULL)
    name = scan_quoted (&end);
  ta_scan_spaces (&end);
  if (name == NULL || !ta_scan_token (&end, "="))
    return TRUE;
  if (!check_length (name, error))
    return FALSE;
  node->name = g_string_chunk_insert (texts, name);
  *at = end;
  ta_scan_spaces (at);
  return TRUE;
}

static gboolean
scan_infinity (const char **at, double *value)
{
  static const char *const spellings[] = {
    "inf",           "infinity",        "∞", "math.inf", "np.inf", "float('inf')", "float(\"inf\")",
    "float('-inf')", "float(\"-inf\")",
  };
  const char *end = *at;
  double sign = scan_is_negative (&end) ? -1 : 1;

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    if (scan_whole_word (&end, spellings[i])) {
      *value = sign * (strchr (spellings[i], '-') != NULL ? -INFINITY : INFINITY);
      *at = end;
      return TRUE;
    }
  }
  return FALSE;
}

/* A word with a bracket after it is a misspelt max or min, and no leaf. */
static char *
scan_unknown (const char **at)
{
  const char *end = *at;
  g_autofree char *word = ta_scan_token (&end, "?") ? g_strdup ("?") : ta_scan_word (&end);

  if (word == NULL || *end == '(' || *end == '[')
    return NULL;
  *at = end;
  return g_steal_pointer (&word);
}

gboolean
ta_scan_leaf (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error)
{
  const char *end = *at;
  g_autofree char *text = NULL;

  if (scan_number (&end, &node->value, &text)) {
    if (fabs (node->value) > TA_TYPED_MAX_VALUE)
      return ta_fail (error, _ ("A leaf must lie between −10^15 and 10^15"));
  } else if (!scan_infinity (&end, &node->value)) {
    text = scan_unknown (&end);
    if (text == NULL)
      return ta_scan_fail (*at, _ ("Expected a number, max, min or avg"), error);
    if (!check_length (text, error))
      return FALSE;
    node->unknown = TRUE;
  }
  node->kind = TA_NODE_LEAF;
  node->size = 1;
  node->value_text = text != NULL ? g_string_chunk_insert (texts, text) : NULL;
  *at = end;
  return TRUE;
}

#include "mutate.h"

/* clang-format off */
static const char *const odd_numbers[] = {
  "0", "1", "2", "3", "-1", "-0", "10", "11", "21", "27", "42", "43", "127", "128", "200", "255",
  "256", "65536", "100000", "2147483647", "2147483648", "4294967295", "4294967296",
  "9007199254740991", "9223372036854775807", "18446744073709551616", "0.5", "1e-320", "1e15",
  "1e39", "1e300", "1.7e308", "-1.7e308", "1e999",
};
static const char *const odd_words[] = {
  "null", "true", "false", "[]", "{}", "[[]]", "[null]", "\"\"", "\"\\u0000\"", "\"\\ud800\"",
  "\\n", "\\377", "nan", "inf", "0x10", "%s%n", "<b>&", "\xef\xbb\xbf", "\xc2\xa0", "\xe2\x88\x92",
  "\xd9\xa3", "\xf0\x9f\x8e\xb2", "\xff", "\xe2\x82", "\r\n", "\t", " ", ",", ";", "/", "-", ".",
};
/* clang-format on */

typedef struct {
  const char *start;
  gsize length;
} Span;

static gsize
below (GRand *random, gsize limit)
{
  return limit > 0 ? (gsize) g_rand_int_range (random, 0, (gint32) limit) : 0;
}

static Span
pick_from (const char *const *words, gsize count, GRand *random)
{
  const char *word = words[below (random, count)];

  return (Span){ word, strlen (word) };
}

static gboolean
is_in_word (char character)
{
  return g_ascii_isalnum (character) || character == '.';
}

/* The next word from a random place on, that begins with one of these characters. */
static Span
pick_word (Span text, const char *initials, GRand *random)
{
  gsize from = below (random, text.length), to;

  while (from > 0 && is_in_word (text.start[from - 1]))
    from--;
  while (from < text.length && strchr (initials, text.start[from]) == NULL)
    from++;
  for (to = from; to < text.length && is_in_word (text.start[to]);)
    to++;
  return (Span){ text.start + from, to - from };
}

/* What follows a comma, a colon or a bracket, up to the next of its own level: in JSON, a whole
 * value or member. */
static Span
pick_item (Span text, GRand *random)
{
  gsize from = below (random, text.length), to;
  int level = 0;

  while (from > 0 && strchr (",:([{\n", text.start[from - 1]) == NULL)
    from--;
  for (to = from; to < text.length; to++) {
    level += (strchr ("([{", text.start[to]) != NULL) - (strchr (")]}", text.start[to]) != NULL);
    if (level < 0 || (level == 0 && strchr (",\n", text.start[to]) != NULL))
      break;
  }
  return (Span){ text.start + from, to - from };
}

static void
replace (GString *input, Span old, Span new)
{
  g_autoptr (GString) copy = g_string_new_len (new.start, (gssize) new.length);
  gssize at = old.start - input->str;

  g_string_erase (input, at, (gssize) old.length);
  g_string_insert_len (input, at, copy->str, (gssize) copy->len);
}

/* Writes an item again after itself, or leaves it out. */
static void
repeat (GString *input, Span item, gsize times)
{
  g_autoptr (GString) copies = g_string_new (NULL);

  item.length += item.start[item.length] != '\0';
  for (gsize i = 0; i < times; i++)
    g_string_append_len (copies, item.start, (gssize) item.length);
  replace (input, item, (Span){ copies->str, copies->len });
}

static void
mutate_once (GString *input, Span seed, GRand *random)
{
  const char *initials = g_rand_boolean (random) ? G_CSET_DIGITS : G_CSET_a_2_z G_CSET_A_2_Z;
  Span text = { input->str, input->len };
  Span place = { text.start + below (random, text.length + 1), 0 };
  Span number = pick_from (odd_numbers, G_N_ELEMENTS (odd_numbers), random);
  Span odd = pick_from (odd_words, G_N_ELEMENTS (odd_words), random);
  Span word = pick_word (text, initials, random);
  Span item = pick_item (text, random);
  gsize kind = below (random, 20);

  if (kind < 5)
    replace (input, pick_word (text, G_CSET_DIGITS, random), number);
  else if (kind < 10)
    replace (input, word, pick_word (seed, initials, random));
  else if (kind < 12)
    replace (input, item, pick_item (seed, random));
  else if (kind < 14)
    replace (input, item, odd);
  else if (kind < 16)
    repeat (input, item, 2 * below (random, 2));
  else if (kind == 16)
    repeat (input, item, below (random, 50));
  else if (kind == 17)
    replace (input, place, odd);
  else if (kind == 18 && input->len > 0)
    input->str[below (random, input->len)] = (char) below (random, 256);
  else
    g_string_truncate (input, below (random, input->len));
}

void
mutate (GString *input, GPtrArray *seeds, GRand *random)
{
  do {
    Span seed;

    seed.start = g_bytes_get_data (seeds->pdata[below (random, seeds->len)], &seed.length);
    mutate_once (input, seed, random);
  } while (below (random, 3) == 0);
}

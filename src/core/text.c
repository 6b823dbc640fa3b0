#include "core/text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

#include "config.h"
#include "core/disk.h"
#include "core/error.h"

/* Past this a double no longer holds every whole number, so more digits would be invented. */
#define LARGEST_EXACT 9e15
#define LARGEST_SHORT 1e10

void
ta_text_init (void)
{
  g_autofree char *folder = ta_find_own_folder ("po", "share/locale");
  gboolean found = folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, found ? folder : TA_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
ta_text_is_utf16 (const char *data, gsize size)
{
  return size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0);
}

char *
ta_text_decode (const char *data, gsize size)
{
  g_autofree char *text = NULL;
  gsize length = 0;

  if (size == 0 || g_utf8_validate_len (data, size, NULL))
    return g_strndup (size > 0 ? data : "", size);
  text = g_convert (data, (gssize) size, "UTF-8",
                    ta_text_is_utf16 (data, size) ? "UTF-16" : "WINDOWS-1252", NULL, &length, NULL);
  if (text != NULL)
    return strlen (text) == length ? g_steal_pointer (&text) : NULL;
  /* Another code page: its letters are lost, but they may be only in a comment. */
  return memchr (data, '\0', size) == NULL ? g_utf8_make_valid (data, (gssize) size) : NULL;
}

char *
ta_text_clean (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR)
      g_string_append_c (clean, ' ');
    else if (character == 0x2212 || character == 0x2013)
      g_string_append_c (clean, '-');
    else if (g_unichar_type (character) != G_UNICODE_FORMAT)
      g_string_append_unichar (clean, character);
  }
  return g_strstrip (g_string_free (clean, FALSE));
}

gboolean
ta_text_is (const char *typed, const char *name)
{
  g_autofree char *clean = NULL;

  /* A long saved game asks this a million times, about words that are clean already. */
  if (typed[strspn (typed, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0')
    return g_ascii_strcasecmp (typed, name) == 0;
  clean = ta_text_clean (typed);
  return g_ascii_strcasecmp (g_strdelimit (clean, "_", '-'), name) == 0;
}

void
ta_text_append_item (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
}

gboolean
ta_text_to_number (const char *typed, gboolean whole, double *number, GError **error)
{
  g_autofree char *clean = ta_text_clean (typed);
  g_autofree char *excerpt = ta_excerpt (clean);
  g_autoptr (GString) digits = g_string_new (clean);

  if (g_regex_match_simple ("^[-+]?[1-9]\\d{0,2}([, ]\\d{3})+(\\.\\d+)?$", clean, 0, 0)) {
    if (!whole && g_regex_match_simple ("^[-+]?\\d+,\\d{3}$", clean, 0, 0))
      return ta_fail (error, _ ("“%s” could mean two numbers: leave out the comma, or use a point"),
                      excerpt);
    g_string_replace (digits, ",", "", 0);
    g_string_replace (digits, " ", "", 0);
  }
  g_string_replace (digits, ",", ".", 0);

  if (!g_regex_match_simple ("^[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?$", digits->str, 0, 0))
    return ta_fail (error, _ ("“%s” is not a number"), excerpt);
  *number = g_ascii_strtod (digits->str, NULL) + 0.0;
  if (!isfinite (*number))
    return ta_fail (error, _ ("“%s” is too large"), excerpt);
  if (whole && *number != floor (*number))
    return ta_fail (error, _ ("“%s” is not a whole number"), excerpt);
  return TRUE;
}

char *
ta_text_from_locale (const char *typed)
{
  g_autofree char *clean = ta_text_clean (typed);
  GString *plain = g_string_new (clean);

  if (*localeconv ()->decimal_point == ',' &&
      g_regex_match_simple ("^[-+]?([1-9]\\d{0,2}(\\.\\d{3})+|\\d*)(,\\d*)?$", clean, 0, 0)) {
    g_string_replace (plain, ".", "", 0);
    g_string_replace (plain, ",", ".", 0);
  }
  return g_string_free (plain, FALSE);
}

static const char *
thousands_separator (void)
{
  const struct lconv *locale = localeconv ();

  if (*locale->thousands_sep != '\0')
    return locale->thousands_sep;
  return *locale->decimal_point == '.' ? "," : " ";
}

/* As in 3.931×10¹⁴. */
static void
append_power (GString *text, double size)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *plain = g_strdup_printf ("%.*e", size < 1 ? 1 : 3, size);
  const char *exponent = strchr (plain, 'e') + 2;

  g_string_append_len (text, plain, exponent - 2 - plain);
  g_string_append (text, size < 1 ? "×10⁻" : "×10");
  for (exponent += *exponent == '0'; *exponent != '\0'; exponent++)
    g_string_append (text, raised[*exponent - '0']);
}

char *
ta_format_fixed (double number, int decimals)
{
  GString *text = g_string_new (NULL);

  if (isinf (number)) {
    g_string_append (text, "∞");
  } else if (fabs (number) >= LARGEST_EXACT) {
    append_power (text, fabs (number));
  } else {
    g_string_printf (text, "%.*f", decimals, fabs (number));
    for (gssize at = (gssize) strspn (text->str, "0123456789") - 3; at > 0; at -= 3)
      g_string_insert (text, at, thousands_separator ());
  }
  if (number < 0 && fabs (number) * pow (10, decimals) >= 0.5)
    g_string_prepend (text, "−");
  return g_string_free (text, FALSE);
}

static int
without_zeros (double number, int decimals)
{
  while (decimals > 0 && fmod (round (number * pow (10, decimals)), 10) == 0)
    decimals--;
  return decimals;
}

static int
decimals_for (double number, int significant)
{
  int decimals = 0;

  while (decimals < 4 && fabs (number) * pow (10, decimals) < pow (10, significant - 1))
    decimals++;
  return without_zeros (number, decimals);
}

char *
ta_format_number (double number)
{
  /* A small lead is still a lead: never round it to nothing. */
  if (number != 0 && isfinite (number) &&
      (fabs (number) < 0.00005 || fabs (number) >= LARGEST_SHORT)) {
    GString *text = g_string_new (number < 0 ? "−" : "");

    append_power (text, fabs (number));
    return g_string_free (text, FALSE);
  }
  return ta_format_fixed (number, decimals_for (number, 3));
}

char *
ta_format_value (double number)
{
  return ta_format_fixed (number, decimals_for (number, 4));
}

char *
ta_format_in_full (double number)
{
  for (int decimals = 0; decimals <= 10 && isfinite (number); decimals++) {
    double scaled = number * pow (10, decimals);

    if (fabs (scaled - round (scaled)) <= 1e-15 * fabs (scaled) &&
        (decimals == 0 || fabs (scaled) < 1e12))
      return ta_format_fixed (number, decimals);
  }
  return fabs (number) < 1 ? ta_format_number (number) : ta_format_fixed (number, 2);
}

void
ta_format_apart (double a, double b, char **a_text, char **b_text)
{
  int decimals = MAX (decimals_for (a, 4), decimals_for (b, 4));

  while (decimals < 6 && fabs (a - b) > 1e-6 && fabs (a - b) * pow (10, decimals) < 1)
    decimals++;
  *a_text = ta_format_fixed (a, without_zeros (a, decimals));
  *b_text = ta_format_fixed (b, without_zeros (b, decimals));
}

char *
ta_format_signed (double number)
{
  g_autofree char *text = ta_format_number (number);

  return g_strconcat (number > 0 ? "+" : "", text, NULL);
}

char *
ta_format_percent (double fraction)
{
  double percent = 100 * fraction;
  gboolean nearly_certain = percent > 99.9 && percent < 100 - 1e-9;
  g_autofree char *text = nearly_certain ? ta_format_fixed (99.9, 1) : ta_format_number (percent);

  /* Translators: a percentage, such as 12% */
  return g_strdup_printf (_ ("%s%%"), text);
}

char *
ta_format_exact (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), NULL) != number)
    g_ascii_dtostr (text, sizeof text, number);
  return g_strdup (text);
}

char *
ta_format_editable (double number)
{
  g_autofree char *exact = ta_format_exact (number);
  GString *text = g_string_new (exact);

  g_string_replace (text, ".", localeconv ()->decimal_point, 1);
  return g_string_free (text, FALSE);
}

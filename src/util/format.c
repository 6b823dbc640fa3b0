#include "util/format.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

/* Past this a double no longer holds every whole number, so more digits would be invented. */
#define LARGEST_EXACT 9e15
#define LARGEST_SHORT 1e10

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

char *
ta_format_fill (const char *sentence, ...)
{
  GString *text = g_string_new (sentence);
  va_list pairs;

  va_start (pairs, sentence);
  for (const char *name; (name = va_arg (pairs, const char *)) != NULL;) {
    const char *value = va_arg (pairs, const char *);

    if (value != NULL)
      g_string_replace (text, name, value, 0);
  }
  va_end (pairs);
  return g_string_free (text, FALSE);
}

char *
ta_format_chance (double chance)
{
  double steps = chance > 0.025 && chance < 0.975 ? 100 : 1000;
  double rounded = round (steps * chance) / steps;

  if (chance > 0 && rounded == 0)
    return g_strdup (_ ("less than 0.1%"));
  return ta_format_percent (rounded < 1 ? rounded : chance);
}

char *
ta_join_sentences (char *first, char *second)
{
  char *both = first != NULL ? g_strjoin (" ", first, second, NULL) : g_strdup (second);

  g_free (first);
  g_free (second);
  return both;
}

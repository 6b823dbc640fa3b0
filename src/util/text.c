#include "util/text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

#include "config.h"
#include "util/disk.h"
#include "util/error.h"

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

static void
unify_line_ends (char *text)
{
  char *to = text;

  for (const char *from = text; *from != '\0'; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = *from == '\r' ? '\n' : *from;
  *to = '\0';
}

char *
ta_text_decode (GBytes *bytes, GError **error)
{
  gsize size, read = 0, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean marked =
      size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0);
  g_autofree char *text = g_convert (size > 0 ? data : "", (gssize) size, "UTF-8",
                                     marked ? "UTF-16" : "UTF-8", &read, &length, NULL);

  if (text == NULL)
    return ta_fail_null (
        error, _ ("The file is not UTF-8 text at byte %u. If it is text, save it as UTF-8"),
        (guint) read + 1);
  if (!g_utf8_validate_len (text, length, NULL))
    return ta_fail_null (
        error, _ ("The file has bytes that are not text. If it is text, save it as UTF-8"));
  if (read < size)
    return ta_fail_null (error, _ ("The file’s last letter is cut off, or is not UTF-8"));
  unify_line_ends (text);
  return g_strdup (text + (g_str_has_prefix (text, "\ufeff") ? strlen ("\ufeff") : 0));
}

static gboolean
is_blank (const char *at)
{
  return g_unichar_isspace (g_utf8_get_char (at)) || g_utf8_get_char (at) == 0xfeff;
}

char *
ta_text_trim (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  const char *start = valid, *end = valid + strlen (valid);

  while (start < end && is_blank (start))
    start = g_utf8_next_char (start);
  while (start < end && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return g_strndup (start, (gsize) (end - start));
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

char *
ta_text_uncomment (const char *line, GError **error)
{
  /* As spreadsheets write them in English, German and Spanish: #N/A, #NV, #REF!, #¿NOMBRE? */
  static const char errors[] = "^#(N/[AD]|NV|[¡¿]?[A-Z][A-Z/0]+[!?])($|[\\s,;|/\"])";
  const char *hash = strchr (line, '#');
  g_autofree char *data = g_strndup (line, strcspn (line, "#"));

  if (hash != NULL && g_regex_match_simple (errors, hash, 0, 0)) {
    g_autofree char *cell = g_strndup (hash, strcspn (hash, " \t,;|\""));

    return ta_fail_null (error, _ ("“%s” is a spreadsheet’s error: put a value in its place"),
                         ta_quote (cell).text);
  }
  return ta_text_clean (data);
}

gboolean
ta_text_is (const char *typed, const char *name)
{
  g_autofree char *clean = NULL;

  /* A long saved game asks this a million times, about words that are clean already. */
  if (typed[strspn (typed, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0')
    return g_ascii_strcasecmp (typed, name) == 0;
  clean = ta_text_clean (typed);
  return g_ascii_strcasecmp (clean, name) == 0 ||
         g_ascii_strcasecmp (g_strdelimit (clean, "_", '-'), name) == 0;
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
  g_autoptr (GString) digits = g_string_new (clean);

  if (g_regex_match_simple ("^[-+]?[1-9]\\d{0,2}([, ]\\d{3})+(\\.\\d+)?$", clean, 0, 0)) {
    if (!whole && g_regex_match_simple ("^[-+]?\\d+,\\d{3}$", clean, 0, 0))
      return ta_fail (error, _ ("“%s” could mean two numbers: leave out the comma, or use a point"),
                      ta_quote (clean).text);
    g_string_replace (digits, ",", "", 0);
    g_string_replace (digits, " ", "", 0);
  }
  g_string_replace (digits, ",", ".", 0);

  if (!g_regex_match_simple ("^[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?$", digits->str, 0, 0))
    return ta_fail (error, _ ("“%s” is not a number"), ta_quote (clean).text);
  *number = g_ascii_strtod (digits->str, NULL) + 0.0;
  if (!isfinite (*number))
    return ta_fail (error, _ ("“%s” is too large"), ta_quote (clean).text);
  if (whole && *number != floor (*number))
    return ta_fail (error, _ ("“%s” is not a whole number"), ta_quote (clean).text);
  return TRUE;
}

double
ta_text_to_thousands (const char *typed)
{
  g_autofree char *clean = strchr (typed, '.') != NULL ? ta_text_clean (typed) : NULL;
  g_autoptr (GString) digits = g_string_new (clean);

  if (clean == NULL || !g_regex_match_simple ("^[-+]?[1-9]\\d{0,2}(\\.\\d{3})+$", clean, 0, 0))
    return NAN;
  g_string_replace (digits, ".", "", 0);
  return g_ascii_strtod (digits->str, NULL);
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

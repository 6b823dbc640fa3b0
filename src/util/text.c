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
  if (size < 3 || memcmp (data, "\xef\xbb\xbf", 3) != 0)
    text =
        g_convert (data, (gssize) size, "UTF-8",
                   ta_text_is_utf16 (data, size) ? "UTF-16" : "WINDOWS-1252", NULL, &length, NULL);
  if (text != NULL)
    return strlen (text) == length ? g_steal_pointer (&text) : NULL;
  /* Letters of another code page are lost, but they may be only in a comment. */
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

#include "util/error.h"

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (ta_error_quark, ta_error)

gboolean
ta_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TA_ERROR, TA_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
ta_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (int length = 0; *at != '\0' && length < EXCERPT_LENGTH; length++) {
    gunichar character = g_utf8_get_char (at);

    g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    at = g_utf8_next_char (at);
  }
  if (*at != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

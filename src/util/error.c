#include "util/error.h"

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

gpointer
ta_fail_null (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TA_ERROR, TA_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return NULL;
}

TaQuote
ta_quote (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  TaQuote quote = { "" };
  const char *at = valid;
  char *end = quote.text;

  for (int length = 0; *at != '\0' && length < TA_QUOTE_LENGTH; length++) {
    gunichar character = g_utf8_get_char (at);

    end += g_unichar_to_utf8 (g_unichar_iscntrl (character) ? ' ' : character, end);
    at = g_utf8_next_char (at);
  }
  if (*at != '\0')
    g_strlcat (quote.text, "…", sizeof quote.text);
  return quote;
}

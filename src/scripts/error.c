#include "scripts/error.h"

#include <glib/gi18n.h>

typedef struct {
  int line;
  char *cause;
} TaScriptErrorPrivate;

static void
ta_script_error_private_init (TaScriptErrorPrivate *self)
{
  *self = (TaScriptErrorPrivate){ 0 };
}

static void
ta_script_error_private_copy (const TaScriptErrorPrivate *from, TaScriptErrorPrivate *to)
{
  *to = (TaScriptErrorPrivate){ from->line, g_strdup (from->cause) };
}

static void
ta_script_error_private_clear (TaScriptErrorPrivate *self)
{
  g_free (self->cause);
}

G_DEFINE_EXTENDED_ERROR (TaScriptError, ta_script_error)

int
ta_script_error_get_line (const GError *error)
{
  return error->domain == TA_SCRIPT_ERROR ? ta_script_error_get_private (error)->line : 0;
}

const char *
ta_script_error_get_cause (const GError *error)
{
  const char *cause =
      error->domain == TA_SCRIPT_ERROR ? ta_script_error_get_private (error)->cause : NULL;

  return cause != NULL ? cause : error->message;
}

gboolean
ta_script_fail (GError **error, int line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;
  GError *failure;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  failure = line > 0 ? g_error_new (TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_FAILED, _ ("Line %d: %s"),
                                    line, cause)
                     : g_error_new_literal (TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_FAILED, cause);
  *ta_script_error_get_private (failure) =
      (TaScriptErrorPrivate){ MAX (line, 0), g_steal_pointer (&cause) };
  g_propagate_error (error, failure);
  return FALSE;
}

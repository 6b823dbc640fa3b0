/* Errors that a user can cause. Every message is one line that names the cause. */
#pragma once

#include <glib.h>

#define TA_ERROR (ta_error_quark ())

typedef enum {
  TA_ERROR_INVALID,
  TA_ERROR_TOO_NEW, /* A file from a later release: refuse it and leave it alone. */
} TaError;

GQuark ta_error_quark (void);

/* Sets TA_ERROR_INVALID and returns FALSE, so that a parser can `return ta_fail (…)`. */
gboolean ta_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for a function that returns a pointer. It returns NULL. */
gpointer ta_fail_null (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

#define TA_QUOTE_LENGTH 40 /* In characters. */

typedef struct {
  char text[(gsize) 4 * TA_QUOTE_LENGTH + sizeof "…"];
} TaQuote;

/* A user's text made fit for a message: valid UTF-8, on one line, and short. There is nothing to
 * free, so `ta_quote (typed).text` can be an argument. It lasts until the statement ends. */
TaQuote ta_quote (const char *text);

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

/* A user's text made fit for a message: valid UTF-8, on one line, and short. */
char *ta_excerpt (const char *text);

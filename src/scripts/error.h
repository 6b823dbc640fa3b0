/* What goes wrong with a script. Every message is one line: the script's name if it failed in a
 * decision, the number of its line if that is known, and the cause. A cancelled call gives
 * G_IO_ERROR_CANCELLED instead. */
#pragma once

#include <glib.h>

#define TA_SCRIPT_ERROR (ta_script_error_quark ())

typedef enum {
  TA_SCRIPT_ERROR_FAILED,     /* The script's own fault. */
  TA_SCRIPT_ERROR_NO_SANDBOX, /* Nothing ran. ta_script_allow_unsandboxed () would let it. */
  TA_SCRIPT_ERROR_NO_PYTHON,
} TaScriptError;

GQuark ta_script_error_quark (void);

/* From 1. It is 0 if the line is not known, or the error is of another kind. */
int ta_script_error_get_line (const GError *error);
/* The last part of the message. It belongs to the error. */
const char *ta_script_error_get_cause (const GError *error);

/* Sets TA_SCRIPT_ERROR_FAILED and returns FALSE. `line` may be 0. */
gboolean ta_script_fail (GError **error, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

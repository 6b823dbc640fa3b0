/* Starts Python where it can reach none of the person's files and no network: with bubblewrap, or
 * inside a Flatpak with `flatpak-spawn --sandbox`. */
#pragma once

#include <gio/gio.h>

/* From now on, scripts run without a sandbox where none can be had. Only a person may decide so. */
void ta_script_allow_unsandboxed (void);
gboolean ta_script_may_run_unsandboxed (void);

/* Runs this line of Python. `connection` becomes its standard input and output, and `complaints`
 * its standard error. Any thread may call this, and the process ends with the program at the
 * latest.
 */
GSubprocess *ta_script_spawn (const char *code, gboolean sandboxed, int connection, int complaints,
                              GError **error);

/* Sets TA_SCRIPT_ERROR_NO_SANDBOX, with the system's own words for why. */
void ta_script_fail_no_sandbox (GError **error, const char *why);

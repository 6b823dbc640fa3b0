/* An agent that somebody wrote in Python. docs/python.md says how it is written.
 *
 * Loading a script runs it. So a script that came in a file stays plain text until the person has
 * agreed to run it. */
#pragma once

#include "core/player.h"
#include "scripts/error.h"
#include "scripts/sandbox.h"
#include "scripts/source.h"

/* Runs the script in the sandbox to learn its terms. This blocks, and any thread may call it.
 * The player's settings keep the agent alive, and its processes end with it. */
TaPlayer *ta_script_load (const TaGame *game, const char *source, GCancellable *cancellable,
                          GError **error);

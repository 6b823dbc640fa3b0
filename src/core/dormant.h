/* A script that has been read from a file, and has not been run. Its agent holds the source and the
 * settings as they were written, so it can be shown, copied and saved. Asked to decide, it fails.
 * ta_player_wake () in lab/player-file.h runs it. */
#pragma once

#include "core/player.h"

#define TA_SCRIPT_ID "script" /* The id of every agent that has a source. */
#define TA_MAX_SOURCE 65536   /* In bytes. */

TaPlayer *ta_dormant_player_new (const char *title, const char *source, JsonObject *settings,
                                 GError **error);

gboolean ta_agent_is_dormant (const TaAgent *agent);

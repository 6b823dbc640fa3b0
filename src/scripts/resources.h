/* The Python that is built into the program. */
#pragma once

#include "core/game.h"

/* A file that exists, from this game's folder, or with NULL from the folder of scripts/. */
char *ta_script_read_resource (const char *game_id, const char *name);

/* The sources of a game's examples, the simplest first. ta_script_read_name () gives their names.
 */
GStrv ta_script_list_examples (const TaGame *game);

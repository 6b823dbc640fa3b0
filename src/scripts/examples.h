/* Scripts to start from. */
#pragma once

#include "core/game.h"

/* The sources of a game's examples, the simplest first. ta_script_read_name () gives their names.
 */
GStrv ta_script_list_examples (const TaGame *game);

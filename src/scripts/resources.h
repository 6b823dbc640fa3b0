/* The Python that is built into the program. */
#pragma once

#include <gio/gio.h>

GResource *ta_script_get_resource (void);

/* A file that exists, from this game's folder, or with NULL from the folder of scripts/. */
char *ta_script_read_resource (const char *game_id, const char *name);

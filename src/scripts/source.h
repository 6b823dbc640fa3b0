/* The text of a script. Nothing here runs it. */
#pragma once

#include <glib.h>

/* Whether the path ends in .py, in either case. */
gboolean ta_script_is_file (const char *path);

/* The first line of the docstring, or NULL if there is none. */
char *ta_script_read_name (const char *source);

/* The number that decides all that chance deals in a match. */
#pragma once

#include <glib.h>

guint64 ta_random_seed (void);
gboolean ta_parse_seed (const char *typed, guint64 *seed, GError **error);
char *ta_print_seed (guint64 seed);

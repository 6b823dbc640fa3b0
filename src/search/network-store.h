/* Files of weights, found by their checksums. A setting can then name a network without naming a
 * folder, and means the same network on every computer. Any thread may call these. */
#pragma once

#include <glib.h>

#define TA_DIGEST_DIGITS 12

/* The start of the file's SHA-256. */
char *ta_network_digest (GBytes *file);

/* Holds the file until the program ends. */
void ta_network_store_add (GBytes *file);

/* One that was added, or else a copy in the data folder. NULL if there is neither. */
GBytes *ta_network_store_find (const char *digest);

/* Copies the file into the data folder, unless it is there already. */
gboolean ta_network_store_save (GBytes *file, GError **error);

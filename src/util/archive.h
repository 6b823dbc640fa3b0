/* A folder and some settings as one file (docs/files.md). In memory it is that file's JSON. */
#pragma once

#include <json-glib/json-glib.h>

#define TA_ARCHIVE_FORMAT "thinkaloud-archive"

/* With no files, and an empty object of "settings". */
JsonObject *ta_archive_new (void);

/* Adds every file below the folder, which need not exist. */
gboolean ta_archive_add_folder (JsonObject *archive, const char *folder, GError **error);

/* What this accepts can be unpacked, and stays within the folder. Each member of its "settings" is
 * an object of texts. */
JsonObject *ta_archive_from_bytes (GBytes *bytes, GError **error);

/* Fails if the file would be too large to be read again. */
gboolean ta_archive_save (JsonObject *archive, const char *path, GError **error);

/* Removes all that is in the folder, and puts the archive's files there. */
gboolean ta_archive_unpack (JsonObject *archive, const char *folder, GError **error);

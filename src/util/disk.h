/* Whole files, read within a limit and replaced atomically. */
#pragma once

#include <glib.h>
#include <stdio.h>

#define TA_MAX_FILE_BYTES (64 << 20)

/* Refuses a file past that size. A zero follows the bytes. */
GBytes *ta_load_file (const char *path, GError **error);

/* The two halves of that, for a reader that has no room for the whole file. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)
FILE *ta_open_stream (const char *path, GError **error);
GBytes *ta_read_to_end (FILE *file, const char *path, GError **error);

/* Makes the folder if need be. Whenever the program is killed, the path holds all of the old
 * contents or all of the new. */
gboolean ta_replace_file (const char *path, gconstpointer data, gsize size, GError **error);

/* The same for contents that are written piece by piece. The writer can also read the file. */
typedef void (*TaFileWriter) (FILE *file, gpointer data);
gboolean ta_replace_file_with (const char *path, TaFileWriter write, gpointer data, GError **error);

/* Removes the half-written files that such kills have left beside it. */
void ta_sweep_drafts (const char *path);

/* One of the program's own folders: within the build folder if it runs from there, and else within
 * the prefix that it is installed in. NULL if the system does not say where the program is. */
char *ta_find_own_folder (const char *built, const char *installed);

/* Whether the user has yet to hear of this cause of failure, from any file. Main thread only. */
gboolean ta_disk_trouble_is_news (const GError *error);

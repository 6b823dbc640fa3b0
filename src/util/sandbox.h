/* Inside a Flatpak, a folder that was not shared with --filesystem seems empty and writable, and
 * what is written there is gone when the program ends. Outside one, these checks always pass. */
#pragma once

#include <glib.h>

/* For a file to be written. Fails, saying what to do, if `path` lies in such a folder. */
gboolean ta_sandbox_check_lasting (const char *path, GError **error);

/* The same for a file to be read that was not found. */
gboolean ta_sandbox_check_visible (const char *path, GError **error);

/* Flatpak starts a program in the home folder if the current one is not shared. If that may have
 * happened and `path` is relative, this returns the place that it really means, and else NULL. */
char *ta_sandbox_locate_relative (const char *path);

#pragma once

#include <glib.h>

/* Inside a Flatpak, a folder that was not shared with --filesystem seems writable and is gone
 * when the command ends. Fails, saying what to do, if `path` lies in one. */
gboolean ta_sandbox_check_lasting (const char *path, GError **error);

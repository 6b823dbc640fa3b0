#include "cli/sandbox.h"

#include <gio/gunixmounts.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "core/error.h"

/* The part of the path that exists already, with its links followed. */
static char *
existing_part (const char *path)
{
  char *part = g_canonicalize_filename (path, NULL);
  char *real;

  while ((real = realpath (part, NULL)) == NULL) {
    char *parent = g_path_get_dirname (part);

    g_free (part);
    part = parent;
  }
  g_free (part);
  return real;
}

static gboolean
is_inside (const char *path, const char *folder)
{
  gsize length = strlen (folder);

  return g_str_has_prefix (path, folder) &&
         (path[length] == '/' || path[length] == '\0' || length == 1);
}

static gboolean
will_vanish (const char *path)
{
  g_autofree char *real = existing_part (path);
  GList *mounts = g_unix_mounts_get (NULL);
  gboolean vanishes = TRUE;
  gsize longest = 0;

  for (const GList *link = mounts; link != NULL; link = link->next) {
    const char *folder = g_unix_mount_get_mount_path (link->data);
    const char *source = g_unix_mount_get_root_path (link->data);

    if (!is_inside (real, folder) || strlen (folder) < longest)
      continue;
    longest = strlen (folder);
    /* The sandbox's root lives in memory, and its /tmp and runtime
     * folder are Flatpak's own. Whatever else is mounted has been shared from the host. */
    vanishes = longest == 1 || (source != NULL && strstr (source, "/.flatpak/") != NULL);
  }
  g_list_free_full (mounts, (GDestroyNotify) g_unix_mount_free);
  return vanishes;
}

gboolean
ta_sandbox_check_lasting (const char *path, GError **error)
{
  g_autofree char *absolute = NULL;
  g_autofree char *folder = NULL;

  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) || !will_vanish (path))
    return TRUE;
  absolute = g_canonicalize_filename (path, NULL);
  folder = g_path_get_dirname (absolute);
  return ta_fail (error,
                  _ ("%s would vanish with the Flatpak sandbox: share its folder, as in “flatpak "
                     "run --filesystem=%s --command=thinkaloud-cli %s”"),
                  absolute, folder, TA_APP_ID);
}

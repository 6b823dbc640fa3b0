#include "util/sandbox.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "util/error.h"

#define FLATPAK_INFO "/.flatpak-info"
#define MOST_LINKS 40

/* The fields of a line of /proc/self/mountinfo. */
enum {
  MOUNT_SOURCE = 3,
  MOUNT_FOLDER,
  MOUNT_REST,
  N_MOUNT_FIELDS
};

/* Where writing to a path would write. Unlike realpath (), the place need not exist yet. */
static char *
resolve (const char *path, int links_left)
{
  char *real = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = NULL;
  g_autofree char *place = NULL;
  g_autofree char *link = NULL;
  g_autofree char *target = NULL;

  if (real != NULL)
    return real;
  if (g_str_equal (folder, path))
    return g_canonicalize_filename (path, NULL);
  real_folder = resolve (folder, links_left);
  place = g_canonicalize_filename (name, real_folder);
  link = g_file_read_link (place, NULL);
  if (link == NULL || links_left == 0)
    return g_steal_pointer (&place);
  target = g_canonicalize_filename (link, real_folder);
  return resolve (target, links_left - 1);
}

static gboolean
is_inside (const char *path, const char *folder)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFile) parent = g_vfs_get_file_for_path (g_vfs_get_local (), folder);

  return g_file_equal (file, parent) || g_file_has_prefix (file, parent);
}

static gboolean
is_shared_by_name (const char *folder)
{
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_auto (GStrv) shares = NULL;
  g_autofree char *created = g_strconcat (folder, ":create", NULL);

  if (g_key_file_load_from_file (info, FLATPAK_INFO, G_KEY_FILE_NONE, NULL))
    shares = g_key_file_get_string_list (info, "Context", "filesystems", NULL, NULL);
  return shares != NULL && (g_strv_contains ((const char *const *) shares, folder) ||
                            g_strv_contains ((const char *const *) shares, created));
}

/* Whether `folder`, which shows the part `source` of some file system, is the sandbox's own. */
static gboolean
is_private (const char *folder, const char *source, gboolean in_memory)
{
  if (g_str_equal (folder, "/") || is_inside (folder, "/run/flatpak"))
    return TRUE;
  /* /tmp and the runtime folder. */
  if (strstr (source, "/.flatpak/" TA_APP_ID "/") != NULL)
    return TRUE;
  /* /var/tmp and its like lead into the app's data, where nobody would look for the file. */
  if (strstr (source, "/" TA_APP_ID "/") != NULL && strstr (folder, "/" TA_APP_ID) == NULL &&
      is_inside (folder, "/var"))
    return TRUE;
  /* /dev, and the covers that hide parts of a shared folder. The host's /tmp can look the same. */
  return in_memory && g_str_equal (source, "/") && !is_shared_by_name (folder);
}

static gboolean
is_in_sandbox (void)
{
  return g_file_test (FLATPAK_INFO, G_FILE_TEST_EXISTS);
}

static gboolean
is_unshared (const char *path)
{
  g_autofree char *real = resolve (path, MOST_LINKS);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;
  gboolean unshared = TRUE;
  gsize longest = 0;

  /* Not g_unix_mounts_get (), which gives no source when GLib is built without libmount. */
  if (!g_file_get_contents ("/proc/self/mountinfo", &table, NULL, NULL))
    return TRUE;
  lines = g_strsplit (table, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, " ", N_MOUNT_FIELDS);
    g_autofree char *folder = NULL;

    if (g_strv_length (fields) < N_MOUNT_FIELDS)
      continue;
    folder = g_strcompress (fields[MOUNT_FOLDER]);
    if (!is_inside (real, folder) || strlen (folder) < longest)
      continue;
    longest = strlen (folder);
    unshared =
        is_private (folder, fields[MOUNT_SOURCE], strstr (fields[MOUNT_REST], " - tmpfs ") != NULL);
  }
  return unshared;
}

/* Takes the path. */
static char *
display (char *path)
{
  char *name = g_strdelimit (g_filename_display_name (path), "\r\n", ' ');

  g_free (path);
  return name;
}

/* The value of --filesystem that would share `path`, as one word for the shell. */
static char *
suggest_share (const char *path, const char *access)
{
  g_autofree char *real = resolve (path, MOST_LINKS);
  g_autofree char *current = g_get_current_dir ();
  g_autofree char *folder = g_path_get_dirname (real);
  g_autofree char *share = g_strconcat (folder, ":", access, NULL);

  /* Flatpak starts us in the home folder if the current one is not shared, so only the shell
   * knows its name. */
  if (!g_path_is_absolute (path) && is_inside (real, current))
    return g_strdup ("\"$PWD\"");
  return display (g_shell_quote (share));
}

gboolean
ta_sandbox_check_lasting (const char *path, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *share = NULL;

  if (!is_in_sandbox () || !is_unshared (path))
    return TRUE;
  name = display (g_strdup (path));
  share = suggest_share (path, "create");
  return ta_fail (error,
                  _ ("%s would vanish with the Flatpak sandbox: share its folder, as in “flatpak "
                     "run --filesystem=%s --command=thinkaloud-cli %s”"),
                  name, share, TA_APP_ID);
}

gboolean
ta_sandbox_check_visible (const char *path, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *share = NULL;

  if (!is_in_sandbox () || !is_unshared (path))
    return TRUE;
  name = display (g_strdup (path));
  /* A share is no help to the window: if it is open already, it keeps the sandbox that it has. */
  if (g_application_get_default () != NULL)
    return ta_fail (error,
                    _ ("%s is outside the Flatpak sandbox: drop it on the window, or hand it over "
                       "with “flatpak run --file-forwarding %s @@ FILE @@”"),
                    name, TA_APP_ID);
  share = suggest_share (path, "ro");
  return ta_fail (error,
                  _ ("%s is outside the Flatpak sandbox: share its folder, as in “flatpak run "
                     "--filesystem=%s --command=thinkaloud-cli %s”"),
                  name, share, TA_APP_ID);
}

char *
ta_sandbox_locate_relative (const char *path)
{
  g_autofree char *current = resolve (".", MOST_LINKS);
  g_autofree char *home = resolve (g_get_home_dir (), MOST_LINKS);

  if (!is_in_sandbox () || g_path_is_absolute (path) || !g_str_equal (current, home))
    return NULL;
  return display (resolve (path, MOST_LINKS));
}

#include "util/disk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "util/error.h"
#include "util/sandbox.h"

#define DRAFT_SUFFIX ".saving-"
#define CHUNK 65536

static gboolean
fail_with_errno (const char *path, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s",
               g_strdelimit (name, "\r\n", ' '), g_strerror (number));
  return FALSE;
}

static gboolean
check_size (gsize size, GError **error)
{
  return size <= TA_MAX_FILE_BYTES ||
         ta_fail (error, _ ("The file is larger than %d MB"), TA_MAX_FILE_BYTES >> 20);
}

/* Not g_file_get_contents (), which has no limit: a pipe or a device may never end. */
static gboolean
read_all (FILE *file, const char *path, GString *contents, GError **error)
{
  GStatBuf status;
  char chunk[CHUNK];

  if (fstat (fileno (file), &status) == 0 && !check_size ((gsize) status.st_size, error))
    return FALSE;
  while (!feof (file)) {
    g_string_append_len (contents, chunk, (gssize) fread (chunk, 1, sizeof chunk, file));
    if (ferror (file))
      return fail_with_errno (path, errno, error);
    if (!check_size (contents->len, error))
      return FALSE;
  }
  return TRUE;
}

GBytes *
ta_load_file (const char *path, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  FILE *file = g_fopen (path, "r");
  gboolean read;

  if (file == NULL) {
    int number = errno;

    if (number != ENOENT || ta_sandbox_check_visible (path, error))
      fail_with_errno (path, number, error);
    return NULL;
  }
  read = read_all (file, path, contents, error);
  (void) fclose (file);
  return read ? g_string_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

/* GLib can make the draft too, but names it like a user's own copy, which must not be swept. */
gboolean
ta_replace_file (const char *path, gconstpointer data, gsize size, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strdup_printf ("%s" DRAFT_SUFFIX "%08x", path, g_random_int ());

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (folder, errno, error);
  if (g_file_set_contents_full (draft, data, (gssize) size, G_FILE_SET_CONTENTS_DURABLE, 0666,
                                error) &&
      (g_rename (draft, path) == 0 || fail_with_errno (path, errno, error)))
    return TRUE;
  g_unlink (draft);
  return FALSE;
}

void
ta_sweep_drafts (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *prefix = g_strconcat (base, DRAFT_SUFFIX, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *draft = g_build_filename (folder, name, NULL);

    if (g_str_has_prefix (name, prefix))
      g_unlink (draft);
  }
}

gboolean
ta_disk_trouble_is_news (const GError *error)
{
  static gboolean told[G_FILE_ERROR_FAILED + 1];
  int cause = error->domain == G_FILE_ERROR ? error->code : G_FILE_ERROR_FAILED;
  gboolean is_news = !told[cause];

  told[cause] = TRUE;
  return is_news;
}

char *
ta_find_own_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  if (folder == NULL)
    return NULL;
  if (g_str_has_suffix (folder, "/src/app") || g_str_has_suffix (folder, "/src/cli"))
    return g_build_filename (folder, "../..", built, NULL);
  return g_build_filename (folder, "..", installed, NULL);
}

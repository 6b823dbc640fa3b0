#include "util/disk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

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

FILE *
ta_open_stream (const char *path, GError **error)
{
  g_autoptr (FILE) file = g_fopen (path, "re");
  int number = errno;
  GStatBuf status;

  if (file == NULL) {
    if (number != ENOENT || ta_sandbox_check_visible (path, error))
      fail_with_errno (path, number, error);
    return NULL;
  }
  if (fstat (fileno (file), &status) == 0 && !check_size ((gsize) status.st_size, error))
    return NULL;
  return g_steal_pointer (&file);
}

/* Not g_file_get_contents (), which has no limit: a pipe or a device may never end. */
GBytes *
ta_read_to_end (FILE *file, const char *path, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  char chunk[CHUNK];

  while (!feof (file)) {
    g_string_append_len (contents, chunk, (gssize) fread (chunk, 1, sizeof chunk, file));
    if (ferror (file)) {
      fail_with_errno (path, errno, error);
      return NULL;
    }
    if (!check_size (contents->len, error))
      return NULL;
  }
  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

GBytes *
ta_load_file (const char *path, GError **error)
{
  g_autoptr (FILE) file = ta_open_stream (path, error);

  return file != NULL ? ta_read_to_end (file, path, error) : NULL;
}

/* GLib can make the draft too, but names it like a user's own copy, which must not be swept. */
gboolean
ta_replace_file_with (const char *path, TaFileWriter write, gpointer data, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strdup_printf ("%s" DRAFT_SUFFIX "%08x", path, g_random_int ());
  g_autoptr (FILE) file = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (folder, errno, error);
  file = g_fopen (draft, "w+xe");
  if (file == NULL)
    return fail_with_errno (path, errno, error);
  write (file, data);
  if (!ferror (file) && fflush (file) == 0 && fsync (fileno (file)) == 0 &&
      g_rename (draft, path) == 0)
    return TRUE;
  fail_with_errno (path, errno, error);
  g_unlink (draft);
  return FALSE;
}

static void
write_bytes (FILE *file, gpointer bytes)
{
  if (g_bytes_get_size (bytes) > 0)
    (void) fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), file);
}

gboolean
ta_replace_file (const char *path, gconstpointer data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  return ta_replace_file_with (path, write_bytes, bytes, error);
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

#include "cli/streams.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>

#include "util/error.h"
#include "util/format.h"
#include "util/json-writer.h"
#include "util/sandbox.h"
#include "util/text.h"

void
ta_print_piece (const char *text)
{
  printf ("%s", text);
}

void
ta_print_json (JsonObject *object)
{
  g_autofree char *text = ta_json_print (object);

  printf ("%s", text);
}

void
ta_print_padded (const char *text, int width)
{
  int padding = MAX (ABS (width) - (int) g_utf8_strlen (text, -1), 0);

  printf ("%*s%s%*s", width > 0 ? padding : 0, "", text, width < 0 ? padding : 0, "");
}

void
ta_print_number (double number, int width)
{
  g_autofree char *text = ta_format_number (number);

  ta_print_padded (text, width);
}

void
ta_print_bar (double fraction, int width)
{
  for (int i = 0; i < width; i++)
    printf ("%s", i < lround (fraction * width) ? "█" : " ");
}

static char *
read_stream (FILE *stream, const char *name, gsize limit, GError **error)
{
  g_autofree char *data = stream != NULL ? g_malloc (limit + 1) : NULL;
  gsize size = stream != NULL ? fread (data, 1, limit + 1, stream) : 0;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  char *text = NULL;

  if (stream == NULL || ferror (stream))
    ta_fail (error, _ ("%s cannot be read: %s"), name, g_strerror (errno));
  else if (size > limit)
    ta_fail (error, _ ("%s is longer than %u bytes"), name, (guint) limit);
  else if ((text = ta_text_decode (bytes, error)) == NULL)
    g_prefix_error (error, "%s: ", name);
  return text;
}

char *
ta_read_file (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_strdelimit (g_filename_display_name (path), "\r\n", ' ');
  FILE *file;
  char *text;

  if (g_str_equal (path, "-"))
    return read_stream (stdin, _ ("Standard input"), limit, error);
  if (!g_file_test (path, G_FILE_TEST_EXISTS) && !ta_sandbox_check_visible (path, error))
    return NULL;
  file = g_fopen (path, "r");
  text = read_stream (file, name, limit, error);
  if (file != NULL)
    (void) fclose (file);
  return text;
}

char *
ta_read_argument (const char *argument, gsize limit, GError **error)
{
  return g_str_equal (argument, "-") ? ta_read_file (argument, limit, error) : g_strdup (argument);
}

static gboolean
fail_to_write (const char *path, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return ta_fail (error, _ ("%s cannot be written: %s"), g_strdelimit (name, "\r\n", ' '),
                  g_strerror (number));
}

static gboolean
is_device_or_pipe (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS) &&
         !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

static gboolean
check_sandbox (const char *path, GError **error)
{
  g_autofree char *place = ta_sandbox_locate_relative (path);

  if (!ta_sandbox_check_lasting (path, error))
    return FALSE;
  if (place != NULL)
    fprintf (stderr,
             _ ("Writing to %s. A Flatpak starts in your home folder unless the current one "
                "is shared.\n"),
             place);
  return TRUE;
}

gboolean
ta_check_output_file (const char *path, GError **error)
{
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (path == NULL || g_str_equal (path, "-") || is_device_or_pipe (path))
    return TRUE;
  if (*path == '\0' || g_file_test (path, G_FILE_TEST_IS_DIR))
    return fail_to_write (path, *path == '\0' ? ENOENT : EISDIR, error);
  if (!check_sandbox (path, error))
    return FALSE;
  if (g_access (folder, W_OK) != 0 || (g_access (path, W_OK) != 0 && errno != ENOENT))
    return fail_to_write (path, errno, error);
  return TRUE;
}

gboolean
ta_prepare_output_folder (const char *path, GError **error)
{
  if (!check_sandbox (path, error))
    return FALSE;
  if (g_mkdir_with_parents (path, 0777) != 0 || g_access (path, W_OK) != 0)
    return fail_to_write (path, errno, error);
  return TRUE;
}

static gboolean
write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  FILE *file = g_fopen (path, "w");
  gboolean written = file != NULL && fwrite (data, 1, size, file) == size;

  if (file == NULL || fclose (file) != 0 || !written)
    return fail_to_write (path, errno, error);
  return TRUE;
}

gboolean
ta_write_bytes (const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (path == NULL)
    return TRUE;
  if (g_str_equal (path, "-"))
    return fwrite (data, 1, size, stdout) == size || fail_to_write (path, errno, error);
  /* Replacing these would put a plain file where the link or the device was. */
  if (is_device_or_pipe (path) || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return write_in_place (path, data, size, error);
  return g_file_set_contents (path, data, (gssize) size, error);
}

gboolean
ta_write_file (const char *path, char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return ta_write_bytes (path, bytes, error);
}

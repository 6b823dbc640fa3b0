#include "util/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "util/disk.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"

#define VERSION 1
#define MOST_FILES 10000
#define LONGEST_PATH 1024
/* File systems allow 255 bytes, and a file is first written under a longer name. */
#define LONGEST_NAME 240
#define LATEST_TIME ((guint64) 1 << 53)
#define BASE64_DIGITS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/"

JsonObject *
ta_archive_new (void)
{
  JsonObject *archive = ta_json_new_document (TA_ARCHIVE_FORMAT, VERSION);

  ta_json_add_object (archive, "settings");
  ta_json_add_array (archive, "files");
  return archive;
}

static gboolean
fail_with_path (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return ta_fail (error, "%s: %s", g_strdelimit (name, "\r\n", ' '), cause);
}

static gboolean
add_file (JsonArray *files, const char *path, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  JsonObject *file;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || !g_utf8_validate (name, -1, NULL))
    return fail_with_path (path, _ ("This is not a plain file"), error);
  bytes = ta_load_file (path, error);
  if (bytes == NULL)
    return FALSE;
  file = ta_json_append_object (files);
  json_object_set_string_member (file, "path", name);
  json_object_set_int_member (file, "time",
                              MAX (status.st_mtim.tv_sec, 0) * G_USEC_PER_SEC +
                                  status.st_mtim.tv_nsec / 1000);
  ta_json_take_string (file, "data",
                       g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  return TRUE;
}

/* A link is not followed: what it leads to is not the folder's own. */
static gboolean
is_subfolder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

static gboolean
add_files (JsonArray *files, const char *folder, const char *prefix, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  const char *entry;

  while (listing != NULL && (entry = g_dir_read_name (listing)) != NULL) {
    g_autofree char *path = g_build_filename (folder, entry, NULL);
    g_autofree char *name = g_build_filename (prefix, entry, NULL);

    if (!(is_subfolder (path) ? add_files : add_file) (files, path, name, error))
      return FALSE;
  }
  return listing != NULL;
}

gboolean
ta_archive_add_folder (JsonObject *archive, const char *folder, GError **error)
{
  return !g_file_test (folder, G_FILE_TEST_EXISTS) ||
         add_files (json_object_get_array_member (archive, "files"), folder, "", error);
}

static gboolean
is_plain_path (const char *path)
{
  g_auto (GStrv) names = strlen (path) <= LONGEST_PATH ? g_strsplit (path, "/", -1) : NULL;

  for (char **name = names; name != NULL && *name != NULL; name++)
    if (g_strv_contains ((const char *const[]){ "", ".", "..", NULL }, *name) ||
        strlen (*name) > LONGEST_NAME)
      return FALSE;
  return names != NULL && *names != NULL;
}

/* FALSE if another file has this path, or if one's path is a folder of the other's. `taken` maps
 * each path to whether it is a file. */
static gboolean
take_path (GHashTable *taken, const char *path)
{
  for (const char *slash = strchr (path, '/'); slash != NULL; slash = strchr (slash + 1, '/')) {
    g_autofree char *folder = g_strndup (path, (gsize) (slash - path));

    if (g_hash_table_lookup (taken, folder) != NULL)
      return FALSE;
    g_hash_table_insert (taken, g_steal_pointer (&folder), NULL);
  }
  return g_hash_table_insert (taken, g_strdup (path), taken);
}

/* GLib's decoder would pass over any damage. */
static gboolean
is_base64 (const char *text)
{
  const char *padding = text + strspn (text, BASE64_DIGITS);

  return strlen (text) % 4 == 0 &&
         g_strv_contains ((const char *const[]){ "", "=", "==", NULL }, padding);
}

static gboolean
check_file (JsonObject *file, GHashTable *taken, GError **error)
{
  const char *path = ta_json_get_string (file, "path", error);
  const char *data = path != NULL ? ta_json_get_string (file, "data", error) : NULL;
  guint64 time;

  if (data == NULL || !ta_json_get_count (file, "time", LATEST_TIME, &time, error))
    return FALSE;
  if (!is_plain_path (path) || !take_path (taken, path))
    return ta_fail (error, _ ("“%s” cannot be the name of a saved file"), ta_quote (path).text);
  return is_base64 (data) ||
         ta_fail (error, _ ("The contents of “%s” are damaged"), ta_quote (path).text);
}

static gboolean
check_settings (JsonObject *settings, GError **error)
{
  g_autoptr (GList) groups = json_object_get_values (settings);

  for (const GList *group = groups; group != NULL; group = group->next) {
    gboolean fits = JSON_NODE_HOLDS_OBJECT (group->data);
    g_autoptr (GList) values =
        fits ? json_object_get_values (json_node_get_object (group->data)) : NULL;

    for (const GList *value = values; value != NULL; value = value->next)
      fits &= json_node_get_value_type (value->data) == G_TYPE_STRING &&
              g_utf8_validate (json_node_get_string (value->data), -1, NULL);
    if (!fits)
      return ta_json_fail_member ("settings", error);
  }
  return TRUE;
}

JsonObject *
ta_archive_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) archive =
      ta_json_parse_document (bytes, TA_ARCHIVE_FORMAT, VERSION, error);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  JsonObject *settings = archive != NULL ? ta_json_get_object (archive, "settings", error) : NULL;
  JsonArray *files = settings != NULL ? ta_json_get_array (archive, "files", error) : NULL;

  if (files == NULL || !check_settings (settings, error))
    return NULL;
  if (json_array_get_length (files) > MOST_FILES)
    return ta_fail_null (error, _ ("There are more than %d files"), MOST_FILES);
  for (guint i = 0; i < json_array_get_length (files); i++) {
    JsonObject *file = ta_json_get_element (files, i, error);

    if (file == NULL || !check_file (file, taken, error))
      return NULL;
  }
  return g_steal_pointer (&archive);
}

gboolean
ta_archive_save (JsonObject *archive, const char *path, GError **error)
{
  g_autofree char *text = ta_json_print (archive);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (JsonObject) again = NULL;

  if (g_bytes_get_size (bytes) > TA_MAX_FILE_BYTES)
    return ta_fail (error, _ ("The file is larger than %d MB"), TA_MAX_FILE_BYTES >> 20);
  again = ta_archive_from_bytes (bytes, error);
  return again != NULL && ta_replace_file (path, text, g_bytes_get_size (bytes), error);
}

static gboolean
empty_folder (const char *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  const char *entry;

  while (listing != NULL && (entry = g_dir_read_name (listing)) != NULL) {
    g_autofree char *path = g_build_filename (folder, entry, NULL);

    if (is_subfolder (path) && !empty_folder (path, error))
      return FALSE;
    if (g_remove (path) != 0)
      return fail_with_path (path, g_strerror (errno), error);
  }
  return listing != NULL;
}

/* Lists of recent work go by a file's time. */
static gboolean
unpack_file (JsonObject *file, const char *folder, GError **error)
{
  g_autofree char *path =
      g_build_filename (folder, json_object_get_string_member (file, "path"), NULL);
  gint64 time = json_object_get_int_member (file, "time");
  struct timespec stamp = { time / G_USEC_PER_SEC, time % G_USEC_PER_SEC * 1000 };
  gsize size;
  g_autofree guchar *data = g_base64_decode (json_object_get_string_member (file, "data"), &size);

  if (!ta_replace_file (path, data, size, error))
    return FALSE;
  (void) utimensat (AT_FDCWD, path, (struct timespec[]){ stamp, stamp }, 0);
  return TRUE;
}

gboolean
ta_archive_unpack (JsonObject *archive, const char *folder, GError **error)
{
  JsonArray *files = json_object_get_array_member (archive, "files");

  if (g_file_test (folder, G_FILE_TEST_EXISTS) && !empty_folder (folder, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (files); i++)
    if (!unpack_file (json_array_get_object_element (files, i), folder, error))
      return FALSE;
  return TRUE;
}

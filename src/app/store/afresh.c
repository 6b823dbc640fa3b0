#include "app/store/afresh.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/store/preferences.h"
#include "util/archive.h"
#include "util/disk.h"
#include "util/error.h"
#include "util/json.h"

/* The request is the archive to bring in, with a few more members. It is first stored as ASKED.
 * Once the present work is safe in its own archive, it is renamed to BEGUN, and from then on the
 * exchange can be repeated any number of times. Removing it is the last step. */
#define ASKED "request"
#define BEGUN "request-begun"

#define DATE_FORMAT "%Y%m%dT%H%M%SZ"
#define DATE_LENGTH 16
#define LONGEST_LABEL 40

static gboolean requested;

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "thinkaloud-set-aside", name, NULL);
}

static char *
build_data_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "thinkaloud", NULL);
}

static gboolean
exists (const char *name)
{
  g_autofree char *path = build_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static JsonObject *
load_archive (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ta_load_file (path, error);

  return bytes != NULL ? ta_archive_from_bytes (bytes, error) : NULL;
}

/* The date and the name are in the file's name, so that listing them reads no file. */
static char *
name_archive (const char *name)
{
  g_autofree char *label =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_LABEL));
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  g_strdelimit (label, "/\t\r\n", '_');
  for (int later = 0;; later++) {
    g_autoptr (GDateTime) date = g_date_time_add_seconds (now, later);
    g_autofree char *stamp = g_date_time_format (date, DATE_FORMAT);
    g_autofree char *file = g_strconcat (stamp, " ", label, TA_ARCHIVE_SUFFIX, NULL);

    if (!exists (file))
      return g_steal_pointer (&file);
  }
}

gboolean
ta_afresh_request (const char *name, const char *archive, GError **error)
{
  g_autoptr (JsonObject) request =
      archive != NULL ? load_archive (archive, error) : ta_archive_new ();
  g_autofree char *source = archive != NULL ? g_path_get_basename (archive) : g_strdup ("");
  g_autofree char *own = build_path (source);
  g_autofree char *path = build_path (ASKED);

  if (request == NULL)
    return FALSE;
  ta_json_take_string (request, "set_aside_as", name_archive (name));
  json_object_set_string_member (request, "taken_from",
                                 g_strcmp0 (archive, own) == 0 ? source : "");
  json_object_set_boolean_member (request, "afresh", archive == NULL);
  requested = ta_archive_save (request, path, error);
  return requested;
}

gboolean
ta_afresh_is_requested (void)
{
  return requested;
}

/* Whether it is more than where the window was. */
static gboolean
is_work (const char *key)
{
  return !g_str_has_prefix (key, "window-") && !g_str_equal (key, "page");
}

/* The id of the schema, but worked out from the path, since games can share a schema. */
static char *
name_group (GSettings *settings)
{
  g_autofree char *path = NULL;

  g_object_get (settings, "path", &path, NULL);
  return g_strdelimit (g_strndup (path + 1, strlen (path) - 2), "/", '.');
}

/* TRUE if any of them is work. */
static gboolean
pack_settings (JsonObject *packed)
{
  g_autoptr (GPtrArray) all = ta_preferences_list_all ();
  gboolean has_work = FALSE;

  for (guint i = 0; i < all->len; i++) {
    g_autoptr (GSettingsSchema) schema = NULL;
    g_autofree char *id = name_group (g_ptr_array_index (all, i));
    g_auto (GStrv) keys = NULL;
    JsonObject *group;

    g_object_get (g_ptr_array_index (all, i), "settings-schema", &schema, NULL);
    keys = g_settings_schema_list_keys (schema);
    group = ta_json_add_object (packed, id);
    for (char **key = keys; *key != NULL; key++) {
      g_autoptr (GVariant) value = g_settings_get_user_value (g_ptr_array_index (all, i), *key);

      if (value != NULL)
        ta_json_take_string (group, *key, g_variant_print (value, FALSE));
      has_work |= value != NULL && is_work (*key);
    }
  }
  return has_work;
}

/* `text` is NULL for the default, which also stands in for a value that this release cannot use. */
static void
unpack_setting (GSettings *settings, GSettingsSchema *schema, const char *name, const char *text)
{
  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);
  g_autoptr (GVariant) present = g_settings_get_user_value (settings, name);
  g_autoptr (GVariant) value =
      text != NULL
          ? g_variant_parse (g_settings_schema_key_get_value_type (key), text, NULL, NULL, NULL)
          : NULL;

  if (value != NULL && g_settings_schema_key_range_check (key, value))
    g_settings_set_value (settings, name, value);
  else if (present != NULL)
    g_settings_reset (settings, name);
}

static void
unpack_settings (JsonObject *packed)
{
  g_autoptr (GPtrArray) all = ta_preferences_list_all ();

  for (guint i = 0; i < all->len; i++) {
    g_autoptr (GSettingsSchema) schema = NULL;
    g_autofree char *id = name_group (g_ptr_array_index (all, i));
    g_auto (GStrv) keys = NULL;
    JsonObject *group;

    g_object_get (g_ptr_array_index (all, i), "settings-schema", &schema, NULL);
    keys = g_settings_schema_list_keys (schema);
    group = ta_json_get_object (packed, id, NULL);
    for (char **key = keys; *key != NULL; key++)
      unpack_setting (g_ptr_array_index (all, i), schema, *key,
                      group != NULL ? ta_json_get_string (group, *key, NULL) : NULL);
  }
  g_settings_sync ();
}

/* The path of the archive that a member of the request names, or NULL. */
static char *
find_named (JsonObject *request, const char *member)
{
  const char *name = ta_json_get_string (request, member, NULL);

  return name != NULL && g_str_has_suffix (name, TA_ARCHIVE_SUFFIX) && strchr (name, '/') == NULL
             ? build_path (name)
             : NULL;
}

static gboolean
set_aside (JsonObject *request, const char *asked, const char *begun, GError **error)
{
  g_autoptr (JsonObject) archive = ta_archive_new ();
  g_autofree char *folder = build_data_path ();
  g_autofree char *path = find_named (request, "set_aside_as");
  gboolean has_work = pack_settings (json_object_get_object_member (archive, "settings"));

  if (path == NULL)
    return ta_json_fail_member ("set_aside_as", error);
  if (!ta_archive_add_folder (archive, folder, error))
    return FALSE;
  has_work |= json_array_get_length (json_object_get_array_member (archive, "files")) > 0;
  ta_sweep_drafts (path);
  if (has_work && !ta_archive_save (archive, path, error))
    return FALSE;
  return g_rename (asked, begun) == 0 || ta_fail (error, "%s", g_strerror (errno));
}

static gboolean
bring_in (JsonObject *request, GError **error)
{
  g_autofree char *folder = build_data_path ();
  g_autofree char *source = find_named (request, "taken_from");

  if (!ta_archive_unpack (request, folder, error))
    return FALSE;
  unpack_settings (json_object_get_object_member (request, "settings"));
  /* The archive that was brought back is the work in progress again. A copy left in the list would
   * only go stale. */
  if (source != NULL)
    g_unlink (source);
  return TRUE;
}

char *
ta_afresh_carry_out (GError **error)
{
  g_autofree char *asked = build_path (ASKED);
  g_autofree char *begun = build_path (BEGUN);
  g_autoptr (JsonObject) request = NULL;
  gboolean has_begun = exists (BEGUN), done, afresh;

  ta_sweep_drafts (asked);
  if (!has_begun && !exists (ASKED))
    return NULL;
  request = load_archive (has_begun ? begun : asked, error);
  done = request != NULL && (has_begun || set_aside (request, asked, begun, error)) &&
         bring_in (request, error);
  /* The request is removed even after a failure. Otherwise a later start would wipe what has been
   * done since. */
  g_unlink (asked);
  g_unlink (begun);
  if (!done)
    return NULL;
  ta_json_get_boolean (request, "afresh", &afresh, NULL);
  return g_strdup (afresh ? _ ("Started afresh") : _ ("Work brought back"));
}

static void
free_set_aside (gpointer data)
{
  TaSetAside *self = data;

  g_free (self->path);
  g_free (self->name);
  g_date_time_unref (self->date);
  g_free (self);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(TaSetAside *const *) b)->path, (*(TaSetAside *const *) a)->path);
}

GPtrArray *
ta_afresh_list (void)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_set_aside);
  g_autofree char *path = build_path ("");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *file;

  while (folder != NULL && (file = g_dir_read_name (folder)) != NULL) {
    g_autofree char *stamp = g_strndup (file, DATE_LENGTH);
    g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (stamp, NULL);
    gssize length = (gssize) strlen (file) - DATE_LENGTH - (gssize) strlen (TA_ARCHIVE_SUFFIX);
    TaSetAside *item;

    if (date == NULL || length < 0 || !g_str_has_suffix (file, TA_ARCHIVE_SUFFIX))
      continue;
    item = g_new (TaSetAside, 1);
    *item = (TaSetAside){ build_path (file),
                          g_strstrip (g_utf8_make_valid (file + DATE_LENGTH, length)),
                          g_date_time_to_local (date) };
    g_ptr_array_add (list, item);
  }
  g_ptr_array_sort (list, compare_latest_first);
  return list;
}

#include "app/store/consent.h"

#include "app/store/storage.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-consent"
#define VERSION 1

static JsonObject *document; /* Its "scripts" hold a checksum under each name. */
static TaSaveFile *file;

static gpointer
parse (GBytes *bytes, gpointer unused, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);

  return root != NULL && ta_json_get_object (root, "scripts", error) != NULL
             ? g_steal_pointer (&root)
             : NULL;
}

static gpointer
snapshot (gpointer unused)
{
  char *text = ta_json_print (document);

  return g_bytes_new_take (text, strlen (text));
}

static JsonObject *
get_scripts (void)
{
  static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };

  if (document == NULL) {
    g_autofree char *path =
        g_build_filename (g_get_user_config_dir (), "thinkaloud", "allowed-scripts.json", NULL);

    file = ta_save_file_new (path, &format, NULL);
    ta_storage_watch_file (ta_storage_home (), file);
    document = ta_save_file_load (file);
  }
  if (document == NULL) {
    document = ta_json_new_document (FORMAT, VERSION);
    ta_json_add_object (document, "scripts");
  }
  return json_object_get_object_member (document, "scripts");
}

static char *
make_checksum (const char *source)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, source, -1);
}

gboolean
ta_consent_is_given (const char *source)
{
  g_autofree char *checksum = make_checksum (source);
  g_autoptr (GList) names = json_object_get_members (get_scripts ());

  for (const GList *name = names; name != NULL; name = name->next)
    if (g_strcmp0 (ta_json_get_string (get_scripts (), name->data, NULL), checksum) == 0)
      return TRUE;
  return FALSE;
}

void
ta_consent_renew (const char *name, const char *source)
{
  if (source != NULL)
    ta_json_take_string (get_scripts (), name, make_checksum (source));
  else if (json_object_has_member (get_scripts (), name))
    json_object_remove_member (get_scripts (), name);
  ta_save_file_touch (file);
}

void
ta_consent_give (const char *source)
{
  g_autofree char *checksum = make_checksum (source);

  if (!json_object_has_member (get_scripts (), checksum))
    ta_consent_renew (checksum, source);
}

#include "archive.h"

#include "util/archive.h"

/* Nothing is unpacked, since a fault could then write anywhere. The paths are only worked out. */
gboolean
fuzz_archive (GBytes *input, GError **error)
{
  g_autoptr (JsonObject) archive = ta_archive_from_bytes (input, error);
  JsonArray *files = archive != NULL ? json_object_get_array_member (archive, "files") : NULL;

  for (guint i = 0; files != NULL && i < json_array_get_length (files); i++) {
    JsonObject *file = json_array_get_object_element (files, i);
    const char *name = json_object_get_string_member (file, "path");
    g_autofree char *path = g_canonicalize_filename (name, "/folder");
    g_autofree char *expected = g_strconcat ("/folder/", name, NULL);
    gsize size;

    g_assert_cmpstr (path, ==, expected);
    g_free (g_base64_decode (json_object_get_string_member (file, "data"), &size));
  }
  return archive != NULL;
}

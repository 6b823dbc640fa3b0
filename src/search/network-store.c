#include "search/network-store.h"

#include "util/disk.h"

G_LOCK_DEFINE_STATIC (files);
static GHashTable *files; /* Of GBytes, by digest. */

char *
ta_network_digest (GBytes *file)
{
  char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file);

  checksum[TA_DIGEST_DIGITS] = '\0';
  return checksum;
}

void
ta_network_store_add (GBytes *file)
{
  char *digest = ta_network_digest (file);

  G_LOCK (files);
  if (files == NULL)
    files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_hash_table_replace (files, digest, g_bytes_ref (file));
  G_UNLOCK (files);
}

static char *
locate_copy (const char *digest)
{
  return g_strdup_printf ("%s/thinkaloud/networks/%s.weights", g_get_user_data_dir (), digest);
}

/* NULL if it is missing or damaged. */
static GBytes *
read_copy (const char *digest)
{
  g_autofree char *path = locate_copy (digest);
  g_autoptr (GBytes) file = ta_load_file (path, NULL);
  g_autofree char *found = file != NULL ? ta_network_digest (file) : NULL;

  return g_strcmp0 (found, digest) == 0 ? g_steal_pointer (&file) : NULL;
}

GBytes *
ta_network_store_find (const char *digest)
{
  GBytes *file;

  G_LOCK (files);
  file = files != NULL ? g_hash_table_lookup (files, digest) : NULL;
  if (file != NULL)
    g_bytes_ref (file);
  G_UNLOCK (files);
  return file != NULL ? file : read_copy (digest);
}

gboolean
ta_network_store_save (GBytes *file, GError **error)
{
  g_autofree char *digest = ta_network_digest (file);
  g_autofree char *path = locate_copy (digest);
  g_autoptr (GBytes) copy = read_copy (digest);

  return copy != NULL ||
         ta_replace_file (path, g_bytes_get_data (file, NULL), g_bytes_get_size (file), error);
}

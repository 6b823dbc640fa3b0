#include "scripts/resources.h"

#include "scripts/python-resources.h"

static gpointer
open_resource (gpointer unused)
{
  ta_python_register_resource ();
  return ta_python_get_resource ();
}

GResource *
ta_script_get_resource (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_resource, NULL);
}

char *
ta_script_read_resource (const char *game_id, const char *name)
{
  g_autofree char *path = game_id != NULL ? g_strdup_printf ("/python/games/%s/%s", game_id, name)
                                          : g_strconcat ("/python/scripts/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (ta_script_get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

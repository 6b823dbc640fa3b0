#include "scripts/resources.h"

#include "scripts/python-resources.h"

static gpointer
open_resource (gpointer unused)
{
  ta_python_register_resource ();
  return ta_python_get_resource ();
}

static GResource *
get_resource (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_resource, NULL);
}

char *
ta_script_read_resource (const char *game_id, const char *name)
{
  g_autofree char *path = game_id != NULL ? g_strdup_printf ("/python/games/%s/%s", game_id, name)
                                          : g_strconcat ("/python/scripts/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
ta_script_list_examples (const TaGame *game)
{
  g_autofree char *folder = g_strdup_printf ("/python/games/%s/examples/", game->id);
  GStrv list = g_resource_enumerate_children (get_resource (), folder, 0, NULL);

  if (list == NULL)
    return g_new0 (char *, 1);
  qsort (list, g_strv_length (list), sizeof *list, compare_names);
  for (char **entry = list; *entry != NULL; entry++) {
    g_autofree char *name = g_strconcat ("examples/", *entry, NULL);

    g_free (*entry);
    *entry = ta_script_read_resource (game->id, name);
  }
  return list;
}

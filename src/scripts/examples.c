#include "scripts/examples.h"

#include "scripts/resources.h"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
ta_script_list_examples (const TaGame *game)
{
  g_autofree char *folder = g_strdup_printf ("/python/games/%s/examples/", game->id);
  GStrv list = g_resource_enumerate_children (ta_script_get_resource (), folder, 0, NULL);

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

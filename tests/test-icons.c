/* Every icon that the source names must exist for the GTK that this is built with. Themes drop
 * icons from one release to the next, and GTK then draws a broken image without a warning. */
#include <gtk/gtk.h>

static void
collect_names (const char *path, GHashTable *names)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GRegex) pattern = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    collect_names (child, names);
  }
  if (folder != NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  pattern = g_regex_new ("[\">]([a-z0-9-]+-symbolic)[\"<]", G_REGEX_RAW, 0, NULL);
  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (names, g_match_info_fetch (match, 1));
}

/* Only the first copy of the theme, or an older one further down the path would fill its gaps. */
static GtkIconTheme *
open_theme (void)
{
  for (const char *const *data = g_get_system_data_dirs (); *data != NULL; data++) {
    g_autofree char *icons = g_build_filename (*data, "icons", NULL);
    g_autofree char *index = g_build_filename (icons, "Adwaita", "index.theme", NULL);

    if (g_file_test (index, G_FILE_TEST_EXISTS))
      return g_object_new (GTK_TYPE_ICON_THEME, "search-path", (const char *[]){ icons, NULL },
                           "theme-name", "Adwaita", NULL);
  }
  g_error ("The Adwaita icon theme is not installed");
}

static void
test_every_name_resolves (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GtkIconTheme) theme = open_theme ();
  g_autofree const char **list = NULL;

  collect_names (g_test_get_filename (G_TEST_DIST, "..", "src", "app", NULL), names);
  collect_names (g_test_get_filename (G_TEST_DIST, "..", "ui", NULL), names);
  g_assert_true (g_hash_table_contains (names, "open-menu-symbolic"));
  list = (const char **) g_hash_table_get_keys_as_array (names, NULL);
  for (const char **name = list; *name != NULL; name++)
    if (!gtk_icon_theme_has_icon (theme, *name))
      g_test_fail_printf ("There is no icon %s", *name);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/icons/every-name-resolves", test_every_name_resolves);
  return g_test_run ();
}

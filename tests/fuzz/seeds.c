#include "parsers.h"

static char *
read_text (const char *folder, const char *name, gsize *length)
{
  g_autofree char *path = g_build_filename (g_getenv ("G_TEST_SRCDIR"), folder, name, NULL);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, length, &error);
  g_assert_no_error (error);
  return text;
}

static void
add_lines (GPtrArray *seeds, const char *parser)
{
  g_autofree char *name = g_strconcat (parser, ".txt", NULL);
  g_autofree char *text = read_text ("fuzz/seeds", name, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *seed = g_strcompress (*line);

    if (**line != '#' && **line != '\0')
      g_ptr_array_add (seeds, g_bytes_new (seed, strlen (seed)));
  }
}

static void
add_samples (GPtrArray *seeds, const char *pattern)
{
  g_autofree char *path = g_build_filename (g_getenv ("G_TEST_SRCDIR"), "samples", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL) {
    if (g_regex_match_simple (pattern, name, 0, 0)) {
      gsize length;
      char *text = read_text ("samples", name, &length);

      g_ptr_array_add (seeds, g_bytes_new_take (text, length));
    }
  }
}

static int
compare_seeds (gconstpointer a, gconstpointer b)
{
  return g_bytes_compare (*(GBytes *const *) a, *(GBytes *const *) b);
}

GPtrArray *
load_seeds (const Parser *parser)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  add_lines (seeds, parser->name);
  if (parser->samples != NULL)
    add_samples (seeds, parser->samples);
  if (parser->add_seeds != NULL)
    parser->add_seeds (seeds);
  /* A folder lists its files in any order, and a seeded run must repeat. */
  g_ptr_array_sort (seeds, compare_seeds);
  return seeds;
}

#include "app/store/recent.h"

#include <glib/gstdio.h>

#include "games/games.h"

/* Even in four bytes each, they fit into a file's name. */
#define MOST_TITLE_CHARACTERS 54
#define ID_LENGTH 8

static const struct {
  const char *folder;
  const char *suffix;
  guint most; /* For each game. */
} kinds[TA_N_RECENT_KINDS] = {
  [TA_RECENT_GAME] = { "games", ".json", 10 },
  [TA_RECENT_OPENED] = { "opened", ".json", 20 },
  [TA_RECENT_EXPERIMENT] = { "experiments", ".json", 20 },
  [TA_RECENT_NETWORK] = { "networks", ".weights", 5 },
  [TA_RECENT_KNOWLEDGE] = { "knowledge", ".json", 10 },
  [TA_RECENT_SETTINGS] = { "settings", ".json", 10 },
  [TA_RECENT_TREE] = { "trees", ".txt", 10 },
  [TA_RECENT_ANSWERS] = { "answers", ".json", 20 },
  [TA_RECENT_SCRIPT] = { "scripts", ".py", 20 },
};

static char *
name_folder (const char *data_folder, TaRecentKind kind, const TaGame *game)
{
  return g_build_filename (data_folder, "recent", kinds[kind].folder,
                           game != NULL ? game->id : NULL, NULL);
}

static void
free_entry (gpointer data)
{
  TaRecentEntry *entry = data;

  g_free (entry->title);
  g_free (entry->path);
  g_free (entry);
}

/* NULL unless the name is an id, a space, the escaped title and the suffix. */
static char *
read_title (const char *name, const char *suffix)
{
  g_autofree char *title = NULL;

  if (strlen (name) <= ID_LENGTH + strlen (suffix) || name[ID_LENGTH] != ' ' ||
      !g_str_has_suffix (name, suffix))
    return NULL;
  title =
      g_uri_unescape_segment (name + ID_LENGTH + 1, strchr (name, '\0') - strlen (suffix), NULL);
  return title != NULL ? g_utf8_make_valid (title, -1) : NULL;
}

static void
list_folder (GPtrArray *entries, const char *data_folder, TaRecentKind kind, const TaGame *game)
{
  g_autofree char *folder = name_folder (data_folder, kind, game);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *title = read_title (name, kinds[kind].suffix);
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if (title != NULL && g_stat (path, &status) == 0) {
      TaRecentEntry entry = { kind, game, g_steal_pointer (&title), g_steal_pointer (&path),
                              status.st_mtim.tv_sec * G_USEC_PER_SEC +
                                  status.st_mtim.tv_nsec / 1000 };

      g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
    }
  }
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(TaRecentEntry *const *) a)->microseconds;
  gint64 second = (*(TaRecentEntry *const *) b)->microseconds;

  return (first < second) - (first > second);
}

GPtrArray *
ta_recent_list (const char *data_folder)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);

  for (TaRecentKind kind = 0; kind < TA_N_RECENT_KINDS; kind++)
    if (kind == TA_RECENT_EXPERIMENT || kind == TA_RECENT_TREE || kind == TA_RECENT_ANSWERS)
      list_folder (entries, data_folder, kind, NULL);
    else
      for (const TaGame *const *game = ta_games; *game != NULL; game++)
        list_folder (entries, data_folder, kind, *game);
  g_ptr_array_sort (entries, newest_first);
  return entries;
}

static void
remove_oldest (const char *data_folder, TaRecentLabel label)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (free_entry);

  list_folder (entries, data_folder, label.kind, label.game);
  g_ptr_array_sort (entries, newest_first);
  for (guint i = kinds[label.kind].most; i < entries->len; i++)
    g_unlink (((TaRecentEntry *) g_ptr_array_index (entries, i))->path);
}

char *
ta_recent_make_path (const char *data_folder, TaRecentLabel label, GBytes *bytes)
{
  g_autofree char *folder = name_folder (data_folder, label.kind, label.game);
  g_autofree char *id = bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes)
                                      : g_uuid_string_random ();
  g_autofree char *title = g_utf8_substring (
      label.title, 0, MIN (g_utf8_strlen (label.title, -1), MOST_TITLE_CHARACTERS));
  /* A school's drive may refuse names with characters such as ? and : in them. */
  g_autofree char *escaped = g_uri_escape_string (title, " ,()", TRUE);

  remove_oldest (data_folder, label);
  return g_strdup_printf ("%s/%.*s %s%s%s", folder, ID_LENGTH, id, escaped,
                          g_str_equal (title, label.title) ? "" : "…", kinds[label.kind].suffix);
}

/* Finds the entries of a ranking. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/dormant.h"
#include "lab/player-file.h"
#include "lab/ranking.h"
#include "scripts/messages.h"
#include "scripts/source.h"
#include "util/disk.h"
#include "util/error.h"
#include "util/sandbox.h"
#include "util/text.h"

#define DEEPEST_FOLDER 4

static void
free_entry (gpointer data)
{
  TaRankedEntry *entry = data;

  g_free (entry->file);
  g_free (entry->name);
  g_clear_object (&entry->player);
  g_free (entry->error);
  g_free (entry);
}

static TaPlayer *
read_player (const TaGame *game, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (JsonObject) no_settings = json_object_new ();
  g_autofree char *file_name = g_filename_display_basename (path);
  g_autofree char *source = NULL;
  g_autofree char *name = NULL;

  /* Reading a pipe would never end. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return ta_fail_null (error, _ ("This is not a script or a preset"));
  bytes = ta_load_file (path, error);
  if (bytes == NULL)
    return NULL;
  if (!ta_script_is_file (path))
    return ta_player_from_bytes (bytes, &game, error);
  source = ta_text_decode (bytes, error);
  if (source == NULL)
    return NULL;
  name = ta_script_read_name (source);
  return ta_dormant_player_new (name != NULL ? name : file_name, source, no_settings, error);
}

static void
add_entry (GPtrArray *entries, const TaGame *game, const char *path, const char *shown)
{
  TaRankedEntry *entry = g_new0 (TaRankedEntry, 1);
  g_autoptr (GError) error = NULL;
  g_autofree char *file_name = g_filename_display_basename (path);

  entry->file = ta_message_make_line (shown != NULL ? shown : file_name, 400);
  entry->player = read_player (game, path, &error);
  entry->name =
      ta_message_make_line (entry->player != NULL ? entry->player->name : file_name, TA_MAX_NAME);
  entry->error = error != NULL ? g_strdup (error->message) : NULL;
  g_ptr_array_add (entries, entry);
}

static gboolean
may_be_player (const char *name)
{
  return ta_script_is_file (name) || g_str_has_suffix (name, ".json") ||
         g_str_has_suffix (name, ".thinkaloud-preset");
}

/* `shown` is the path from the folder that was named. */
static void
add_folder (GPtrArray *entries, const TaGame *game, const char *path, const char *shown, int depth)
{
  g_autoptr (GDir) folder = depth < DEEPEST_FOLDER ? g_dir_open (path, 0, NULL) : NULL;
  const char *name;

  if (folder == NULL)
    add_entry (entries, game, path, *shown != '\0' ? shown : NULL);
  while (folder != NULL && entries->len <= TA_MAX_RANKED &&
         (name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *inner_path = g_build_filename (path, name, NULL);
    g_autofree char *readable = g_filename_display_name (name);
    g_autofree char *inner_shown = g_build_filename (shown, readable, NULL);

    if (*name == '.')
      continue;
    if (g_file_test (inner_path, G_FILE_TEST_IS_DIR))
      add_folder (entries, game, inner_path, inner_shown, depth + 1);
    else if (may_be_player (name))
      add_entry (entries, game, inner_path, inner_shown);
  }
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(TaRankedEntry *const *) a)->file, (*(TaRankedEntry *const *) b)->file);
}

/* With `in_full`, each entry's file is shown from the path that was named on. */
static GPtrArray *
collect (const TaGame *game, const char *const *paths, gboolean in_full, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (free_entry);

  for (; *paths != NULL; paths++) {
    g_autofree char *shown = in_full ? g_filename_display_name (*paths) : NULL;
    GStatBuf status;

    if (g_stat (*paths, &status) != 0) {
      const char *cause = g_strerror (errno);
      g_autofree char *name = ta_message_make_line (*paths, 200);

      if (ta_sandbox_check_visible (*paths, error))
        ta_fail (error, "%s: %s", name, cause);
      return NULL;
    }
    if (S_ISDIR (status.st_mode))
      add_folder (entries, game, *paths, in_full ? shown : "", 0);
    else
      add_entry (entries, game, *paths, shown);
  }
  g_ptr_array_sort (entries, compare_files);
  if (entries->len > TA_MAX_RANKED)
    ta_fail (error, _ ("There are more than %d files. Put the hand-ins in a folder of their own"),
             TA_MAX_RANKED);
  else if (entries->len == 0)
    ta_fail (error, _ ("No script or preset was found"));
  else
    return g_steal_pointer (&entries);
  return NULL;
}

/* A class often hands in files of one name, each in a folder of its own. */
GPtrArray *
ta_ranking_collect (const TaGame *game, const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) entries = collect (game, paths, FALSE, error);

  for (guint i = 1; entries != NULL && i < entries->len; i++)
    if (compare_files (&entries->pdata[i - 1], &entries->pdata[i]) == 0)
      return collect (game, paths, TRUE, error);
  return g_steal_pointer (&entries);
}

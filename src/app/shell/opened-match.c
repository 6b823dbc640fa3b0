#include "app/shell/opened-match.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/play/game-page.h"
#include "app/shell/loading-page.h"
#include "app/store/preferences.h"
#include "app/widgets/object.h"
#include "app/widgets/toast.h"
#include "core/match-file.h"
#include "games/games.h"
#include "util/priority.h"

#define CONTEXT_KEY "ta-opened-context"
#define LOAD_KEY "ta-load"
#define OLD_ENTRY_KEY "ta-old-entry"

/* A long match on its way from a file to the place of a loading page. */
typedef struct {
  char *path;
  char *title;
  gboolean is_entry; /* Of Recent Work. */
  TaMatch *match;
} Load;

static void
on_map (GtkWidget *page, TaGameContext *context)
{
  g_settings_set_string (ta_preferences_batched (), "page", TA_OPENED_PAGE);
  ta_save_file_touch (
      ta_game_context_get_file (context)); /* The newest entry is the one that resumes. */
}

static void
on_parent_changed (GtkWidget *page, GParamSpec *unused, GtkWidget *window)
{
  if (gtk_widget_get_parent (page) == NULL && gtk_widget_get_mapped (window))
    ta_toast (ta_navigator_get_page (window), _ ("Kept under Recent Work, in the main menu"));
}

/* Only once: another instance may go on saving its own game there. */
static void
remove_old_entry (GObject *file)
{
  g_autofree char *path = g_object_steal_data (file, OLD_ENTRY_KEY);

  if (path != NULL)
    g_unlink (path);
}

/* Takes the match. It moves to a new file, which no other instance of the app can be writing, and
 * its `old_entry` goes once that is saved. With a loading page, it is too long to save at once. */
static void
show (GtkWidget *window, GtkWidget *loading_page, TaMatch *match, const char *title,
      const char *old_entry)
{
  TaGameContext *context = ta_game_context_new_beside (
      ta_navigator_get_context (window, ta_match_get_game (match)), match);
  TaSession *session = ta_game_context_get_session (context);
  TaSaveFile *file;
  GtkWidget *page;

  ta_game_context_save_in_recent (context, title);
  file = ta_game_context_get_file (context);
  page = ta_game_page_new_aside (context, ta_game_context_get_title (context));
  g_object_set_data (G_OBJECT (page), CONTEXT_KEY, context);
  g_signal_connect (page, "map", G_CALLBACK (on_map), context);
  g_object_set_data_full (G_OBJECT (file), OLD_ENTRY_KEY, g_strdup (old_entry), g_free);
  g_signal_connect (file, "saved", G_CALLBACK (remove_old_entry), NULL);
  if (loading_page != NULL)
    ta_navigator_replace (loading_page, page);
  else
    ta_navigator_push (window, page, _ ("Back to the Game"));
  g_signal_connect_object (page, "notify::parent", G_CALLBACK (on_parent_changed), window, 0);
  /* What was asked for stays on the board until someone moves on from it. */
  if (ta_session_get_player (session, ta_match_get_turn (match)) != NULL)
    ta_session_set_running (session, FALSE);
  ta_save_file_touch (file);
  if (loading_page == NULL)
    ta_save_file_flush (file);
}

static void
free_load (gpointer data)
{
  Load *load = data;

  g_free (load->path);
  g_free (load->title);
  g_clear_pointer (&load->match, ta_match_free);
  g_free (load);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (FILE) file = ta_open_stream (path, &error);
  TaMatch *match = file != NULL ? ta_match_read (file, ta_games, cancellable, &error) : NULL;

  if (match == NULL) {
    g_task_return_error (task, error);
    return;
  }
  /* The match's context would do this too, but on the main thread. */
  for (const TaAgent *const *agent = ta_match_get_game (match)->agents; *agent != NULL; agent++)
    if ((*agent)->knowledge != NULL && ta_match_get_length (match) > 0)
      ta_match_let_watch (match, *agent);
  g_task_return_pointer (task, match, (GDestroyNotify) ta_match_free);
}

/* The game in progress is compared with the opened one, and may be long too. */
static void
show_when_prepared (GtkWidget *page)
{
  Load *load = g_object_get_data (G_OBJECT (page), LOAD_KEY);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (page));
  TaGameContext *other;

  if (window == NULL)
    return;
  other = ta_navigator_get_context (window, ta_match_get_game (load->match));
  if (ta_game_context_prepare (other))
    show (window, page, g_steal_pointer (&load->match), load->title,
          load->is_entry ? load->path : NULL);
  else
    ta_connect (other, "resumed", show_when_prepared, page);
}

static void
on_loaded (GObject *unused, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  TaMatch *match = g_task_propagate_pointer (G_TASK (result), &error);

  /* If it was cancelled, the page is gone. */
  if (match != NULL) {
    ((Load *) g_object_get_data (page, LOAD_KEY))->match = match;
    show_when_prepared (page);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    ta_loading_page_fail (page, error);
  }
}

static gboolean
is_long_match (const char *path)
{
  g_autoptr (FILE) file = NULL;
  GStatBuf status;

  if (g_stat (path, &status) == 0 && status.st_size > TA_MOST_QUICK_BYTES)
    file = ta_open_stream (path, NULL);
  return file != NULL && ta_match_recognise (file);
}

/* `name` is for the loading page, and `title` is as for ta_navigator_open_match (). */
static void
start_loading (GtkWidget *window, const char *path, const char *name, const char *title,
               gboolean is_entry)
{
  GtkWidget *page = ta_loading_page_new (name);
  Load load = { g_strdup (path), g_strdup (title), is_entry };
  g_autoptr (GTask) task =
      g_task_new (NULL, ta_loading_page_get_cancellable (TA_LOADING_PAGE (page)), on_loaded, page);

  g_object_set_data_full (G_OBJECT (page), LOAD_KEY, g_memdup2 (&load, sizeof load), free_load);
  ta_navigator_push (window, page, _ ("Back to the Game"));
  g_task_set_task_data (task, g_strdup (path), g_free);
  ta_task_run_in_own_thread (task, read_in_thread);
}

gboolean
ta_opened_match_load_if_long (GtkWidget *window, const char *path, const char *title)
{
  if (!is_long_match (path))
    return FALSE;
  start_loading (window, path, title, title, FALSE);
  return TRUE;
}

static TaMatch *
read_entry (const TaRecentEntry *entry, GError **error)
{
  g_autoptr (FILE) file = ta_open_stream (entry->path, error);

  return file != NULL ? ta_match_read (file, ta_games, NULL, error) : NULL;
}

static const char *
get_own_title (const TaRecentEntry *entry)
{
  return entry->kind == TA_RECENT_OPENED ? entry->title : NULL;
}

gboolean
ta_opened_match_resume (GtkWidget *window, const TaRecentEntry *entry, GError **error)
{
  TaMatch *match;

  if (is_long_match (entry->path)) {
    start_loading (window, entry->path, entry->title, get_own_title (entry), TRUE);
    /* A quit before it is on show should come back to it too. */
    if (entry->kind == TA_RECENT_OPENED)
      g_settings_set_string (ta_preferences_batched (), "page", TA_OPENED_PAGE);
    return TRUE;
  }
  match = read_entry (entry, error);
  if (match != NULL)
    show (window, NULL, match, get_own_title (entry), entry->path);
  return match != NULL;
}

void
ta_opened_match_resume_last (GtkWidget *window)
{
  g_autoptr (GPtrArray) entries = ta_storage_list_recent ();

  for (guint i = 0; i < entries->len; i++)
    if (((TaRecentEntry *) g_ptr_array_index (entries, i))->kind == TA_RECENT_OPENED) {
      ta_opened_match_resume (window, g_ptr_array_index (entries, i), NULL);
      return;
    }
}

static gboolean
continues (const TaMatch *match, const TaMatch *dealt)
{
  return ta_match_get_game (match) == ta_match_get_game (dealt) &&
         ta_match_get_seed (match) == ta_match_get_seed (dealt) &&
         ta_settings_equal (ta_match_get_rules (match), ta_match_get_rules (dealt)) &&
         !ta_match_has_own_start (match) && !ta_match_is_over (match);
}

static gboolean
resume_deal (GtkWidget *window, const TaMatch *dealt)
{
  TaGameContext *shown = g_object_get_data (G_OBJECT (ta_navigator_get_page (window)), CONTEXT_KEY);
  g_autoptr (GPtrArray) entries = ta_storage_list_recent ();
  g_autofree char *title = ta_name_match_start (dealt);

  if (shown != NULL &&
      continues (ta_session_get_match (ta_game_context_get_session (shown)), dealt))
    return TRUE;
  for (guint i = 0; i < entries->len; i++) {
    const TaRecentEntry *entry = g_ptr_array_index (entries, i);
    g_autoptr (TaMatch) match = g_str_equal (entry->title, title) ? read_entry (entry, NULL) : NULL;

    if (match != NULL && continues (match, dealt)) {
      show (window, NULL, g_steal_pointer (&match), get_own_title (entry), entry->path);
      return TRUE;
    }
  }
  return FALSE;
}

void
ta_opened_match_show (GtkWidget *window, TaMatch *match, const char *title)
{
  if (title == NULL && !ta_match_has_own_start (match) && resume_deal (window, match))
    ta_match_free (match);
  else
    show (window, NULL, match, title, NULL);
}

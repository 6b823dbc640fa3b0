#include "app/shell/opened-match.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/play/game-page.h"
#include "app/store/preferences.h"
#include "app/widgets/toast.h"
#include "core/match-file.h"
#include "games/games.h"

#define CONTEXT_KEY "ta-opened-context"

static void
on_map (GtkWidget *page, TaGameContext *context)
{
  g_settings_set_string (ta_preferences (), "page", TA_OPENED_PAGE);
  ta_save_file_touch (
      ta_game_context_get_file (context)); /* The newest entry is the one that resumes. */
}

static void
on_parent_changed (GtkWidget *page, GParamSpec *unused, GtkWidget *window)
{
  if (gtk_widget_get_parent (page) == NULL && gtk_widget_get_mapped (window))
    ta_toast (ta_navigator_get_page (window), _ ("Kept under Recent Work, in the main menu"));
}

/* Takes the match. Returns whether it could be saved. */
static gboolean
show (GtkWidget *window, TaMatch *match, const char *title)
{
  TaGameContext *context = ta_game_context_new_beside (
      ta_navigator_get_context (window, ta_match_get_game (match)), match);
  TaSession *session = ta_game_context_get_session (context);
  GtkWidget *page;

  ta_game_context_save_in_recent (context, title);
  page = ta_game_page_new_aside (context, ta_game_context_get_title (context));
  g_object_set_data (G_OBJECT (page), CONTEXT_KEY, context);
  g_signal_connect (page, "map", G_CALLBACK (on_map), context);
  ta_navigator_push (window, page, _ ("Back to the Game"));
  g_signal_connect_object (page, "notify::parent", G_CALLBACK (on_parent_changed), window, 0);
  /* What was asked for stays on the board until someone moves on from it. */
  if (ta_session_get_player (session, ta_match_get_turn (match)) != NULL)
    ta_session_set_running (session, FALSE);
  ta_save_file_touch (ta_game_context_get_file (context));
  ta_save_file_flush (ta_game_context_get_file (context));
  return ta_save_file_is_saved (ta_game_context_get_file (context));
}

static TaMatch *
read_entry (const TaRecentEntry *entry, GError **error)
{
  g_autoptr (GBytes) bytes = ta_load_file (entry->path, error);

  return bytes != NULL ? ta_match_from_bytes (bytes, ta_games, error) : NULL;
}

/* Takes the match. It moves to a new file, which no other instance of the app can be writing. */
static void
show_entry (GtkWidget *window, const TaRecentEntry *entry, TaMatch *match)
{
  if (show (window, match, entry->kind == TA_RECENT_OPENED ? entry->title : NULL))
    g_unlink (entry->path);
}

gboolean
ta_opened_match_resume (GtkWidget *window, const TaRecentEntry *entry, GError **error)
{
  TaMatch *match = read_entry (entry, error);

  if (match != NULL)
    show_entry (window, entry, match);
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
      show_entry (window, entry, g_steal_pointer (&match));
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
    show (window, match, title);
}

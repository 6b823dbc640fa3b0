#include "app/shell/opened-match.h"

#include <glib/gi18n.h>

#include "app/play/game-page.h"
#include "app/widgets/toast.h"
#include "util/text.h"

static char *
name_start (const TaMatch *match)
{
  const char *game = _ (ta_match_get_game (match)->title);
  g_autofree char *seed = ta_print_seed (ta_match_get_seed (match));

  /* Translators: the first %s is a game, such as Memory */
  return ta_match_has_own_start (match) ? g_strdup_printf (_ ("%s: Your Position"), game)
                                        : g_strdup_printf (_ ("%s: Seed %s"), game, seed);
}

typedef struct {
  GtkWidget *window;
  TaShelf *shelf;
  char *title;
} Opened;

static void
clear_opened (gpointer data)
{
  g_object_unref (((Opened *) data)->shelf);
  g_free (((Opened *) data)->title);
}

static void
release_opened (gpointer opened)
{
  g_rc_box_release_full (opened, clear_opened);
}

static void show (gpointer data);

/* No other way leads back to such a page, and setting it up may have been work. */
static void
on_parent_changed (GtkWidget *page, GParamSpec *unused, Opened *opened)
{
  if (gtk_widget_get_parent (page) == NULL && gtk_widget_get_mapped (opened->window))
    ta_toast_with_undo (ta_navigator_get_page (opened->window), _ ("Match closed"), show,
                        g_rc_box_acquire (opened), release_opened);
}

static void
show (gpointer data)
{
  Opened *opened = data;
  TaSession *session = ta_shelf_get_session (opened->shelf);
  GtkWidget *page = ta_game_page_new_aside (g_object_ref (opened->shelf), opened->title);

  g_object_set_data_full (G_OBJECT (page), "ta-opened", g_rc_box_acquire (opened), release_opened);
  ta_navigator_push (opened->window, page, _ ("Back to the Game"));
  g_signal_connect (page, "notify::parent", G_CALLBACK (on_parent_changed), opened);
  /* What was asked for stays on the board until someone moves on from it. */
  if (ta_session_get_player (session, ta_match_get_turn (ta_session_get_match (session))) != NULL)
    ta_session_set_running (session, FALSE);
}

void
ta_opened_match_show (GtkWidget *window, TaMatch *match, const char *title)
{
  Opened *opened = g_rc_box_new (Opened);

  opened->window = window;
  opened->title = title != NULL ? g_strdup (title) : name_start (match);
  opened->shelf =
      ta_shelf_new_beside (ta_navigator_get_shelf (window, ta_match_get_game (match)), match);
  show (opened);
  release_opened (opened);
}

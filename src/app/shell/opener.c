#include "app/shell/opener.h"

#include <glib/gi18n.h>

#include "app/lab/lab-page.h"
#include "app/lessons/lesson-page.h"
#include "app/play/game-page.h"
#include "app/shell/window.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "core/match-file.h"
#include "games/games.h"
#include "lab/experiment-file.h"
#include "lessons/lesson-file.h"
#include "util/save-file.h"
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

static void
reopen (gpointer window)
{
  gtk_widget_activate_action (window, "win.open", "s", "opened");
}

/* No other way leads back to such a page, and setting it up may have been work. */
static void
on_hidden (GtkWidget *page, const TaGame *game)
{
  const char *next = gtk_widget_get_root (page) != NULL ? ta_window_get_page_name (page) : NULL;

  if (g_strcmp0 (next, game->id) == 0 || g_strcmp0 (next, "home") == 0)
    ta_toast_with_undo (page, _ ("Match closed"), reopen, gtk_widget_get_root (page), NULL);
}

void
ta_open_match (GtkWidget *widget, TaMatch *match, const char *title)
{
  const TaGame *game = ta_match_get_game (match);
  TaShelf *shelf = ta_shelf_new_beside (ta_window_get_shelf (widget, game), match);
  TaSession *session = ta_shelf_get_session (shelf);
  g_autofree char *name = title != NULL ? g_strdup (title) : name_start (match);
  GtkWidget *page = ta_game_page_new_aside (shelf, name, game->id, _ ("Back to Your Game"));

  ta_window_show (widget, "opened", page);
  g_signal_connect (page, "hide", G_CALLBACK (on_hidden), (gpointer) game);
  /* What was asked for stays on the board until someone moves on from it. */
  if (ta_session_get_player (session, ta_match_get_turn (match)) != NULL)
    ta_session_set_running (session, FALSE);
}

/* A reader changes nothing if it fails. */
typedef gboolean (*Reader) (GtkWidget *window, GBytes *bytes, const char *name, GError **error);

static gboolean
read_match (GtkWidget *window, GBytes *bytes, const char *name, GError **error)
{
  TaMatch *match = ta_match_from_bytes (bytes, ta_games, error);

  if (match != NULL)
    ta_open_match (window, match, name);
  return match != NULL;
}

static gboolean
read_experiment (GtkWidget *window, GBytes *bytes, const char *name, GError **error)
{
  TaExperiment *experiment = ta_experiment_from_bytes (bytes, error);

  if (experiment == NULL)
    return FALSE;
  gtk_widget_activate_action (window, "win.open", "s", "lab");
  ta_lab_page_take (TA_LAB_PAGE (ta_window_get_page (window)), experiment);
  return TRUE;
}

static gboolean
read_lesson (GtkWidget *window, GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, error);

  if (lesson != NULL)
    ta_lesson_page_open (window, lesson);
  return lesson != NULL;
}

/* Not by parsing, so that a damaged file still reaches the reader that can say what is wrong. */
static gboolean
mentions (GBytes *bytes, const char *text)
{
  g_autofree char *contents = ta_text_decode (bytes, NULL);

  return contents != NULL && strstr (contents, text) != NULL;
}

static Reader
find_reader (GBytes *bytes, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (ta_lesson_recognise (bytes))
    return read_lesson;
  if (mentions (bytes, "\"thinkaloud-experiment\""))
    return read_experiment;
  if (mentions (bytes, "\"thinkaloud-match\""))
    return read_match;
  return strstr (lower, ".lesson") != NULL || mentions (bytes, "Lesson-Format") ? read_lesson
                                                                                : read_match;
}

gboolean
ta_open_document_full (GtkWidget *widget, const char *path, GError **cause)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ta_load_file (path, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;

  if (bytes != NULL && find_reader (bytes, name) (window, bytes, name, &error))
    return TRUE;
  heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);
  /* Translators: %s is a sentence with the cause */
  body = g_strdup_printf (_ ("%s. Nothing was changed."), error->message);
  ta_present_message (window, heading, body);
  g_propagate_error (cause, g_steal_pointer (&error));
  return FALSE;
}

gboolean
ta_open_document (GtkWidget *widget, const char *path)
{
  return ta_open_document_full (widget, path, NULL);
}

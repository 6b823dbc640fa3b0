#include "app/shell/opener.h"

#include <glib/gi18n.h>

#include "app/lab/lab-page.h"
#include "app/lab/ranking-page.h"
#include "app/lessons/class-page.h"
#include "app/lessons/lesson-page.h"
#include "app/shell/afresh-dialog.h"
#include "app/shell/opened-match.h"
#include "app/store/draft.h"
#include "app/widgets/files.h"
#include "app/widgets/navigator.h"
#include "app/widgets/player-editor.h"
#include "app/widgets/present.h"
#include "app/workshop/workshop-page.h"
#include "core/match-file.h"
#include "games/games.h"
#include "lab/experiment-file.h"
#include "lab/player-file.h"
#include "lessons/hand-in.h"
#include "lessons/lesson-file.h"
#include "util/archive.h"
#include "util/error.h"
#include "util/text.h"

/* A reader changes nothing if it fails. */
typedef gboolean (*Reader) (GtkWidget *window, GBytes *bytes, const char *path, GError **error);

static gboolean
read_match (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  TaMatch *match = ta_match_from_bytes (bytes, ta_games, error);

  if (match != NULL)
    ta_navigator_open_match (window, match, name);
  return match != NULL;
}

static gboolean
read_experiment (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  TaExperiment *experiment = ta_experiment_from_bytes (bytes, error);

  if (experiment == NULL)
    return FALSE;
  experiment->trust = TA_TRUST_UNCHECKED;
  ta_navigator_open_experiment (window, experiment);
  return TRUE;
}

static gboolean
read_preset (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  const TaGame *game = NULL;
  g_autoptr (TaPlayer) player = ta_player_from_bytes (bytes, &game, error);
  g_autoptr (TaExperiment) alone = NULL;

  if (player == NULL)
    return FALSE;
  /* It could be no contestant. */
  if (!ta_agent_can_sit (player->agent, game, 0)) {
    ta_keep_player (window, game, player);
    return TRUE;
  }
  alone = ta_experiment_new (game);
  ta_experiment_set_entry (alone, 0, player);
  gtk_widget_activate_action (window, "win.open", "s", "lab");
  return ta_lab_page_add_contestant (TA_LAB_PAGE (ta_navigator_get_page (window)), alone, error);
}

static gboolean
read_lesson (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (TaLesson) lesson = ta_lesson_from_bytes (bytes, error);

  if (lesson != NULL)
    ta_lesson_page_open (window, lesson);
  if (lesson != NULL && ta_lesson_find_doubt (lesson) != NULL)
    ta_present_message (window, _ ("A Tree Could Be Read in Two Ways"),
                        ta_lesson_find_doubt (lesson));
  return lesson != NULL;
}

static gboolean
read_hand_in (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (TaHandIn) hand_in = ta_hand_in_from_bytes (bytes, error);

  return hand_in != NULL && ta_class_page_open (window, path, error);
}

static gboolean
read_script (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  g_autofree char *text = ta_read_script_file (path, error);

  if (text == NULL)
    return FALSE;
  gtk_widget_activate_action (window, "win.open", "s", "workshop");
  ta_workshop_page_import (TA_WORKSHOP_PAGE (ta_navigator_get_page (window)), NULL, text);
  return TRUE;
}

/* A folder has hand-ins to collect, or else players to rank. */
static gboolean
read_folder (GtkWidget *window, const char *path, GError **error)
{
  if (!ta_class_page_open (window, path, error) &&
      !ta_ranking_page_open (window, ta_games[0], path, NULL))
    return FALSE;
  g_clear_error (error);
  return TRUE;
}

/* These two would replace what the person has trained, which a stray drop must not do. */
static gboolean
refuse_network (GtkWidget *window, GBytes *bytes, const char *name, GError **error)
{
  return ta_fail (error, _ ("This is a trained network. Open it in the Lab, on the Learning page"));
}

static gboolean
refuse_knowledge (GtkWidget *window, GBytes *bytes, const char *name, GError **error)
{
  return ta_fail (error, _ ("This is what an agent has learned. Import it in that agent’s game, on "
                            "the Notebook or Updates page"));
}

static gboolean
read_archive (GtkWidget *window, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (JsonObject) archive = ta_archive_from_bytes (bytes, error);

  if (archive != NULL)
    ta_afresh_dialog_present_for (window, path);
  return archive != NULL;
}

typedef struct {
  const char *format; /* The file's own "format", and the end of its MIME type. */
  const char *extension;
  const char *title; /* Of its filter in a chooser. NULL for a kind that is only recognised. */
  Reader read;
} FileKind;

/* Every kind of file that the window knows. One with a title also has its type in data/, in the
 * MIME file and the desktop file. */
static const FileKind kinds[] = {
  { "thinkaloud-match", "thinkaloud-match", N_ ("Matches"), read_match },
  { "thinkaloud-lesson", "lesson", N_ ("Lessons"), read_lesson },
  { "thinkaloud-experiment", "thinkaloud-experiment", N_ ("Experiments"), read_experiment },
  { "thinkaloud-preset", "thinkaloud-preset", N_ ("Presets"), read_preset },
  { "thinkaloud-hand-in", "thinkaloud-hand-in", N_ ("Hand-Ins"), read_hand_in },
  { "thinkaloud-archive", "thinkaloud-archive", N_ ("Work Set Aside"), read_archive },
  { "thinkaloud-weights", "weights", NULL, refuse_network },
  { "thinkaloud-knowledge", "thinkaloud-knowledge", NULL, refuse_knowledge },
};

/* The format that the text names first, since one file can hold another. It is not parsed, so that
 * a damaged file still reaches the reader that can say what is wrong. */
static Reader
find_by_format (const char *text)
{
  const char *first = NULL;
  Reader read = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *quoted = g_strdup_printf ("\"%s\"", kinds[i].format);
    const char *found = strstr (text, quoted);

    if (found != NULL && (first == NULL || found < first)) {
      first = found;
      read = kinds[i].read;
    }
  }
  return read == NULL && strstr (text, "Lesson-Format") != NULL ? read_lesson : read;
}

/* Anywhere in the name, since Notepad adds .txt to what is typed. */
static Reader
find_by_extension (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *extension = g_strconcat (".", kinds[i].extension, NULL);

    if (strstr (lower, extension) != NULL)
      return kinds[i].read;
  }
  return read_match;
}

static Reader
find_reader (GBytes *bytes, const char *name)
{
  g_autofree char *text = ta_text_decode (bytes, NULL);
  Reader read = text != NULL ? find_by_format (text) : NULL;

  if (ta_lesson_recognise (bytes))
    return read_lesson;
  if (g_regex_match_simple ("\\.py(\\.txt)?$", name, G_REGEX_CASELESS, 0))
    return read_script;
  return read != NULL ? read : find_by_extension (name);
}

static gboolean
open_at_once (GtkWidget *window, const char *path, const char *name, GError **cause)
{
  g_autoptr (GError) error = NULL;
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autoptr (GBytes) bytes = is_folder ? NULL : ta_load_file (path, &error);
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;

  if (is_folder ? read_folder (window, path, &error)
                : bytes != NULL && find_reader (bytes, name) (window, bytes, path, &error))
    return TRUE;
  heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);
  /* Translators: %s is a sentence with the cause */
  body = g_strdup_printf (_ ("%s. Nothing was changed."), error->message);
  ta_present_message (window, heading, body);
  g_propagate_error (cause, g_steal_pointer (&error));
  return FALSE;
}

gboolean
ta_open_document (GtkWidget *widget, const char *path, GError **cause)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *name = g_filename_display_basename (path);

  return ta_opened_match_load_if_long (window, path, name) ||
         open_at_once (window, path, name, cause);
}

static gboolean
open_path (GtkWidget *widget, const char *path)
{
  return ta_open_document (widget, path, NULL);
}

/* With the .json that the command line writes, and that every such file once had. */
static GtkFileFilter *
new_filter (const char *title, const FileKind *first, guint count)
{
  GtkFileFilter *filter = ta_file_filter_new (title, first->extension);

  for (guint i = 1; i < count; i++)
    if (first[i].title != NULL)
      gtk_file_filter_add_suffix (filter, first[i].extension);
  if (count > 1)
    gtk_file_filter_add_suffix (filter, "py");
  if (count > 1 || first->read != read_lesson)
    gtk_file_filter_add_suffix (filter, "json");
  return filter;
}

void
ta_choose_document (GtkWidget *widget, const char *title, const char *format)
{
  GList *filters =
      g_list_append (NULL, new_filter (_ ("Think Aloud Files"), kinds, G_N_ELEMENTS (kinds)));

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].title != NULL)
      filters = g_list_insert (filters, new_filter (_ (kinds[i].title), &kinds[i], 1),
                               g_strcmp0 (format, kinds[i].format) == 0 ? 0 : -1);
  ta_choose_file (widget, title, filters, open_path);
}

static gboolean
on_drop (GtkWidget *window, const GValue *value)
{
  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    if (!ta_open_local_file (window, item->data, open_path))
      break; /* Or a folder of strange files would bring a pile of dialogs. */
  return TRUE;
}

void
ta_open_dropped_files (GtkWidget *window)
{
  GtkEventController *target =
      GTK_EVENT_CONTROLLER (gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  /* Before a text field, which would take the file's name. */
  gtk_event_controller_set_propagation_phase (target, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (window, target);
}

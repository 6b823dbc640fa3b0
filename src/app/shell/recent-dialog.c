#include "app/shell/recent-dialog.h"

#include <glib/gi18n.h>

#include "app/lab/lab-page.h"
#include "app/shell/opened-match.h"
#include "app/store/lesson-record.h"
#include "app/store/own-settings.h"
#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/player-editor.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "app/workshop/workshop-page.h"
#include "core/knowledge-file.h"
#include "lab/experiment-file.h"
#include "lab/player-file.h"
#include "util/text.h"

#define TALLEST 640

typedef gboolean (*Restorer) (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error);

static GtkWidget *
open_page (GtkWidget *window, const char *name)
{
  gtk_widget_activate_action (window, "win.open", "s", name);
  return ta_navigator_get_page (window);
}

static gboolean
restore_experiment (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  TaExperiment *experiment = ta_experiment_from_bytes (bytes, error);

  if (experiment != NULL)
    ta_navigator_open_experiment (window, experiment);
  return experiment != NULL;
}

static gboolean
restore_network (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  return ta_lab_page_open_network (TA_LAB_PAGE (open_page (window, "lab")), game, bytes, error);
}

static gboolean
restore_knowledge (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  TaGameContext *context = ta_navigator_get_context (window, game);
  const TaMatch *match = ta_session_get_match (ta_game_context_get_session (context));
  const TaAgent *agent = ta_knowledge_find_owner (bytes, game, error);
  g_autoptr (GBytes) knowledge = NULL;

  if (agent == NULL)
    return FALSE;
  knowledge = ta_knowledge_from_bytes (bytes, game, agent, &ta_match_now (match)->position, error);
  if (knowledge == NULL)
    return FALSE;
  ta_game_context_keep_knowledge (context, agent, ta_match_get_knowledge (match, agent, 0));
  ta_game_context_replace_knowledge (context, agent, knowledge);
  ta_toast (open_page (window, game->id), _ ("What it had learned is back"));
  return TRUE;
}

static gboolean
restore_player (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  g_autoptr (TaPlayer) player = ta_player_from_bytes (bytes, &game, error);

  if (player != NULL)
    ta_keep_player (open_page (window, game->id), game, player);
  return player != NULL;
}

static gboolean
restore_tree (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  ta_keep_playground_tree ();
  g_settings_set_string (ta_preferences_batched (), "playground-tree", text);
  open_page (window, "playground");
  return TRUE;
}

static gboolean
restore_answers (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  if (!ta_lesson_record_restore (bytes, error))
    return FALSE;
  ta_toast (open_page (window, "lessons"), _ ("Your answers are back"));
  return TRUE;
}

static gboolean
restore_script (GtkWidget *window, const TaGame *game, GBytes *bytes, GError **error)
{
  g_autofree char *text = ta_text_decode (bytes, error);

  if (text != NULL)
    ta_workshop_page_import (TA_WORKSHOP_PAGE (open_page (window, "workshop")), game, text);
  return text != NULL;
}

/* A match has no restorer, since it is resumed from its entry. */
static const struct {
  const char *name;
  Restorer restore;
} kinds[TA_N_RECENT_KINDS] = {
  [TA_RECENT_GAME] = { N_ ("Earlier game") },
  [TA_RECENT_OPENED] = { N_ ("Opened match") },
  [TA_RECENT_EXPERIMENT] = { N_ ("Experiment"), restore_experiment },
  [TA_RECENT_NETWORK] = { N_ ("Network"), restore_network },
  [TA_RECENT_KNOWLEDGE] = { N_ ("What it had learned"), restore_knowledge },
  [TA_RECENT_SETTINGS] = { N_ ("Player"), restore_player },
  [TA_RECENT_TREE] = { N_ ("Playground tree"), restore_tree },
  [TA_RECENT_ANSWERS] = { N_ ("Answers to a lesson"), restore_answers },
  [TA_RECENT_SCRIPT] = { N_ ("Script"), restore_script },
};

static gboolean
restore (GtkWidget *window, const TaRecentEntry *entry, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (kinds[entry->kind].restore == NULL)
    return ta_opened_match_resume (window, entry, error);
  bytes = ta_load_file (entry->path, error);
  return bytes != NULL && kinds[entry->kind].restore (window, entry->game, bytes, error);
}

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row, GtkWidget *window)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_ref (g_object_get_data (G_OBJECT (list), "entries"));
  const TaRecentEntry *entry = g_ptr_array_index (entries, gtk_list_box_row_get_index (row));
  g_autoptr (GError) error = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;

  ta_close_dialog (GTK_WIDGET (list));
  if (restore (window, entry, &error))
    return;
  heading = g_strdup_printf (_ ("Could Not Open “%s”"), entry->title);
  body = g_strdup_printf (_ ("%s. Nothing was changed."), error->message);
  ta_present_message (window, heading, body);
}

static char *
tell_time (gint64 microseconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);

  if (then == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (then) == g_date_time_get_year (now) &&
      g_date_time_get_day_of_year (then) == g_date_time_get_day_of_year (now))
    /* Translators: a time, as for strftime. xgettext:no-c-format */
    return g_date_time_format (then, _ ("Today at %H:%M"));
  /* Translators: a date and a time, as for strftime. xgettext:no-c-format */
  return g_date_time_format (then, _ ("%-d %B at %H:%M"));
}

static GtkWidget *
new_row (const TaRecentEntry *entry)
{
  g_autofree char *time = tell_time (entry->microseconds);
  g_autofree char *title = g_markup_escape_text (entry->title, -1);
  g_autofree char *subtitle =
      g_markup_printf_escaped ("%s · %s", _ (kinds[entry->kind].name), time);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  return row;
}

void
ta_recent_dialog_present (GtkWidget *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("shell/recent-dialog.ui"));
  GtkWidget *body = GTK_WIDGET (gtk_builder_get_object (builder, "body"));
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (builder, "list"));
  GPtrArray *entries = ta_storage_list_recent ();

  for (guint i = 0; i < entries->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), new_row (g_ptr_array_index (entries, i)));
  g_object_set_data_full (G_OBJECT (list), "entries", entries, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), window);
  gtk_widget_set_visible (list, entries->len > 0);
  g_object_set (gtk_builder_get_object (builder, "empty"), "visible", entries->len == 0, NULL);
  if (entries->len == 0)
    g_object_set (gtk_builder_get_object (builder, "note"), "xalign", 0.5, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
  ta_dialog_present (window, _ ("Recent Work"), body, NULL, ta_dialog_fit (window, body, TALLEST));
  if (entries->len > 0)
    gtk_widget_grab_focus (gtk_widget_get_first_child (list));
}

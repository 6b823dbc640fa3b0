#include "app/board/new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/dialog.h"
#include "app/widgets/present.h"
#include "app/widgets/settings-view.h"

#define DIALOG_HEIGHT 640

/* The dialog's button owns this, and its body keeps the rest alive. */
typedef struct {
  const TaGame *game;
  TaSettingsView *rules;
  void (*apply) (GtkWidget *parent, TaSettings *rules);
  void (*start) (GtkWidget *parent, TaMatch *match);
  guint64 current_seed;
  GtkEditable *seed;
  GtkLabel *note;
} Request;

static Request *
get_request (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "ta-request");
}

static gboolean
has_seed (const Request *request)
{
  const char *typed = gtk_editable_get_text (request->seed);

  return typed[strspn (typed, " ")] != '\0';
}

static gboolean
read_seed (const Request *request, guint64 *seed, GError **error)
{
  *seed = ta_random_seed ();
  return !has_seed (request) || ta_parse_seed (gtk_editable_get_text (request->seed), seed, error);
}

static void
on_seed_changed (GtkWidget *button)
{
  const Request *request = get_request (button);
  g_autofree char *current = ta_print_seed (request->current_seed);
  g_autoptr (GError) error = NULL;
  guint64 seed;
  gboolean valid = read_seed (request, &seed, &error);

  ta_label_take (
      request->note,
      valid ? g_strdup_printf (
                  _ ("Everyone with the same seed and rules is dealt the "
                     "same game, so it counts as “with help”. The current one has seed %s."),
                  current)
            : g_strdup (error->message));
  ta_widget_set_class (request->note, "error", !valid);
  ta_widget_set_class (request->note, "dim-label", valid);
  gtk_widget_set_sensitive (button, valid);
}

static void
on_confirmed (GtkWidget *button, GtkWidget *parent)
{
  Request request = *get_request (button);
  g_autoptr (TaSettings) rules = ta_settings_ref (ta_settings_view_get_settings (request.rules));
  gboolean is_chosen = request.start != NULL && has_seed (&request);
  guint64 seed = 0;
  TaMatch *match;

  if (request.start != NULL && !read_seed (&request, &seed, NULL))
    return;
  ta_close_dialog (button);
  if (request.start == NULL) {
    request.apply (parent, rules);
    return;
  }
  match = ta_match_new (request.game, rules, seed, NULL);
  /* A typed seed counts as help: its deal may be known from the race, the command line or a
   * neighbour's screen. */
  ta_match_add_credit (match, (TaCredit){ .helped = is_chosen });
  request.start (parent, match);
}

static void
add_seed_row (GtkWidget *body, GtkWidget *button)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("board/new-game-dialog.ui"));
  Request *request = get_request (button);

  request->seed = GTK_EDITABLE (gtk_builder_get_object (builder, "row"));
  request->note = GTK_LABEL (gtk_builder_get_object (builder, "note"));
  gtk_box_append (GTK_BOX (body), GTK_WIDGET (gtk_builder_get_object (builder, "box")));
  ta_connect (request->seed, "changed", on_seed_changed, button);
  ta_connect (request->seed, "entry-activated", gtk_widget_activate, button);
  on_seed_changed (button);
}

static void
present (GtkWidget *parent, const char *title, const char *verb, TaSettings *rules, Request request)
{
  const char *help = request.start != NULL ? _ ("The rules of the next game.")
                                           : _ ("The rules of every game in this experiment.");
  GtkWidget *view = ta_settings_view_new_for_rules (request.game, rules, help);
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = ta_dialog_new_button (verb);

  request.rules = TA_SETTINGS_VIEW (view);
  g_object_set_data_full (G_OBJECT (button), "ta-request", g_memdup2 (&request, sizeof request),
                          g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_confirmed), parent, 0);
  if (request.start != NULL)
    add_seed_row (body, button);
  gtk_box_append (GTK_BOX (body), view);
  ta_dialog_present (parent, title, body, button, ta_dialog_fit (parent, body, DIALOG_HEIGHT));
}

void
ta_new_game_dialog_present (GtkWidget *parent, const TaMatch *current,
                            void (*start) (GtkWidget *parent, TaMatch *match))
{
  present (parent, _ ("New Game"), _ ("_Start"), ta_match_get_rules (current),
           (Request){ .game = ta_match_get_game (current),
                      .start = start,
                      .current_seed = ta_match_get_seed (current) });
}

void
ta_rules_dialog_present (GtkWidget *parent, const TaGame *game, TaSettings *rules,
                         void (*apply) (GtkWidget *parent, TaSettings *rules))
{
  present (parent, _ ("Rules"), _ ("_Apply"), rules, (Request){ .game = game, .apply = apply });
}

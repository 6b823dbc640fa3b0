#include "app/lab/contestant-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/player-editor.h"

#define OPPONENT TA_MAX_ENTRIES

/* The editor owns this. */
typedef struct {
  GtkWidget *opener;
  TaOpenExperiment *open_experiment;
  guint place;
} Request;

static void
on_applied (TaPlayerEditor *editor, Request *request)
{
  TaExperiment *draft = ta_open_experiment_draft (request->open_experiment);
  g_autoptr (TaPlayer) player = ta_player_editor_make (editor);

  if (request->place == OPPONENT)
    ta_experiment_set_opponent (draft, player);
  else
    ta_experiment_set_entry (draft, request->place, player);
  ta_open_experiment_edit (request->open_experiment, draft, request->opener);
}

static void
present (Request request, const TaPlayer *model, const char *title)
{
  TaPlayerEditor *editor = ta_player_editor_new_for_lab (
      ta_open_experiment_get (request.open_experiment)->game, request.place == OPPONENT, model);
  Request *kept = g_memdup2 (&request, sizeof request);

  g_object_set_data_full (G_OBJECT (editor), "ta-request", kept, g_free);
  ta_player_editor_present (editor, request.opener, title, _ ("_Apply"), G_CALLBACK (on_applied),
                            kept);
}

/* A copy of the last contestant, since most experiments change one thing. */
static TaPlayer *
suggest_contestant (const TaExperiment *experiment)
{
  const TaPlayer *last = experiment->players[MAX (experiment->n_entries, 1) - 1];

  return last != NULL ? ta_player_new_with (last->agent, last->settings)
                      : ta_player_new (experiment->game->agents[0], TA_DEFAULTS_REPEATABLE);
}

void
ta_contestant_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment, guint place)
{
  const TaExperiment *experiment = ta_open_experiment_get (open_experiment);
  g_autoptr (TaPlayer) model = place < experiment->n_entries
                                   ? g_object_ref (experiment->players[place])
                                   : suggest_contestant (experiment);
  g_autofree char *title = g_strdup_printf (_ ("Contestant %c"), 'A' + place);

  present ((Request){ parent, open_experiment, place }, model, title);
}

void
ta_opponent_dialog_present (GtkWidget *parent, TaOpenExperiment *open_experiment)
{
  present ((Request){ parent, open_experiment, OPPONENT },
           ta_open_experiment_get (open_experiment)->opponent, _ ("Opponent"));
}

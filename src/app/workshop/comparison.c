#include "app/workshop/comparison.h"

#include <glib/gi18n.h>

#include "app/widgets/navigator.h"

/* Python is slow, and the Lab offers more games if these leave the question open. */
#define GAMES 40

static void
add_rival (GMenu *menu, const char *action, const char *label, const char *id)
{
  g_autofree char *detailed = g_strdup_printf ("%s::%s", action, id);

  g_menu_append (menu, label, detailed);
}

void
ta_list_rivals (GMenu *menu, const char *action, const TaGame *game)
{
  g_autoptr (GMenu) built_in = g_menu_new ();

  g_menu_remove_all (menu);
  add_rival (menu, action, _ ("Than the Previous Version"), TA_PREVIOUS_VERSION);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    if (ta_agent_can_sit (*agent, game, 0) && !ta_agent_learns (*agent))
      add_rival (built_in, action, _ ((*agent)->title), (*agent)->id);
  g_menu_append_section (menu, _ ("Than a Built-In Agent"), G_MENU_MODEL (built_in));
}

/* Two searches are compared at one depth, so that it is the heuristics that differ. */
static TaPlayer *
new_built_in (const TaGame *game, const char *id, const TaPlayer *version)
{
  const TaAgent *agent = ta_game_find_agent (game, id, NULL);
  TaPlayer *rival = ta_player_new (agent != NULL ? agent : game->agents[0], TA_DEFAULTS_REPEATABLE);

  if (version->agent->plan != NULL && rival->agent->plan != NULL)
    ta_player_set_value (rival, "depth", ta_settings_get (version->settings, "depth"));
  return rival;
}

void
ta_compare_in_lab (GtkWidget *widget, TaDraft *draft, const TaPlayer *version, const char *rival_id)
{
  TaExperiment *experiment = ta_experiment_new (draft->game);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (TaPlayer) mine = ta_player_copy (version);
  g_autoptr (TaPlayer) rival = NULL;

  ta_draft_note_tested (draft, version);
  ta_player_set_name (mine, version->name);
  if (g_str_equal (rival_id, TA_PREVIOUS_VERSION) && draft->previous != NULL) {
    rival = ta_player_copy (draft->previous);
    ta_player_set_name (rival, _ ("Previous version"));
  } else {
    rival = new_built_in (draft->game, rival_id, version);
  }
  g_free (experiment->title);
  /* Translators: %s is the name of a script */
  experiment->title = g_strdup_printf (_ ("Is “%s” better?"), version->name);
  experiment->games = GAMES;
  ta_experiment_set_entry (experiment, 0, mine);
  ta_experiment_set_entry (experiment, 1, rival);
  ta_navigator_open_experiment (window, experiment);
  gtk_widget_activate_action (ta_navigator_get_page (window), "lab.run", NULL);
}

#include "app/lab/challenge.h"

#include <glib/gi18n.h>

#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "search/network.h"

/* As it plays in training, with no search or playouts to help it. */
static TaPlayer *
make_player (const TaAgent *agent, const char *path)
{
  TaPlayer *player = ta_player_new (agent, TA_DEFAULTS_REPEATABLE);

  ta_settings_assign (&player->settings, agent->network->alone);
  ta_settings_set_text (&player->settings, "weights", path);
  return player;
}

static void
open_race (GtkWidget *widget, TaGameContext *context, const TaAgent *agent)
{
  g_settings_set_strv (ta_game_context_get_settings (context), "race-players",
                       (const char *[]){ "person", agent->id, NULL });
  ta_navigator_open_race (widget, g_object_ref (context), _ ("Your Network"));
}

static void
open_duel (GtkWidget *widget, TaGameContext *context)
{
  TaSession *session = ta_game_context_get_session (context);

  ta_session_set_player (session, 1, ta_session_get_player (session, 0));
  ta_session_set_player (session, 0, NULL);
  ta_game_context_save_in_recent (context, _ ("Your Network"));
  ta_navigator_open_game (widget, g_object_ref (context), _ ("Your Network"));
}

void
ta_challenge_open (GtkWidget *widget, const TaGame *game, const TaAgent *agent, const char *path)
{
  g_autoptr (TaPlayer) player = make_player (agent, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_PLAY);
  g_autoptr (TaGameContext) context = NULL;

  if (!ta_network_seal (agent->network, &player->settings, &error)) {
    ta_present_message (widget, _ ("Could Not Read the Network"), error->message);
    return;
  }
  /* A duel resumes after a restart. If the disk is full, it can still be played now. */
  if (game->n_players > 1)
    ta_network_keep (agent->network, &player->settings, NULL);
  ta_settings_assign (&rules, game->rules_for_two != NULL ? game->rules_for_two : "");
  context = ta_game_context_new_for_replay (ta_deal_match (game, rules),
                                            (TaPlayer *[TA_MAX_PLAYERS]){ player });
  if (game->n_players == 1)
    open_race (widget, context, agent);
  else
    open_duel (widget, context);
}

void
ta_challenge_compare (GtkWidget *widget, const TaGame *game, const TaAgent *agent, const char *path)
{
  TaExperiment *experiment = ta_experiment_new (game);
  g_autoptr (TaPlayer) mine = make_player (agent, path);
  g_autoptr (TaPlayer) built_in = make_player (agent, "");

  g_free (experiment->title);
  experiment->title = g_strdup (_ ("How good is my network?"));
  ta_player_set_name (mine, _ ("My network"));
  ta_experiment_set_entry (experiment, 0, mine);
  ta_player_set_name (built_in, _ ("Built-in network"));
  ta_experiment_set_entry (experiment, 1, built_in);
  ta_navigator_open_experiment (widget, experiment);
}

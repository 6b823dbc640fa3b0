#include "app/lab/challenge.h"

#include <glib/gi18n.h>

#include "app/game-view.h"
#include "app/pages/game-page.h"
#include "app/pages/race-page.h"
#include "app/window.h"

static void
open_race (GtkWidget *widget, TaShelf *shelf, const TaAgent *agent)
{
  GtkWidget *page;

  g_settings_set_strv (ta_shelf_get_settings (shelf), "race-players",
                       (const char *[]){ "person", agent->id, NULL });
  page = ta_race_page_new (shelf, ta_game_view_for (ta_shelf_get_game (shelf)));
  ta_race_page_set_aside (TA_RACE_PAGE (page), _ ("You and Your Network"), "lab",
                          _ ("Back to the Lab"));
  ta_window_show (widget, "challenge", page);
  gtk_widget_activate_action (page, "game.play", NULL);
}

static void
open_duel (GtkWidget *widget, TaShelf *shelf)
{
  TaSession *session = ta_shelf_get_session (shelf);

  ta_session_set_player (session, 1, ta_session_get_player (session, 0));
  ta_session_set_player (session, 0, NULL);
  ta_window_show (widget, "challenge",
                  ta_game_page_new_aside (g_object_ref (shelf), _ ("You and Your Network"), "lab",
                                          _ ("Back to the Lab")));
}

void
ta_challenge_open (GtkWidget *widget, const TaGame *game, TaContestant rival)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_PLAY);
  g_autoptr (TaShelf) shelf = NULL;

  ta_settings_assign (&rules, game->rules_for_two != NULL ? game->rules_for_two : "");
  shelf = ta_shelf_new_for_replay (ta_deal_match (game, rules),
                                   (const TaContestant[TA_MAX_PLAYERS]){ rival });
  if (game->n_players == 1)
    open_race (widget, shelf, rival.agent);
  else
    open_duel (widget, shelf);
}

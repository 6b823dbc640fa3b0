/* Lets an agent play every seat of a seeded game, and prints a line of JSON for each decision: the
 * explanation, and the board as `sketch`. build-aux/blind-test reads that. */
#include <locale.h>

#include "core/explanation.h"
#include "core/match.h"
#include "games/games.h"
#include "util/json.h"

static void
print_decision (const TaExplanation *decision)
{
  const TaQuestion *question = &decision->question;
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *text = NULL;

  json_node_take_object (node, ta_explanation_to_json (decision));
  ta_json_take_string (json_node_get_object (node), "sketch",
                       question->game->sketch (&question->position));
  text = json_to_string (node, FALSE);
  g_print ("%s\n", text);
}

static void
play (const TaGame *game, const TaAgent *agent, guint64 seed, guint64 moves)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaSettings) settings = ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaMatch) match = ta_match_new (game, rules, seed, NULL);
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  for (guint64 move = 0; move < moves && !ta_match_is_over (match); move++) {
    g_auto (TaQuestion) question = ta_match_ask (match, agent, settings);
    g_autoptr (TaExplanation) decision =
        agent->decide (&question, &(TaThinking){ workspace }, NULL);

    print_decision (decision);
    ta_match_play_as (match, NULL, decision);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  const TaGame *game = argc == 5 ? ta_games_find (argv[1], &error) : NULL;
  const TaAgent *agent = game != NULL ? ta_game_find_agent (game, argv[2], &error) : NULL;
  guint64 seed, moves;

  setlocale (LC_CTYPE, "C.UTF-8");
  if (agent == NULL || !ta_agent_check_seat (agent, game, 0, &error) ||
      !ta_agent_check_seat (agent, game, game->n_players - 1, &error) ||
      !g_ascii_string_to_unsigned (argv[3], 10, 0, G_MAXUINT64, &seed, &error) ||
      !g_ascii_string_to_unsigned (argv[4], 10, 0, G_MAXUINT64, &moves, &error)) {
    g_printerr ("%s\n",
                error != NULL ? error->message : "Usage: list-reasons GAME AGENT SEED MOVES");
    return 1;
  }
  play (game, agent, seed, moves);
  return 0;
}

#include "cli/command.h"

#include <glib/gi18n.h>

#include "cli/streams.h"
#include "games/games.h"
#include "lab/player-file.h"
#include "util/error.h"

gboolean
ta_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
ta_check_scripts_allowed (const TaInvocation *invocation, const GPtrArray *sources, GError **error)
{
  g_autoptr (GRegex) unseen = NULL;

  if (sources->len == 0 || invocation->may_run_scripts)
    return TRUE;
  /* A terminal obeys control characters, with which code could hide from its reader. */
  unseen = g_regex_new ("(?![\\n\\t])[\\p{Cc}\\p{Cf}]", 0, 0, NULL);
  for (guint i = 0; i < sources->len && !invocation->json; i++) {
    g_autofree char *shown =
        g_regex_replace_literal (unseen, sources->pdata[i], -1, 0, "�", 0, NULL);

    printf ("%s\n\n", shown);
  }
  return ta_fail (error, _ ("This file holds Python code. To let it run, add --run-scripts"));
}

static gboolean
fail_one_player (GError **error, const TaGame *game)
{
  return ta_fail (error, _ ("%s has one player, so there is no opponent"), game->id);
}

gboolean
ta_setup_game (TaSetup *setup, const TaInvocation *invocation, GError **error)
{
  setup->game = ta_games_find (invocation->arguments[0], error);
  if (setup->game == NULL)
    return FALSE;
  setup->rules = ta_settings_new (setup->game->rules, TA_DEFAULTS_REPEATABLE);
  if (invocation->wants_opponent && setup->game->rules_for_two != NULL)
    ta_settings_assign (&setup->rules, setup->game->rules_for_two);
  if (setup->game->n_players == 1 && invocation->opponent_assignments != NULL)
    return fail_one_player (error, setup->game);
  return TRUE;
}

static const TaAgent *
default_agent (const TaGame *game, int seat)
{
  const TaAgent *const *agent = game->agents;

  while (!ta_agent_can_sit (*agent, game, seat))
    agent++;
  return *agent;
}

/* The file says which agent it is for, so --agent can only agree. */
static gboolean
open_preset (TaSetup *setup, const char *agent, const char *path, GError **error)
{
  g_autoptr (TaPlayer) named = agent != NULL ? ta_player_open (setup->game, agent, error) : NULL;

  if (agent != NULL && named == NULL)
    return FALSE;
  setup->player = ta_player_open (setup->game, path, error);
  return setup->player != NULL &&
         (named == NULL || ta_agent_equal (named->agent, setup->player->agent) ||
          ta_fail (error, _ ("The preset is for %s, not for %s"), _ (setup->player->agent->title),
                   _ (named->agent->title)));
}

gboolean
ta_setup_agent (TaSetup *setup, const char *agent, const char *preset, GError **error)
{
  if (preset != NULL && ta_is_player_file (preset))
    return open_preset (setup, agent, preset, error);
  setup->player = agent != NULL ? ta_player_open (setup->game, agent, error)
                                : ta_player_new (default_agent (setup->game, setup->seat),
                                                 TA_DEFAULTS_REPEATABLE);
  return setup->player != NULL &&
         (preset == NULL || ta_player_apply_preset (setup->player, preset, error));
}

static gboolean
assign (TaSetup *setup, const char *assignment, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (assignment, "=", 2);

  if (g_strv_length (halves) != 2)
    return ta_fail (error, _ ("“%s” needs a value: write NAME=VALUE"), ta_quote (assignment).text);
  if (setup->rules != NULL && ta_settings_find (setup->rules, halves[0]) != NULL)
    return ta_settings_parse (&setup->rules, halves[0], halves[1], error);
  if (setup->player == NULL)
    return ta_fail (error, _ ("%s has no rule setting “%s”; “thinkaloud-cli agents” lists them"),
                    setup->game->id, ta_quote (halves[0]).text);
  if (ta_settings_find (setup->player->settings, halves[0]) == NULL)
    return ta_fail (error,
                    _ ("The agent %s has no setting “%s”; “thinkaloud-cli agents” lists them"),
                    setup->player->agent->id, ta_quote (halves[0]).text);
  return ta_settings_parse (&setup->player->settings, halves[0], halves[1], error);
}

gboolean
ta_setup_assign (TaSetup *setup, char **assignments, GError **error)
{
  for (; assignments != NULL && *assignments != NULL; assignments++)
    if (!assign (setup, *assignments, error))
      return FALSE;
  return TRUE;
}

gboolean
ta_setup_seat (TaSetup *setup, const TaPosition *position, int seat, guint64 seed, GError **error)
{
  if (!ta_game_check_unattended (setup->game, position, error))
    return FALSE;
  ta_settings_take_seed (&setup->player->settings, seed);
  return ta_agent_check_seat (setup->player->agent, setup->game, seat, error) &&
         ta_player_check (setup->player, position, error);
}

gboolean
ta_setup_opponent (TaSetup *opponent, const TaSetup *setup, const TaInvocation *invocation,
                   guint64 seed, GError **error)
{
  TaPosition start = ta_game_start (setup->game, setup->rules, invocation->seed);

  if (ta_game_count_players (setup->game, &start) == 1)
    return !invocation->wants_opponent || fail_one_player (error, setup->game);
  *opponent = (TaSetup){ .game = setup->game, .seat = 1 };
  return ta_setup_agent (opponent, invocation->opponent, NULL, error) &&
         ta_setup_assign (opponent, invocation->opponent_assignments, error) &&
         ta_setup_seat (opponent, &start, 1, seed, error);
}

/* A position can fix some rules, such as the size. One that was set otherwise is a mistake. */
static gboolean
check_rules_fit (const TaSetup *setup, const TaPosition *position, GError **error)
{
  g_autoptr (TaSettings) fitted = ta_settings_ref (setup->rules);

  if (setup->game->fit_rules != NULL)
    setup->game->fit_rules (&fitted, position);
  for (guint i = 0; i < ta_settings_count (fitted); i++) {
    const TaSetting *rule = ta_settings_nth (fitted, i);
    double asked = ta_settings_get (setup->rules, rule->name);
    g_autofree char *actual = ta_settings_print (fitted, rule);

    if (asked != rule->initial && asked != ta_settings_get (fitted, rule->name))
      return ta_fail (error, _ ("The position has %s=%s, which is not what was set"), rule->name,
                      actual);
  }
  return TRUE;
}

gboolean
ta_setup_parse_position (const TaSetup *setup, const char *text, TaPosition *position,
                         GError **error)
{
  return ta_game_parse (setup->game, text, setup->rules, position, error) &&
         check_rules_fit (setup, position, error);
}

gboolean
ta_setup_position (const TaSetup *setup, const char *typed, TaPosition *position, GError **error)
{
  g_autofree char *text = NULL;

  if (typed == NULL)
    return ta_fail_usage (error, _ ("The option --position is needed"));
  text = ta_read_argument (typed, TA_MAX_POSITION_TEXT, error);
  return text != NULL && ta_setup_parse_position (setup, text, position, error);
}

TaMatch *
ta_setup_decision (TaSetup *setup, const TaPosition *position, guint64 seed, GError **error)
{
  g_autoptr (TaMatch) match = NULL;

  if (setup->game->turn (position) == TA_CHANCE)
    return ta_fail_null (
        error, _ ("Nothing has been dealt in this position, so there is no move to explain"));
  match = ta_match_new (setup->game, setup->rules, seed, position);
  if (ta_match_is_over (match))
    return ta_fail_null (error,
                         _ ("The game is over in this position, so there is no move to explain"));
  if (!ta_setup_seat (setup, &ta_match_now (match)->position, ta_match_get_turn (match), seed,
                      error))
    return NULL;
  return g_steal_pointer (&match);
}

void
ta_setup_clear (TaSetup *setup)
{
  g_clear_pointer (&setup->rules, ta_settings_unref);
  g_clear_object (&setup->player);
}

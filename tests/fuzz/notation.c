#include "notation.h"

#include "games/games.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-notation.h"
#include "search/typed-search.h"
#include "util/error.h"

typedef struct {
  const TaGame *game;
  TaSettings *rules;
  char **parts; /* The first line, perhaps some more, and all the rest. */
} Typed;

static void
clear_typed (Typed *typed)
{
  g_clear_pointer (&typed->rules, ta_settings_unref);
  g_strfreev (typed->parts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, clear_typed)

static char *
to_text (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return g_strndup (size > 0 ? data : "", size);
}

static gboolean
assign (TaSettings **settings, char **assignments, GError **error)
{
  for (; *assignments != NULL; assignments++) {
    g_auto (GStrv) halves = g_strsplit (*assignments, "=", 2);

    if (g_strv_length (halves) == 2 && !ta_settings_parse (settings, halves[0], halves[1], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
split (GBytes *input, int n_parts, Typed *typed, GError **error)
{
  g_autofree char *text = to_text (input);
  g_auto (GStrv) words = NULL;

  typed->parts = g_strsplit (text, "\n", n_parts);
  if ((int) g_strv_length (typed->parts) < n_parts || *typed->parts[0] == '\0') {
    ta_fail (error, "A line is missing");
    return FALSE;
  }
  words = g_strsplit (typed->parts[0], " ", -1);
  typed->game = ta_games_find (words[0], error);
  if (typed->game == NULL)
    return FALSE;
  typed->rules = ta_settings_new (typed->game->rules, TA_DEFAULTS_REPEATABLE);
  return assign (&typed->rules, words + 1, error);
}

static void
limit_setting (TaSettings **settings, const char *name, double most)
{
  if (ta_settings_has (*settings, name))
    ta_settings_set (settings, name, MIN (ta_settings_get (*settings, name), most));
}

void
play_briefly (TaMatch *match, const TaAgent *agent, TaSettings *settings)
{
  static TaThinking thinking;
  const TaGame *game = ta_match_get_game (match);
  g_autoptr (TaSettings) brief = settings != NULL
                                     ? ta_settings_ref (settings)
                                     : ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE);
  g_auto (TaQuestion) question = { 0 };
  g_autoptr (TaExplanation) decision = NULL;
  g_autoptr (JsonObject) shown = NULL;

  if (!ta_match_has_choice (match) || !ta_agent_can_sit (agent, game, ta_match_get_turn (match)))
    return;
  if (thinking.workspace == NULL)
    thinking.workspace = ta_workspace_new ();
  limit_setting (&brief, "depth", 1);
  limit_setting (&brief, "adaptive-depth", 0);
  limit_setting (&brief, "playouts", 1);
  limit_setting (&brief, "weights", 0);
  question = ta_match_ask (match, agent, brief);
  decision = agent->decide (&question, &thinking, NULL);
  g_assert_true (g_utf8_validate (decision->summary, -1, NULL));
  shown = ta_explanation_to_json (decision);
  ta_match_play_as (match, NULL, decision);
}

const TaAgent *
pick_agent (const TaGame *game, GBytes *input)
{
  guint count = 1;

  while (game->agents[count] != NULL)
    count++;
  return game->agents[g_bytes_hash (input) % count];
}

static void
assert_reads_back (const Typed *typed, const TaPosition *position)
{
  g_autofree char *printed = typed->game->print (position);
  g_autofree char *again = NULL;
  g_autoptr (GError) error = NULL;
  TaPosition read;

  ta_game_parse (typed->game, printed, typed->rules, &read, &error);
  g_assert_no_error (error);
  again = typed->game->print (&read);
  g_assert_cmpstr (again, ==, printed);
  g_free (typed->game->sketch (position));
}

gboolean
fuzz_position (GBytes *input, GError **error)
{
  g_auto (Typed) typed = { 0 };
  g_autoptr (TaMatch) match = NULL;
  TaPosition position;

  if (!split (input, 2, &typed, error) ||
      !ta_game_parse (typed.game, typed.parts[1], typed.rules, &position, error))
    return FALSE;
  assert_reads_back (&typed, &position);
  match = ta_match_new (typed.game, typed.rules, 1, &position);
  play_briefly (match, pick_agent (typed.game, input), NULL);
  return TRUE;
}

gboolean
fuzz_move (GBytes *input, GError **error)
{
  g_auto (Typed) typed = { 0 };
  g_autofree char *printed = NULL;
  TaPosition position;
  TaMove move, again;

  if (!split (input, 3, &typed, error) ||
      !ta_game_parse (typed.game, typed.parts[2], typed.rules, &position, error) ||
      !ta_game_parse_move (typed.game, &position, typed.parts[1], &move, error))
    return FALSE;
  printed = typed.game->print_move (&position, move);
  /* A move is printed without what it reveals. */
  if (typed.game->conceal == NULL) {
    g_assert_true (ta_game_parse_move (typed.game, &position, printed, &again, NULL));
    g_assert_cmpuint (again, ==, move);
  }
  g_free (typed.game->name_move (&position, move));
  typed.game->apply (&position, move);
  g_free (typed.game->print (&position));
  g_free (typed.game->sketch (&position));
  return TRUE;
}

gboolean
fuzz_settings (GBytes *input, GError **error)
{
  g_auto (Typed) typed = { 0 };
  g_auto (GStrv) assignments = NULL;
  g_autoptr (TaSettings) settings = NULL;
  g_autoptr (TaSettings) again = NULL;
  g_autoptr (JsonNode) stored = NULL;
  g_autoptr (TaMatch) match = NULL;
  const TaAgent *agent;

  if (!split (input, 3, &typed, error) ||
      (agent = ta_game_find_agent (typed.game, typed.parts[1], error)) == NULL)
    return FALSE;
  assignments = g_strsplit (typed.parts[2], "\n", -1);
  settings = ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE);
  again = ta_settings_ref (settings);
  if (!assign (&settings, assignments, error))
    return FALSE;
  stored = ta_settings_to_json (settings, again);
  g_assert_true (ta_settings_read_json (&again, json_node_get_object (stored), NULL));
  g_assert_true (ta_settings_equal (again, settings));
  match = ta_match_new (typed.game, typed.rules, g_bytes_hash (input), NULL);
  for (int move = 0; move < 2; move++)
    play_briefly (match, agent, settings);
  return TRUE;
}

gboolean
fuzz_deals (GBytes *input, GError **error)
{
  g_auto (Typed) typed = { 0 };
  g_autoptr (GArray) deals = NULL;
  g_autoptr (TaMatch) match = NULL;

  if (!split (input, 2, &typed, error))
    return FALSE;
  if (typed.game->parse_deals == NULL)
    return ta_fail (error, "This game has no deals");
  deals = typed.game->parse_deals (typed.parts[1], typed.rules, error);
  if (deals == NULL)
    return FALSE;
  match =
      ta_match_new (typed.game, typed.rules, 1, &g_array_index (deals, TaPosition, deals->len - 1));
  play_briefly (match, typed.game->agents[0], NULL);
  return TRUE;
}

gboolean
fuzz_tree (GBytes *input, GError **error)
{
  g_autofree char *text = to_text (input);
  g_autoptr (GBytes) typed = ta_typed_tree_parse (text, NULL, error);
  g_autofree char *printed = NULL;
  g_autofree char *reprinted = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autoptr (TaTree) pruned = NULL;
  g_autoptr (TaTree) whole = NULL;
  g_autoptr (GArray) steps = NULL;

  if (typed == NULL)
    return FALSE;
  printed = ta_typed_tree_print (ta_typed_tree_nodes (typed));
  again = ta_typed_tree_parse (printed, NULL, NULL);
  g_assert_nonnull (again);
  reprinted = ta_typed_tree_print (ta_typed_tree_nodes (again));
  g_assert_cmpstr (reprinted, ==, printed);
  pruned = ta_typed_search (typed, TRUE, error);
  if (pruned == NULL)
    return FALSE;
  /* With unknown leaves, there is no plain minimax to compare with. */
  whole = ta_typed_search (again, FALSE, NULL);
  g_assert_true (whole == NULL || pruned->root->value == whole->root->value);

  steps = ta_steps_new (pruned);
  for (guint i = 0; i < steps->len; i += 1 + steps->len / 16) {
    const TaSearchStep *step = &g_array_index (steps, TaSearchStep, i);

    g_free (ta_step_narrate (pruned, step));
    g_free (ta_tree_explain_node (pruned, step->node));
  }
  return TRUE;
}

/* What every game and every agent must do, whatever its rules. */
#include "core/match-file.h"
#include "games/alcatraz/game.h"
#include "games/games.h"
#include "games/noughts/game.h"
#include "review/review.h"
#include "search/blocker.h"
#include "support.h"
#include "toy-game.h"
#include "util/save-file.h"

static TaSettings *
random_rules (const TaGame *game)
{
  TaSettings *rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);

  for (guint i = 0; i < ta_settings_count (rules); i++) {
    const TaSetting *rule = ta_settings_nth (rules, i);
    gint32 end = (gint32) rule->maximum + 1;

    while (rule->kind == TA_SETTING_CHOICE && rule->choices[end].name != NULL)
      end++;
    ta_settings_set (&rules, rule->name,
                     g_test_rand_int_range ((gint32) rule->minimum, end) |
                         (rule->flags & TA_SETTING_ODD ? 1 : 0));
  }
  return rules;
}

static void
assert_notation_round_trips (const TaMatch *match)
{
  const TaGame *game = ta_match_get_game (match);
  const TaPosition *position = &ta_match_now (match)->position;
  g_autofree char *text = game->print (position);
  g_autofree char *again = NULL;
  TaBranch moves[TA_MAX_BRANCHES];
  TaPosition read;

  g_assert_true (ta_game_parse (game, text, ta_match_get_rules (match), &read, NULL));
  again = game->print (&read);
  g_assert_cmpstr (again, ==, text);
  if (game->deal_hidden == NULL)
    assert_same_position (&read, position);
  for (guint i = game->moves (position, moves); i-- > 0;) {
    g_autofree char *notation = game->print_move (position, moves[i].move);
    TaMove move;

    g_assert_true (ta_game_parse_move (game, position, notation, &move, NULL));
    g_assert_cmpuint (move, ==, moves[i].move);
  }
}

static void
assert_chance_is_whole (const TaGame *game, TaPosition position, TaMove move)
{
  TaBranch outcomes[TA_MAX_BRANCHES];
  TaRng rng = { (guint64) g_test_rand_int () };
  gboolean listed = FALSE;
  double total = 0;
  TaMove drawn;

  game->apply (&position, move);
  if (game->turn (&position) != TA_CHANCE)
    return;
  drawn = game->draw (&position, &rng);
  for (guint i = game->outcomes (&position, outcomes); i-- > 0;) {
    total += outcomes[i].probability;
    listed |= outcomes[i].move == drawn;
  }
  assert_close (total, 1.0);
  g_assert_true (listed);
}

static void
assert_file_round_trips (const TaMatch *match)
{
  g_autofree char *text = ta_match_to_text (match);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (TaMatch) read =
      ta_match_from_bytes (bytes, (const TaGame *const[]){ ta_match_get_game (match), NULL }, NULL);
  g_autofree char *again = ta_match_to_text (read);

  g_assert_cmpstr (again, ==, text);
  assert_same_position (&ta_match_now (read)->position, &ta_match_now (match)->position);
  for (const TaAgent *const *agent = ta_match_get_game (match)->agents; *agent != NULL; agent++)
    if (ta_match_get_knowledge (match, *agent, 0) != NULL)
      g_assert_true (g_bytes_equal (ta_match_get_knowledge (match, *agent, 0),
                                    ta_match_get_knowledge (read, *agent, 0)));
}

/* A person makes the moves that the agent cannot. FALSE if the game ends first. */
static gboolean
play_to_turn_of (TaMatch *match, const TaAgent *agent)
{
  const TaGame *game = ta_match_get_game (match);

  while (!ta_match_is_over (match) && (!ta_match_has_choice (match) ||
                                       !ta_agent_can_sit (agent, game, ta_match_get_turn (match))))
    play_at_random (match);
  return !ta_match_is_over (match);
}

static void
check_agent (const TaGame *game, const TaAgent *agent)
{
  g_autoptr (TaSettings) rules = random_rules (game);
  g_autoptr (TaSettings) settings = ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaMatch) match =
      ta_match_new (game, rules, (guint64) g_test_rand_int_range (0, G_MAXINT32), NULL);
  TaThinking hasty = { .workspace = plain_thinking ()->workspace, .choice_only = TRUE };

  if (ta_settings_has (settings, "depth"))
    ta_settings_set (&settings, "depth", 2);
  if (ta_settings_has (settings, "iterations"))
    ta_settings_set (&settings, "iterations", g_test_rand_int_range (1, 20));
  if (ta_settings_has (settings, "playouts"))
    ta_settings_set (&settings, "playouts", 3);
  while (ta_match_get_cursor (match) < 15 && play_to_turn_of (match, agent)) {
    g_auto (TaQuestion) question = ta_match_ask (match, agent, settings);
    g_autoptr (TaExplanation) decision = agent->decide (&question, plain_thinking (), NULL);
    g_autoptr (TaExplanation) again = agent->decide (&question, &hasty, NULL);
    g_autoptr (JsonObject) json = ta_explanation_to_json (decision);

    g_assert_cmpuint (decision->move, ==, again->move);
    /* A slip of habit keeps its true place in the ranking. */
    g_assert_true (decision->move == decision->candidates[0].move ||
                   ta_settings_has (settings, "slips"));
    g_assert_cmpuint (strlen (json_object_get_string_member (json, "summary")), >, 10);
    assert_chance_is_whole (game, ta_match_now (match)->position, decision->move);
    ta_match_play_as (match, NULL, decision);
    assert_notation_round_trips (match);
  }
  assert_file_round_trips (match);
}

static void
check_game (const TaGame *game)
{
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    for (int trial = 0; trial < 10; trial++)
      check_agent (game, *agent);
}

static void
test_every_agent_plays_any_variant_and_it_replays (void)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    check_game (*game);
  check_game (&toy_game);
}

/* The panel and the review count on these. */
static void
check_advisor_and_judge (const TaGame *game)
{
  g_autoptr (TaMatch) match = start_match (game, "", 1, NULL);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
  gboolean advised = FALSE;

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    advised |= (*agent)->advises;
  g_assert_true (advised);
  g_assert_true (ta_review_check_judge (match, judge, NULL));
}

static void
test_every_game_has_an_advisor_and_a_judge (void)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    check_advisor_and_judge (*game);
}

static guint
count_games (const TaGame *game, const TaPosition *position)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = game->moves (position, moves), games = count == 0;

  for (guint i = 0; i < count; i++) {
    TaPosition next = *position;

    game->apply (&next, moves[i].move);
    games += count_games (game, &next);
  }
  return games;
}

static void
test_the_examples_of_the_guide_work (void)
{
  TaGame alcatraz = ta_alcatraz_game;
  g_autoptr (TaMatch) match = start_match (&ta_noughts_game, "", 1, NULL);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);

  alcatraz.agents = (const TaAgent *const[]){ &ta_blocker_agent, NULL };
  check_game (&alcatraz);
  check_game (&ta_noughts_game);
  check_advisor_and_judge (&ta_noughts_game);
  /* It is well known that there are this many games, and that best play draws. */
  g_assert_cmpuint (count_games (&ta_noughts_game, &ta_match_now (match)->position), ==, 255168);
  play_moves (match, judge->agent, judge->settings, TA_SQUARES);
  g_assert_true (ta_match_is_over (match));
  g_assert_cmpint (ta_noughts_game.result (&ta_match_now (match)->position, 0), ==, TA_RESULT_DRAW);
}

static void
test_every_preset_changes_something (void)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    for (const TaAgent *const *agent = (*game)->agents; *agent != NULL; agent++) {
      for (const TaPlayerRecipe *preset = (*agent)->presets; preset != NULL && preset->name != NULL;
           preset++) {
        g_autoptr (TaSettings) defaults = ta_settings_new ((*agent)->settings, TA_DEFAULTS_PLAY);
        g_autoptr (TaPlayer) player = ta_player_new_preset (*agent, preset);

        g_assert_false (ta_settings_equal (player->settings, defaults));
      }
    }
  }
}

/* A saved seed must mean the same cards and pieces for ever. */
static void
test_the_released_samples_end_as_they_did (void)
{
  static const struct {
    const char *name;
    double scores[TA_MAX_PLAYERS];
  } samples[] = { { "match-v1-memory.json", { 1, 2 } },
                  { "match-v1-matrix.json", { 742, 290 } },
                  { "match-v1-alcatraz.json" } };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (GBytes) bytes =
        ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", samples[i].name, NULL), NULL);
    g_autoptr (TaMatch) match = ta_match_from_bytes (bytes, ta_games, NULL);

    g_assert_true (ta_match_is_over (match));
    for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
      g_assert_cmpfloat (ta_match_now (match)->scores[seat], ==, samples[i].scores[seat]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/every-agent-plays-any-variant-and-it-replays",
                   test_every_agent_plays_any_variant_and_it_replays);
  g_test_add_func ("/games/every-preset-changes-something", test_every_preset_changes_something);
  g_test_add_func ("/games/the-released-samples-end-as-they-did",
                   test_the_released_samples_end_as_they_did);
  g_test_add_func ("/games/every-game-has-an-advisor-and-a-judge",
                   test_every_game_has_an_advisor_and_a_judge);
  g_test_add_func ("/games/the-examples-of-the-guide-work", test_the_examples_of_the_guide_work);
  return g_test_run ();
}

/* Players: their names, their files, the matches that carry them, and scripts that have not run. */
#include "core/dormant.h"
#include "core/match-file.h"
#include "games/games.h"
#include "games/matrix/game.h"
#include "games/memory/game.h"
#include "lab/experiment-file.h"
#include "lab/player-file.h"
#include "support.h"
#include "util/json.h"

#define SOURCE "\"\"\"Mine\"\"\"\nraise SystemExit\n"

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static GBytes *
read_sample (const char *name)
{
  return ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", name, NULL), NULL);
}

static TaPlayer *
make_named (const TaGame *game, const char *name, const char *words)
{
  TaPlayer *player = ta_player_new_from_words (game, words);

  ta_player_set_name (player, name);
  return player;
}

static TaPlayer *
make_script (const char *source, double depth)
{
  g_autoptr (JsonObject) settings = json_object_new ();

  ta_json_set_number (settings, "depth", depth);
  json_object_set_boolean_member (settings, "cache", TRUE);
  json_object_set_string_member (settings, "mood", "a/b");
  return ta_dormant_player_new ("Mine", source, settings, NULL);
}

/* The first legal move, as if the player had chosen it. */
static void
play_first (TaMatch *match, const TaPlayer *player)
{
  TaBranch moves[TA_MAX_BRANCHES];

  ta_match_get_game (match)->moves (&ta_match_now (match)->position, moves);
  ta_match_play (match, &(TaPlay){ moves[0].move, player->agent, player->agent, player->settings,
                                   .name = player->has_own_name ? player->name : NULL });
}

static TaMatch *
save_and_open (const TaMatch *match)
{
  g_autoptr (GBytes) bytes = take_text (ta_match_to_text (match));
  g_autoptr (GError) error = NULL;
  TaMatch *opened = ta_match_from_bytes (bytes, ta_games, &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  again = ta_match_to_text (opened);
  g_assert_cmpstr (again, ==, g_bytes_get_data (bytes, NULL));
  return opened;
}

static void
assert_last_mover (const TaMatch *match, int seat, const TaPlayer *expected)
{
  g_autoptr (TaPlayer) found = NULL;

  g_assert_true (ta_match_find_last_mover (match, seat, &found));
  g_assert_true (ta_player_plays_like (found, expected));
  g_assert_cmpstr (found->name, ==, expected->name);
  g_assert_cmpint (found->has_own_name, ==, expected->has_own_name);
}

static void
test_a_name_is_one_short_line (void)
{
  g_autoptr (TaPlayer) player = make_named (&ta_2048_game, " Two\nlines ", "minimax");
  g_autofree char *longest = g_strnfill (TA_MAX_NAME + 1, 'x');

  g_assert_cmpstr (player->name, ==, "Two lines");
  ta_player_set_name (player, longest);
  g_assert_cmpstr (player->name, ==, longest + 1);
  ta_player_set_name (player, " ");
  g_assert_cmpstr (player->name, ==, "Minimax");
  g_assert_false (player->has_own_name);
}

static void
test_settings_hold_text (void)
{
  g_autoptr (TaSettings) plain = make_settings ("learned", "");
  g_autoptr (TaSettings) first = make_settings ("learned", "weights=a.weights");
  g_autoptr (TaSettings) second = ta_settings_ref (first);

  ta_settings_set_text (&second, "weights", "b.weights");
  g_assert_cmpstr (ta_settings_get_text (first, "weights"), ==, "a.weights");
  g_assert_false (ta_settings_equal (first, second));
  ta_settings_set_text (&second, "weights", "");
  g_assert_true (ta_settings_equal (plain, second));
  g_assert_cmpuint (g_quark_try_string ("b.weights"), ==, 0);
}

static void
test_a_preset_holds_the_whole_player (void)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    for (const TaAgent *const *agent = (*game)->agents; *agent != NULL; agent++) {
      g_autoptr (TaPlayer) player = ta_player_new (*agent, TA_DEFAULTS_PLAY);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (TaPlayer) read = NULL;
      const TaGame *found = NULL;

      ta_player_set_name (player, "<Ünë> \"1\"");
      bytes = take_text (ta_player_to_text (player, *game));
      read = ta_player_from_bytes (bytes, &found, NULL);
      g_assert_true (found == *game && ta_player_plays_like (read, player));
      g_assert_cmpstr (read->name, ==, player->name);
    }
  }
}

static void
test_the_sample_preset_opens_in_its_game (void)
{
  g_autoptr (GBytes) bytes = read_sample ("preset-v1.json");
  const TaGame *game = &ta_memory_game;
  g_autoptr (TaPlayer) player = ta_player_from_bytes (bytes, &game, NULL);
  GError *error = NULL;

  g_assert_cmpstr (player->name, ==, "Goldfish");
  g_assert_cmpint (ta_settings_get_int (player->settings, "capacity"), ==, 1);
  game = &ta_matrix_game;
  g_assert_null (ta_player_from_bytes (bytes, &game, &error));
  assert_error_says (&error, "The preset is for Memory, not for Matrix");
}

static void
test_a_match_tells_two_players_of_one_agent_apart (void)
{
  const TaGame *game = ta_games_find ("alcatraz", NULL);
  g_autoptr (TaPlayer) shallow = make_named (game, "Shallow", "alphabeta depth=2");
  g_autoptr (TaPlayer) deep = make_named (game, NULL, "alphabeta depth=4");
  g_autoptr (TaMatch) match = start_match (game, "", 1, NULL);
  g_autoptr (TaMatch) opened = NULL;

  for (int move = 0; move < 4; move++) {
    play_first (match, ta_match_get_turn (match) == 0 ? shallow : deep);
    if (move == 1)
      ta_player_set_value (shallow, "depth", 3);
  }
  opened = save_and_open (match);
  assert_last_mover (opened, 0, shallow);
  assert_last_mover (opened, 1, deep);
  g_assert_cmpint (ta_settings_get_int (ta_match_find_movers (opened, 0, 4).settings, "depth"), ==,
                   2);
}

static void
test_the_sample_match_opens (void)
{
  g_autoptr (GBytes) bytes = read_sample ("match-v2.json");
  g_autoptr (TaMatch) match = ta_match_from_bytes (bytes, ta_games, NULL);
  g_autoptr (TaPlayer) deep = make_named (&ta_2048_game, "Deep", "expectimax depth=4");
  const TaPlay *first = &ta_match_get_step (match, 1)->play;

  g_assert_true (ta_agent_is_dormant (first->agent));
  g_assert_true (g_str_has_prefix (first->agent->source, "\"\"\"Leftie\"\"\""));
  assert_last_mover (match, 0, deep);
}

static void
test_a_damaged_list_of_players_is_refused (void)
{
  static const char *const cases[][3] = {
    { "\"player\":1", "\"player\":2", "“player”" },
    { ",\"player\":0", "", "no agent “script”" },
    { "\"source\"", "\"text\"", "“source”" },
    { "\"players\":[", "\"players\":[7,", "" },
    { "\"name\":\"Deep\"", "\"name\":4", "“name”" },
    { "{\"depth\":2", "{\"de,pth\":2", "no setting “de,pth”" },
  };
  g_autoptr (GBytes) sample = read_sample ("match-v2.json");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    GString *text = g_string_new (g_bytes_get_data (sample, NULL));
    g_autoptr (GBytes) bytes = NULL;
    GError *error = NULL;

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    bytes = g_string_free_to_bytes (text);
    g_assert_null (ta_match_from_bytes (bytes, ta_games, &error));
    assert_error_says (&error, cases[i][2]);
  }
}

static void
test_a_script_that_was_read_cannot_decide (void)
{
  g_autoptr (TaPlayer) script = make_script (SOURCE, 2);
  g_autoptr (GBytes) bytes = take_text (ta_player_to_text (script, &ta_2048_game));
  const TaGame *game = NULL;
  g_autoptr (TaPlayer) read = ta_player_from_bytes (bytes, &game, NULL);
  g_autoptr (TaMatch) match = start_match (game, "", 1, NULL);
  g_auto (TaQuestion) question = ta_match_ask (match, read->agent, read->settings);
  GError *error = NULL;

  g_assert_true (ta_player_plays_like (read, script));
  g_assert_cmpstr (ta_settings_get_text (read->settings, "mood"), ==, "a/b");
  g_assert_null (ta_decide (&question, plain_thinking (), &error));
  assert_error_says (&error, "“Mine” is a script that has not been allowed to run");
}

static void
test_two_readings_of_a_script_are_one_player (void)
{
  g_autoptr (TaPlayer) first = make_script (SOURCE, 2);
  g_autoptr (TaPlayer) again = make_script (SOURCE, 2);
  g_autoptr (TaPlayer) deeper = ta_player_copy (again);
  g_autoptr (TaPlayer) edited = make_script (SOURCE "#", 2);
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, NULL);
  g_autoptr (TaMatch) opened = NULL;

  play_first (match, first);
  play_first (match, again);
  g_assert_false (ta_match_get_credit (match).several_agents);
  g_assert_false (ta_player_plays_like (first, edited));
  play_first (match, edited);
  ta_player_set_value (deeper, "depth", 3);
  play_first (match, deeper);
  opened = save_and_open (match);
  g_assert_true (ta_match_get_credit (opened).several_agents);
  g_assert_cmpstr (ta_match_get_step (opened, 3)->play.agent->source, ==, SOURCE "#");
  assert_last_mover (opened, 0, deeper);
}

static void
test_a_script_whose_moves_were_undone_keeps_its_credit (void)
{
  g_autoptr (TaPlayer) script = make_script (SOURCE, 2);
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, NULL);
  g_autoptr (TaMatch) opened = NULL;

  play_first (match, script);
  g_clear_object (&script);
  ta_match_seek (match, 0);
  play_first (match, make_contestant (&ta_2048_game, "random", ""));
  opened = save_and_open (match);
  g_assert_cmpstr (ta_match_get_credit (opened).agent->id, ==, TA_SCRIPT_ID);
}

static void
test_an_agent_lives_as_long_as_it_is_used (void)
{
  TaPlayer *script = make_script (SOURCE, 2);
  TaMatch *match = start_match (&ta_2048_game, "", 1, NULL);
  TaQuestion question;
  GObject *owner = NULL;

  g_set_weak_pointer (&owner, script->agent->settings[0]->owner);
  play_first (match, script);
  ta_player_set_value (script, "depth", 1);
  question = ta_match_ask (match, script->agent, script->settings);
  g_object_unref (script);
  ta_match_free (match);
  g_assert_nonnull (owner);
  ta_question_clear (&question);
  g_assert_null (owner);
}

static void
test_an_experiment_carries_its_opponent_and_scripts (void)
{
  g_autoptr (TaExperiment) experiment = ta_experiment_new (ta_games_find ("alcatraz", NULL));
  g_autoptr (TaPlayer) warden = make_named (experiment->game, "Warden", "alphabeta depth=4");
  g_autoptr (TaPlayer) script = make_script (SOURCE, 2);
  g_autoptr (TaExperiment) opened = NULL;
  g_autoptr (GBytes) bytes = NULL;

  ta_experiment_set_opponent (experiment, warden);
  ta_experiment_set_entry (experiment, 0, script);
  ta_experiment_sweep (experiment, ta_settings_find (script->settings, "depth"), 1, 3, 3);
  bytes = take_text (ta_experiment_to_text (experiment));
  opened = ta_experiment_from_bytes (bytes, NULL);
  g_assert_cmpstr (opened->opponent->name, ==, "Warden");
  g_assert_true (ta_player_plays_like (opened->opponent, warden));
  g_assert_true (ta_agent_is_dormant (opened->players[1]->agent));
  g_assert_true (ta_player_plays_like (opened->players[1], script));
  ta_experiment_remove_entry (opened, 2);
  g_assert_cmpstr (opened->swept->name, ==, "depth");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/a-name-is-one-short-line", test_a_name_is_one_short_line);
  g_test_add_func ("/player/settings-hold-text", test_settings_hold_text);
  g_test_add_func ("/player/a-preset-holds-the-whole-player", test_a_preset_holds_the_whole_player);
  g_test_add_func ("/player/the-sample-preset-opens-in-its-game",
                   test_the_sample_preset_opens_in_its_game);
  g_test_add_func ("/player/a-match-tells-two-players-of-one-agent-apart",
                   test_a_match_tells_two_players_of_one_agent_apart);
  g_test_add_func ("/player/the-sample-match-opens", test_the_sample_match_opens);
  g_test_add_func ("/player/a-damaged-list-of-players-is-refused",
                   test_a_damaged_list_of_players_is_refused);
  g_test_add_func ("/player/a-script-that-was-read-cannot-decide",
                   test_a_script_that_was_read_cannot_decide);
  g_test_add_func ("/player/two-readings-of-a-script-are-one-player",
                   test_two_readings_of_a_script_are_one_player);
  g_test_add_func ("/player/a-script-whose-moves-were-undone-keeps-its-credit",
                   test_a_script_whose_moves_were_undone_keeps_its_credit);
  g_test_add_func ("/player/an-agent-lives-as-long-as-it-is-used",
                   test_an_agent_lives_as_long_as_it_is_used);
  g_test_add_func ("/player/an-experiment-carries-its-opponent-and-scripts",
                   test_an_experiment_carries_its_opponent_and_scripts);
  return g_test_run ();
}

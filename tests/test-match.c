#include <math.h>

#include "core/match-file.h"
#include "games/2048/learned-matrix.h"
#include "games/games.h"
#include "search/random-agent.h"
#include "search/search.h"
#include "support.h"
#include "toy-game.h"

static TaMatch *
new_match (const char *start)
{
  g_autoptr (TaSettings) rules = make_rules ("");
  TaPosition position = make_position (start, "");

  return ta_match_new (&ta_2048_game, rules, 5, &position);
}

static void
let_play (TaMatch *match, const char *agent, const char *assignments, guint moves)
{
  g_autoptr (TaSettings) settings = make_settings (agent, assignments);

  play_moves (match, find_agent (agent), settings, moves);
}

static const char *
holder_of (const TaMatch *match)
{
  TaCredit credit = ta_match_get_credit (match);

  return ta_credit_name_holder (&credit, ta_credit_holder (&credit));
}

static const Ta2048Matrix *
get_matrix (const TaMatch *match)
{
  return ta_2048_matrix_get (ta_match_get_knowledge (match, find_agent ("gradient"), 0));
}

static TaMatch *
read_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return ta_match_from_bytes (bytes, ta_games, error);
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "samples", "match-v1.json", NULL), &text, NULL, NULL));
  return text;
}

static void
test_undo_never_rerolls (void)
{
  g_autoptr (TaMatch) match = new_match ("2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0");
  TaStep end;

  let_play (match, "random", "", 30);
  end = *ta_match_now (match);
  ta_match_seek (match, 10);
  g_assert_cmpuint (ta_match_get_length (match), ==, 30);
  let_play (match, "random", "", 1);
  g_assert_cmpuint (ta_match_get_length (match), ==, 11);
  let_play (match, "random", "", 19);
  assert_same_position (&ta_match_now (match)->position, &end.position);
  g_assert_cmpfloat (ta_match_now (match)->scores[0], ==, end.scores[0]);
}

static void
test_undo_takes_no_credit_back (void)
{
  g_autoptr (TaMatch) match = new_match ("2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0");
  g_autoptr (TaMatch) agents = ta_match_copy (match);

  ta_match_play_person (match, TA_2048_DOWN, NULL);
  g_assert_cmpstr (holder_of (match), ==, "person");
  ta_match_seek (match, 0);
  g_assert_cmpstr (holder_of (match), ==, "person-helped");
  let_play (match, "random", "", 1);
  ta_match_seek (match, 0);
  ta_match_play_person (match, TA_2048_DOWN, NULL);
  g_assert_cmpstr (holder_of (match), ==, "together");

  let_play (agents, "minimax", "", 2);
  g_assert_cmpstr (holder_of (agents), ==, "minimax");
  let_play (agents, "random", "", 1);
  g_assert_cmpstr (holder_of (agents), ==, "together");
}

static TaMatch *
save_and_read (const TaMatch *match)
{
  g_autofree char *text = ta_match_to_text (match);

  return read_text (text, strlen (text), NULL);
}

static void
test_a_score_made_before_an_undo_stays_unaided (void)
{
  g_autoptr (TaMatch) match = new_match ("64,64,0/8,0,0/8,0,0");
  g_autoptr (TaMatch) read = NULL;

  ta_match_play_person (match, TA_2048_LEFT, NULL);
  ta_match_seek (match, 0);
  ta_match_play_person (match, TA_2048_DOWN, NULL);
  read = save_and_read (match);
  g_assert_cmpfloat (ta_match_get_credit (read).best[TA_HOLDER_PERSON], ==, 128);
  g_assert_cmpfloat (ta_match_get_credit (read).best[TA_HOLDER_PERSON_HELPED], ==, 16);
  g_assert_cmpint (ta_settings_get_int (ta_match_get_rules (read), "rows"), ==, 3);
}

static void
test_holds_very_small_and_large_numbers (void)
{
  g_autoptr (TaMatch) match = new_match ("18446744073709551616,18446744073709551616/0,0");
  g_autoptr (TaMatch) read = NULL;

  let_play (match, "expectimax", "depth=1 snake-corner=1e-8 snake-empty=0.1", 1);
  read = save_and_read (match);
  g_assert_cmpfloat (ta_match_now (read)->play.value, ==, ta_match_now (match)->play.value);
  g_assert_true (
      ta_settings_equal (ta_match_now (read)->play.settings, ta_match_now (match)->play.settings));
}

static void
test_one_move_can_reach_the_goal_and_end_the_game (void)
{
  g_autoptr (TaMatch) last = new_match ("1024,1024/8,16");
  g_autoptr (TaMatch) open = new_match ("1024,1024,0/0,0,0");

  ta_match_play_person (last, TA_2048_LEFT, NULL);
  g_assert_true (ta_match_just_reached_goal (last));
  g_assert_true (ta_match_is_over (last));

  ta_match_play_person (open, TA_2048_LEFT, NULL);
  g_assert_true (ta_match_just_reached_goal (open));
  let_play (open, "random", "", 1);
  g_assert_false (ta_match_just_reached_goal (open));
}

static void
test_agents_are_told_of_every_move_and_no_hidden_card (void)
{
  g_autoptr (TaSettings) none = ta_settings_new (NULL, TA_DEFAULTS_PLAY);
  g_autoptr (TaMatch) match = ta_match_new (&toy_game, none, 3, NULL);
  g_auto (TaQuestion) question = ta_match_ask (match, &toy_counter, none);
  const ToyMemory *memory;

  assert_position (&toy_game, &question.position, "0000000000");
  while (!ta_match_is_over (match))
    play_moves (match, ta_match_get_turn (match) == 0 ? &toy_counter : &ta_random_agent, none, 1);
  memory = g_bytes_get_data (ta_match_get_knowledge (match, &toy_counter, 0), NULL);
  g_assert_cmpuint (memory->points_seen, ==, 15);
  g_assert_cmpuint (memory->games_seen, ==, 1);
  g_assert_cmpuint (memory->hidden_cards_seen, ==, 0);
  g_assert_cmpfloat (ta_match_now (match)->scores[0] + ta_match_now (match)->scores[1], ==, 15);

  ta_match_seek (match, 4);
  memory = g_bytes_get_data (ta_match_get_knowledge (match, &toy_counter, 0), NULL);
  g_assert_cmpuint (memory->games_seen, ==, 0);
}

static void
test_the_learner_updates_from_the_board_that_it_foresees (void)
{
  /* Down is forced, so at depth 1 it foresees 0,0/2,4. The matrix starts as 2,1/0,0. */
  g_autoptr (TaMatch) code = new_match ("2,4/0,0");
  g_autoptr (TaMatch) write_up = new_match ("2,4/0,0");
  const double by_code[] = { 1.9, 0.9, -0.1 + 0.1 * log10 (2), -0.1 + 0.1 * log10 (4) };
  const double by_write_up[] = { 1.99, 0.99, log10 (2), log10 (4) };

  let_play (code, "gradient", "depth=1", 1);
  let_play (write_up, "gradient", "depth=1 rate=1 decay=0.01 decay-empty-only=true", 1);
  for (int cell = 0; cell < 4; cell++) {
    assert_close (get_matrix (code)->values[cell], by_code[cell]);
    assert_close (get_matrix (write_up)->values[cell], by_write_up[cell]);
  }
  assert_close (ta_2048_matrix_last_change (get_matrix (code), 0), -0.1);
}

static void
test_the_learner_foresees_the_leaf_that_gave_its_value (void)
{
  for (int trial = 0; trial < 50; trial++) {
    g_autoptr (TaExplanation) decision = explain ("gradient", "", random_position ("", 50, 5));
    TaPosition leaf = decision->question.position;
    TaSearch search;

    g_assert_true (ta_game_follow (&ta_2048_game, &leaf, &decision->best_line));
    ta_search_plan (&search, &decision->question, plain_thinking ()->workspace);
    assert_close (search.evaluator->value (search.evaluator, &leaf), decision->candidates[0].value);
  }
}

static void
test_redo_builds_on_knowledge_that_was_edited (void)
{
  g_autoptr (TaMatch) match = new_match ("2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0");
  g_autoptr (GBytes) edited = NULL;
  double gain;

  let_play (match, "gradient", "depth=2", 6);
  gain = get_matrix (match)->values[5];
  ta_match_seek (match, 2);
  g_assert_cmpuint (get_matrix (match)->updates, ==, 2);
  gain -= get_matrix (match)->values[5];
  edited = ta_2048_matrix_edit (ta_match_get_knowledge (match, find_agent ("gradient"), 0), 5, 100);
  ta_match_give_knowledge (match, find_agent ("gradient"), 0, edited);
  ta_match_seek (match, 6);
  assert_close (get_matrix (match)->values[5], 100 + gain);
}

static void
test_version_1_opens_whole (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (TaMatch) match = read_text (text, strlen (text), NULL);
  const TaPlay *play;

  g_assert_cmpuint (ta_match_get_cursor (match), ==, 9);
  g_assert_cmpuint (ta_match_get_length (match), ==, 10);
  assert_position (&ta_2048_game, &ta_match_now (match)->position,
                   "8,4,4,0/4,0,0,0/2,0,0,2/0,0,0,0");
  g_assert_cmpfloat (ta_match_now (match)->scores[0], ==, 24);
  g_assert_cmpstr (holder_of (match), ==, "together");
  g_assert_cmpuint (get_matrix (match)->updates, ==, 2);
  play = &ta_match_get_step (match, 6)->play;
  g_assert_true (play->agent == find_agent ("expectimax"));
  g_assert_cmpint (ta_settings_get_int (play->settings, "depth"), ==, 2);
  g_assert_cmpfloat (ta_settings_get (play->settings, "snake-empty"), ==, 7.5);
}

static void
test_names_what_is_damaged (void)
{
  static const char *const cases[][3] = {
    { "\"version\":1", "\"version\":3", "newer version" },
    { "thinkaloud-match", "other", "not in the format" },
    { "\"game\":\"2048\"", "\"game\":\"chess\"", "another game" },
    { "\"rows\":4", "\"rows\":40", "rows cannot be 40" },
    { "\"seed\":", "\"seed\":-", "“seed”" },
    { "\"played\":9", "\"played\":11", "“played”" },
    { "\"moves\":[", "\"moves\":[{\"move\":\"sideways\"},", "Move 1: “sideways” is illegal" },
    { "\"moves\":[", "\"moves\":[7,", "Move 1" },
    { "\"agent\":\"expectimax\",\"depth\"", "\"agent\":\"oracle\",\"depth\"", "no agent “oracle”" },
    { "\"matrix\":[[", "\"matrix\":[[1,", "not 4 rows of 4 numbers" },
    { "\"line\":[", "\"line\":[9,", "cannot be played" },
  };
  g_autofree char *sample = read_sample ();
  g_autofree char *nested = g_strnfill (1000000, '[');
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (sample);

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    g_assert_null (read_text (text->str, text->len, &error));
    assert_error_says (&error, cases[i][2]);
  }
  g_assert_null (read_text (nested, strlen (nested), &error));
  assert_error_says (&error, "not plain JSON");
}

static void
test_utf16_gives_the_same_match (void)
{
  g_autofree char *sample = read_sample ();
  gsize size;
  g_autofree char *wide = g_convert (sample, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr (TaMatch) plain = read_text (sample, strlen (sample), NULL);
  g_autoptr (TaMatch) match = read_text (wide, size, NULL);
  g_autofree char *expected = ta_match_to_text (plain);
  g_autofree char *text = ta_match_to_text (match);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_any_damage_gives_a_match_or_an_error (void)
{
  g_autofree char *sample = read_sample ();
  gsize length = strlen (sample);

  for (int trial = 0; trial < 3000; trial++) {
    g_autofree char *text = g_strdup (sample);
    g_autoptr (GError) error = NULL;
    g_autoptr (TaMatch) match = NULL;

    text[g_test_rand_int_range (0, (gint32) length)] =
        "0912-.e,:\"[]{}x \xff"[g_test_rand_int_range (0, 18)];
    match = read_text (
        text, trial % 10 == 0 ? (gsize) g_test_rand_int_range (0, (gint32) length) : length,
        &error);
    g_assert_true ((match == NULL) == (error != NULL));
  }
}

static void
test_only_a_local_file_keeps_a_networks_folder (void)
{
  g_autoptr (TaMatch) match = new_match ("2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8");
  g_autofree char *shared = NULL;
  g_autofree char *local = NULL;

  let_play (match, "learned", "depth=1 weights=/nowhere/ada/mine.weights", 2);
  shared = ta_match_to_text (match);
  local = ta_match_to_local_text (match);
  g_assert_nonnull (strstr (shared, "\"mine.weights\""));
  g_assert_null (strstr (shared, "nowhere"));
  g_assert_nonnull (strstr (local, "\"/nowhere/ada/mine.weights\""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/undo-never-rerolls", test_undo_never_rerolls);
  g_test_add_func ("/match/undo-takes-no-credit-back", test_undo_takes_no_credit_back);
  g_test_add_func ("/match/one-move-can-reach-the-goal-and-end-the-game",
                   test_one_move_can_reach_the_goal_and_end_the_game);
  g_test_add_func ("/match/agents-are-told-of-every-move-and-no-hidden-card",
                   test_agents_are_told_of_every_move_and_no_hidden_card);
  g_test_add_func ("/match/the-learner-updates-from-the-board-that-it-foresees",
                   test_the_learner_updates_from_the_board_that_it_foresees);
  g_test_add_func ("/match/the-learner-foresees-the-leaf-that-gave-its-value",
                   test_the_learner_foresees_the_leaf_that_gave_its_value);
  g_test_add_func ("/match/redo-builds-on-knowledge-that-was-edited",
                   test_redo_builds_on_knowledge_that_was_edited);
  g_test_add_func ("/match/file/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/match/file/names-what-is-damaged", test_names_what_is_damaged);
  g_test_add_func ("/match/utf-16", test_utf16_gives_the_same_match);
  g_test_add_func ("/match/file/any-damage-gives-a-match-or-an-error",
                   test_any_damage_gives_a_match_or_an_error);
  g_test_add_func ("/match/a-score-made-before-an-undo-stays-unaided",
                   test_a_score_made_before_an_undo_stays_unaided);
  g_test_add_func ("/match/file/holds-very-small-and-large-numbers",
                   test_holds_very_small_and_large_numbers);
  g_test_add_func ("/match/file/only-a-local-one-keeps-a-networks-folder",
                   test_only_a_local_file_keeps_a_networks_folder);
  return g_test_run ();
}

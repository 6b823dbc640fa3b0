/* A match that is too long to keep every step, against a plain replay that keeps them all. */
#include <glib/gstdio.h>

#include "core/match-file.h"
#include "games/2048/learned-matrix.h"
#include "games/games.h"
#include "support.h"
#include "util/json.h"

/* More than are open at a time (core/history.h). */
#define MOVES 2600
#define SEED 7

typedef struct {
  TaPlay play;
  TaPosition position;
  double score;
  GBytes *knowledge;
  gboolean given;
} PlainStep;

typedef struct {
  TaMatch *match;
  GArray *steps;
  TaSettings *settings[2];
} Game;

static PlainStep *
get_plain (const Game *game, guint at)
{
  return &g_array_index (game->steps, PlainStep, at);
}

static void
clear_plain (gpointer step)
{
  g_bytes_unref (((PlainStep *) step)->knowledge);
}

static GBytes *
learn_plainly (const PlainStep *before, const PlainStep *after)
{
  TaEvent event = { .game = &ta_2048_game, .before = before->position };

  if (after->play.agent != NULL) {
    event.own_settings = after->play.settings;
    event.own_line = &after->play.best_line;
  }
  return ta_2048_matrix_knowledge.observe (before->knowledge, &event);
}

/* The mover changes now and then, between a person and the learner under two names and settings. */
static void
play_both (Game *game, guint count)
{
  int mover = 0;

  g_array_set_size (game->steps, ta_match_get_cursor (game->match) + 1);
  for (guint i = 0; i < count; i++) {
    PlainStep step = *get_plain (game, game->steps->len - 1);
    TaRng chance = ta_rng_for (SEED, TA_STREAM_CHANCE, game->steps->len);
    TaBranch moves[TA_MAX_BRANCHES];
    int branch = g_test_rand_int_range (0, (int) ta_2048_game.moves (&step.position, moves));

    mover = g_test_rand_int_range (0, 150) == 0 ? g_test_rand_int_range (0, 3) : mover;
    step.play = (TaPlay){ .move = moves[branch].move };
    if (mover < 2)
      step.play = (TaPlay){ moves[branch].move,
                            find_agent ("gradient"),
                            find_agent ("gradient"),
                            game->settings[mover],
                            1 + branch,
                            g_test_rand_double_range (-9, 9),
                            { 1, { (guint8) branch } },
                            mover == 1 ? "A \"[name],\\" : NULL };
    step.score += ta_2048_game.apply (&step.position, step.play.move);
    ta_2048_game.apply (&step.position, ta_2048_game.draw (&step.position, &chance));
    step.knowledge = learn_plainly (get_plain (game, game->steps->len - 1), &step);
    step.given = FALSE;
    g_array_append_val (game->steps, step);
    ta_match_play (game->match, &step.play);
  }
}

static void
edit_both (Game *game, guint at)
{
  PlainStep *step = get_plain (game, at);
  GBytes *edited = ta_2048_matrix_edit (step->knowledge, 3, at);

  ta_match_seek (game->match, at);
  ta_match_give_knowledge (game->match, find_agent ("gradient"), 0, edited);
  clear_plain (step);
  step->knowledge = edited;
  step->given = TRUE;
  for (step++; step < get_plain (game, game->steps->len); step++)
    if (!step->given) {
      clear_plain (step);
      step->knowledge = learn_plainly (step - 1, step);
    }
}

static Game
start_game (void)
{
  Game game = { start_match (&ta_2048_game, "rows=8 columns=8", SEED, NULL),
                g_array_new (FALSE, FALSE, sizeof (PlainStep)),
                { make_settings ("gradient", ""), make_settings ("gradient", "rate=0.5") } };
  PlainStep first = { .position = ta_match_now (game.match)->position };

  first.knowledge = ta_2048_matrix_knowledge.initial (&first.position);
  g_array_set_clear_func (game.steps, clear_plain);
  g_array_append_val (game.steps, first);
  edit_both (&game, 0);
  play_both (&game, MOVES);
  return game;
}

static void
clear_game (Game *game)
{
  ta_match_free (game->match);
  g_array_unref (game->steps);
  ta_settings_unref (game->settings[0]);
  ta_settings_unref (game->settings[1]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, clear_game)

static void
assert_same_play (const TaPlay *play, const TaPlay *expected)
{
  g_assert_cmpuint (play->move, ==, expected->move);
  g_assert_true (play->agent == expected->agent && play->judge == expected->judge);
  g_assert_true (play->judge == NULL || ta_settings_equal (play->settings, expected->settings));
  g_assert_cmpint (play->depth, ==, expected->depth);
  g_assert_cmpfloat (play->value, ==, expected->value);
  g_assert_cmpmem (&play->best_line, sizeof (TaLine), &expected->best_line, sizeof (TaLine));
  g_assert_cmpstr (play->name, ==, expected->name);
}

static void
assert_same_step (const Game *game, const TaMatch *match, guint at)
{
  const PlainStep *plain = get_plain (game, at);
  const TaStep *step = ta_match_get_step (match, at);
  TaPlay play = ta_match_get_play (match, at);

  assert_same_position (&step->position, &plain->position);
  g_assert_cmpfloat (step->scores[0], ==, plain->score);
  assert_same_play (&step->play, &plain->play);
  assert_same_play (&play, &plain->play);
  g_assert_true (g_bytes_equal (ta_step_get_mind (step, 0)->knowledge, plain->knowledge));
  g_assert_cmpint (ta_step_get_mind (step, 0)->given, ==, plain->given);
}

/* Backwards, as undo and a review go, and then at random. */
static void
assert_same_steps (const Game *game, const TaMatch *match)
{
  g_assert_cmpuint (ta_match_get_length (match), ==, game->steps->len - 1);
  for (guint at = game->steps->len; at-- > 0;)
    assert_same_step (game, match, at);
  for (int i = 0; i < 20; i++)
    assert_same_step (game, match, (guint) g_test_rand_int_range (0, (int) game->steps->len));
}

static void
test_steps_are_those_of_a_plain_replay (void)
{
  static const guint places[] = { 2561, 2560, 2559, 2305, 300 };
  g_auto (Game) game = start_game ();

  assert_same_steps (&game, game.match);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    edit_both (&game, places[i]);
  assert_same_steps (&game, game.match);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    ta_match_seek (game.match, places[i]);
    assert_same_position (&ta_match_now (game.match)->position,
                          &get_plain (&game, places[i])->position);
    play_both (&game, 2);
    assert_same_steps (&game, game.match);
  }
}

static void
test_a_copy_goes_its_own_way (void)
{
  g_auto (Game) game = start_game ();
  g_autoptr (TaMatch) copy = ta_match_copy (game.match);
  const TaStep *now = ta_match_now (game.match);

  play_at_random (copy);
  ta_match_seek (copy, 1000);
  ta_match_give_knowledge (copy, find_agent ("gradient"), 0, get_plain (&game, 0)->knowledge);
  play_at_random (copy);
  assert_same_steps (&game, game.match);
  assert_same_position (&now->position, &get_plain (&game, MOVES)->position);
}

static void
test_knowledge_outlasts_a_walk (void)
{
  g_auto (Game) game = start_game ();
  GBytes *knowledge;

  ta_match_seek (game.match, 1);
  assert_same_steps (&game, game.match);
  knowledge = ta_match_get_knowledge (game.match, find_agent ("gradient"), 0);
  assert_same_steps (&game, game.match);
  g_assert_true (knowledge == ta_step_get_mind (ta_match_now (game.match), 0)->knowledge);
  g_assert_true (g_bytes_equal (knowledge, get_plain (&game, 1)->knowledge));
}

static void
test_movers_are_found_in_runs (void)
{
  g_auto (Game) game = start_game ();
  TaMovers expected = { 0 };

  for (guint at = 1; at <= MOVES; at++) {
    const TaPlay *play = &get_plain (&game, at)->play;
    TaMovers movers = ta_match_find_movers (game.match, 0, at);

    expected.person |= play->agent == NULL;
    expected.name = play->agent != NULL ? play->name : expected.name;
    g_assert_cmpint (movers.person, ==, expected.person);
    g_assert_cmpstr (movers.name, ==, expected.name);
  }
}

static TaMatch *
read_text (const GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);

  return ta_match_from_bytes (bytes, ta_games, error);
}

static GString *
print_game (const Game *game)
{
  g_autofree char *text = ta_match_to_text (game->match);

  return g_string_new (text);
}

static void
test_a_file_is_read_whole_in_any_layout (void)
{
  static const char *const changes[][2] = {
    { "\n", "\n" },
    { "\n", "\r\n \t" },
    { "\r\n \t", "" },
    { "{\"format\"", "\ufeff{\"x\":{\"moves\":[1]},\"y\":\"moves\",\"z\":[2],\"format\"" },
    { "\"players\"", "\"more\":[\"\\\\\",\"]\\\"\"],\"players\"" },
    { "{\"move\"", "{\"note\":\"ü\\\"},]\\\\\",\"move\"" },
  };
  g_auto (Game) game = start_game ();
  g_autoptr (GString) text = NULL;

  edit_both (&game, 700);
  text = print_game (&game);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (TaMatch) match = NULL;

    g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);
    match = read_text (text, NULL);
    g_assert_cmpuint (ta_match_get_cursor (match), ==, 700);
    assert_same_steps (&game, match);
  }
}

static void
test_damage_is_placed_as_in_a_short_file (void)
{
  static const char *const insertions[] = { "\"", "}", "[", ",,", "\xff", "#" };
  g_auto (Game) game = start_game ();
  g_autoptr (GString) sound = print_game (&game);
  gssize middle = strchr (sound->str + sound->len / 3, '\n') - sound->str;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i <= G_N_ELEMENTS (insertions); i++) {
    g_autoptr (GString) text = g_string_new (sound->str);
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (GError) expected = NULL;

    if (i < G_N_ELEMENTS (insertions))
      g_string_insert (text, middle, insertions[i]);
    else
      g_string_truncate (text, (gsize) middle + 5);
    bytes = g_bytes_new_static (text->str, text->len);
    g_assert_null (ta_json_parse_object (bytes, &expected));
    g_assert_null (read_text (text, &error));
    assert_error_says (&error, expected->message);
  }
  g_string_replace (sound, "]}\n", ",{\"move\":\"sideways\"}]}", 0);
  g_assert_null (read_text (sound, &error));
  assert_error_says (&error, "Move 2601: ");
}

static gpointer
read_match (FILE *file, gpointer game, GCancellable *cancellable, GError **error)
{
  return ta_match_read (file, ta_games, cancellable, error);
}

static gpointer
copy_match (gpointer game)
{
  return ta_match_copy (((Game *) game)->match);
}

static void
write_match (gconstpointer match, FILE *file)
{
  ta_match_write_local (match, file);
}

static TaSaveFile *
new_save_file (const char *path, Game *game)
{
  static const TaSaveFormat format = { .read = read_match,
                                       .snapshot = copy_match,
                                       .write = write_match,
                                       .free_snapshot = (GDestroyNotify) ta_match_free };

  return ta_save_file_new (path, &format, game);
}

static void
test_reading_ahead_loses_nothing (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "match.json", NULL);
  g_auto (Game) game = start_game ();
  TaSaveFile *file = new_save_file (path, &game);

  play_both (&game, 2 * MOVES);
  ta_save_file_touch (file);
  ta_save_file_close (file);

  file = new_save_file (path, &game);
  g_assert_false (ta_save_file_read_ahead (file));
  ta_save_file_close (file);

  for (int patient = 0; patient < 2; patient++) {
    g_autoptr (TaMatch) match = NULL;

    file = new_save_file (path, &game);
    g_assert_false (ta_save_file_read_ahead (file));
    while (patient && !ta_save_file_read_ahead (file))
      g_main_context_iteration (NULL, TRUE);
    match = ta_save_file_load (file);
    assert_same_steps (&game, match);
    ta_save_file_close (file);
  }
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_with_empty_home ("/long-match/reading-ahead-loses-nothing",
                            test_reading_ahead_loses_nothing);
  g_test_add_func ("/long-match/steps-are-those-of-a-plain-replay",
                   test_steps_are_those_of_a_plain_replay);
  g_test_add_func ("/long-match/a-copy-goes-its-own-way", test_a_copy_goes_its_own_way);
  g_test_add_func ("/long-match/knowledge-outlasts-a-walk", test_knowledge_outlasts_a_walk);
  g_test_add_func ("/long-match/movers-are-found-in-runs", test_movers_are_found_in_runs);
  g_test_add_func ("/long-match/a-file-is-read-whole-in-any-layout",
                   test_a_file_is_read_whole_in_any_layout);
  g_test_add_func ("/long-match/damage-is-placed-as-in-a-short-file",
                   test_damage_is_placed_as_in_a_short_file);
  return g_test_run ();
}

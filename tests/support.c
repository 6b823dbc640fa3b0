#include "support.h"

GPtrArray *
read_cases (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "cases", name, NULL), &text,
                                      NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '#' && **line != '\0')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

TaSettings *
make_rules (const char *assignments)
{
  TaSettings *rules = ta_settings_new (ta_2048_game.rules, TA_DEFAULTS_REPEATABLE);

  ta_settings_assign (&rules, assignments);
  return rules;
}

const TaAgent *
find_agent (const char *id)
{
  return ta_game_find_agent (&ta_2048_game, id, NULL);
}

TaSettings *
make_settings (const char *agent, const char *assignments)
{
  TaSettings *settings = ta_settings_new (find_agent (agent)->settings, TA_DEFAULTS_REPEATABLE);

  ta_settings_assign (&settings, assignments);
  return settings;
}

TaPosition
make_position (const char *text, const char *rules)
{
  g_autoptr (TaSettings) settings = make_rules (rules);
  g_autoptr (GError) error = NULL;
  TaPosition position;

  ta_game_parse (&ta_2048_game, text, settings, &position, &error);
  g_assert_no_error (error);
  return position;
}

TaQuestion
make_question (const char *agent, const char *assignments, TaPosition position)
{
  g_autoptr (TaSettings) rules = make_rules ("");
  g_autoptr (TaSettings) settings = make_settings (agent, assignments);
  g_autoptr (TaMatch) match = ta_match_new (&ta_2048_game, rules, 1, &position);

  return ta_match_ask (match, find_agent (agent), settings);
}

const TaThinking *
plain_thinking (void)
{
  static TaThinking thinking;

  if (thinking.workspace == NULL)
    thinking.workspace = ta_workspace_new ();
  return &thinking;
}

TaExplanation *
explain (const char *agent, const char *assignments, TaPosition position)
{
  g_auto (TaQuestion) question = make_question (agent, assignments, position);

  return ta_decide (&question, plain_thinking (), NULL);
}

TaPosition
random_position (const char *rules, int percent_empty, int top_rank)
{
  g_autoptr (TaSettings) settings = make_rules (rules);
  TaPosition position = { 0 };
  Ta2048Board *board = (Ta2048Board *) position.bytes;

  ta_2048_take_rules (board, settings);
  while (ta_game_is_over (&ta_2048_game, &position))
    for (int cell = 0; cell < ta_2048_count_cells (board); cell++)
      board->ranks[cell] = g_test_rand_int_range (0, 100) < percent_empty
                               ? 0
                               : (guint8) g_test_rand_int_range (1, top_rank + 1);
  return position;
}

void
play_moves (TaMatch *match, const TaAgent *agent, TaSettings *settings, guint moves)
{
  for (guint i = 0; i < moves && !ta_match_is_over (match); i++) {
    g_auto (TaQuestion) question = ta_match_ask (match, agent, settings);
    g_autoptr (TaExplanation) decision = agent->decide (&question, plain_thinking (), NULL);

    ta_match_play_as (match, NULL, decision);
  }
}

void
assert_position (const TaGame *game, const TaPosition *position, const char *expected)
{
  g_autofree char *text = game->print (position);

  g_assert_cmpstr (text, ==, expected);
}

void
assert_same_position (const TaPosition *a, const TaPosition *b)
{
  g_assert_cmpmem (a->bytes, sizeof a->bytes, b->bytes, sizeof b->bytes);
}

void
assert_error_says (GError **error, const char *text)
{
  g_assert_nonnull (*error);
  if (strstr ((*error)->message, text) == NULL || strchr ((*error)->message, '\n') != NULL)
    g_error ("“%s” is not one line with “%s”", (*error)->message, text);
  g_clear_error (error);
}

TaSettings *
settings_with (const TaSettingGroup *const *groups, const char *assignments)
{
  TaSettings *settings = ta_settings_new (groups, TA_DEFAULTS_REPEATABLE);

  ta_settings_assign (&settings, assignments);
  return settings;
}

TaMatch *
start_match (const TaGame *game, const char *rules, guint64 seed, const char *position)
{
  g_autoptr (TaSettings) settings = settings_with (game->rules, rules);
  g_autoptr (GError) error = NULL;
  TaPosition start;

  if (position != NULL)
    ta_game_parse (game, position, settings, &start, &error);
  g_assert_no_error (error);
  return ta_match_new (game, settings, seed, position != NULL ? &start : NULL);
}

TaPlayer *
make_contestant (const TaGame *game, const char *agent, const char *assignments)
{
  static GPtrArray *made;
  TaPlayer *player = ta_player_new (ta_game_find_agent (game, agent, NULL), TA_DEFAULTS_REPEATABLE);

  ta_settings_assign (&player->settings, assignments);
  if (made == NULL)
    made = g_ptr_array_new ();
  g_ptr_array_add (made, player);
  return player;
}

TaExplanation *
ask (const TaMatch *match, const char *agent, const char *assignments)
{
  TaPlayer *player = make_contestant (ta_match_get_game (match), agent, assignments);
  g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);

  return player->agent->decide (&question, plain_thinking (), NULL);
}

void
play_typed (TaMatch *match, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    g_autoptr (GError) error = NULL;
    TaMove move;

    ta_game_parse_move (ta_match_get_game (match), &ta_match_now (match)->position, *word, &move,
                        &error);
    g_assert_no_error (error);
    ta_match_play_person (match, move, NULL);
  }
}

void
play_at_random (TaMatch *match)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = ta_match_get_game (match)->moves (&ta_match_now (match)->position, moves);

  ta_match_play_person (match, moves[g_test_rand_int_range (0, (gint32) count)].move, NULL);
}

void
assert_refused (const TaGame *game, const char *position, const char *move, const char *cause)
{
  g_autoptr (TaSettings) rules = settings_with (game->rules, "");
  GError *error = NULL;
  TaPosition parsed;
  TaMove found;

  g_assert_cmpint (ta_game_parse (game, position, rules, &parsed, &error), ==, move != NULL);
  if (move != NULL)
    g_assert_false (ta_game_parse_move (game, &parsed, move, &found, &error));
  assert_error_says (&error, cause);
}

GArray *
run_batch (TaBatch batch)
{
  GArray *rows = ta_batch_run (&batch, NULL);

  ta_settings_unref (batch.rules);
  return rows;
}

static char *home;

static void
run_in_empty_home (gconstpointer test)
{
  ((GTestFunc) test) ();
  g_assert_true (g_spawn_sync (NULL, (char **) (const char *[]){ "rm", "-rf", home, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

void
add_test_with_empty_home (const char *path, GTestFunc test)
{
  if (home == NULL) {
    g_autofree char *data = NULL;
    g_autofree char *config = NULL;

    home = g_dir_make_tmp ("thinkaloud-XXXXXX", NULL);
    g_assert_nonnull (home);
    data = g_build_filename (home, "data", NULL);
    config = g_build_filename (home, "config", NULL);
    g_setenv ("XDG_DATA_HOME", data, TRUE);
    g_setenv ("XDG_CONFIG_HOME", config, TRUE);
  }
  g_test_add_data_func (path, (gconstpointer) test, run_in_empty_home);
}

GBytes *
load_sample (const char *name)
{
  return ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", name, NULL), NULL);
}

GBytes *
spoil_sample (const char *name, const char *old, const char *new)
{
  g_autoptr (GBytes) sample = load_sample (name);
  GString *text = g_string_new (g_bytes_get_data (sample, NULL));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free_to_bytes (text);
}

#include "files.h"

#include "core/knowledge-file.h"
#include "core/match-file.h"
#include "core/score-table.h"
#include "games/games.h"
#include "lab/chart.h"
#include "lab/experiment-file.h"
#include "lab/experiment-text.h"
#include "lab/player-file.h"
#include "lab/verdict.h"
#include "notation.h"
#include "review/practice.h"
#include "scripts/draft-file.h"
#include "search/trainer.h"
#include "util/json.h"

#define LONG_SEED_MOVES 33

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static void
assert_match_resumes (const TaMatch *match)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = take_text (ta_match_to_text (match));
  g_autoptr (TaMatch) again = ta_match_from_bytes (saved, ta_games, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (&ta_match_now (again)->position, sizeof (TaPosition),
                   &ta_match_now (match)->position, sizeof (TaPosition));
}

/* The moves are read in batches (util/long-json.h), and this seed fills more than one. Its notes
 * hold what could be taken for the end of a string, a move or the list. */
void
add_match_seeds (GPtrArray *seeds)
{
  g_autoptr (GString) text =
      g_string_new ("{\"format\":\"thinkaloud-match\",\"version\":1,\"game\":\"2048\",\"moves\":[");

  for (int move = 0; move < LONG_SEED_MOVES; move++) {
    g_string_append (text, move > 0 ? ",\n{\"note\":\"" : "{\"note\":\"");
    for (int i = 0; i < 60; i++)
      g_string_append (text, "\\\"},]ü\\\\");
    g_string_append_printf (text, "\",\"move\":\"%s\"}", move % 2 == 0 ? "left" : "right");
  }
  g_string_append (text,
                   "],\"rules\":{\"rows\":8,\"columns\":8},\"seed\":7,\"played\":1,\"credit\":"
                   "{\"person_moved\":true,\"helped\":false,\"several_agents\":false}}");
  g_ptr_array_add (seeds, g_bytes_new (text->str, text->len));
  g_assert_true (fuzz_match (g_ptr_array_index (seeds, seeds->len - 1), NULL));
}

static void
assert_no_move_is_lost (const TaMatch *match, GBytes *input)
{
  g_autoptr (JsonObject) whole = ta_json_parse_object (input, NULL);

  if (whole != NULL)
    g_assert_cmpuint (ta_match_get_length (match), ==,
                      json_array_get_length (json_object_get_array_member (whole, "moves")));
}

gboolean
fuzz_match (GBytes *input, GError **error)
{
  g_autoptr (TaMatch) match = ta_match_from_bytes (input, ta_games, error);

  if (match == NULL)
    return FALSE;
  assert_no_move_is_lost (match, input);
  assert_match_resumes (match);
  ta_match_seek (match, g_bytes_hash (input) / 8 % (ta_match_get_length (match) + 1));
  play_briefly (match, pick_agent (ta_match_get_game (match), input), NULL);
  assert_match_resumes (match);
  return TRUE;
}

static gboolean
play_with_knowledge (GBytes *input, const TaGame *game, const TaAgent *agent, GError **error)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaMatch) match = ta_match_new (game, rules, g_bytes_hash (input), NULL);
  g_autoptr (GBytes) knowledge =
      ta_knowledge_from_bytes (input, game, agent, &ta_match_now (match)->position, error);

  if (knowledge == NULL)
    return FALSE;
  ta_match_give_knowledge (match, agent, 0, knowledge);
  for (int move = 0; move < (agent->knowledge->learns_at_end ? 50 : 2); move++)
    play_briefly (match, ta_match_get_turn (match) == 0 ? agent : pick_agent (game, input), NULL);
  /* As the window does, the next game begins with what it has learned. */
  ta_match_give_knowledge (match, agent, 0, ta_match_get_knowledge (match, agent, 0));
  assert_match_resumes (match);
  return TRUE;
}

gboolean
fuzz_knowledge (GBytes *input, GError **error)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    for (const TaAgent *const *agent = (*game)->agents; *agent != NULL; agent++) {
      if (!ta_agent_learns (*agent))
        continue;
      g_clear_error (error);
      if (play_with_knowledge (input, *game, *agent, error))
        return TRUE;
    }
  }
  return FALSE;
}

/* A real network has millions of weights, and the same reader as this one. */
static const TaNetworkShape tiny_shape;

static void
play_tiny (const float *weights, TaRng *chance, TaEpisode *episode)
{
  for (int move = 0; move < 3; move++)
    *ta_episode_add (episode, &tiny_shape, move) = ta_rng_below (chance, tiny_shape.n_weights);
  episode->reached_goal = ta_rng_below (chance, 2) == 0;
}

static const TaNetworkShape tiny_shape = {
  .game = "toy",
  .name = "tiny",
  .n_weights = 8,
  .n_patterns = 1,
  .step = 0.25F,
  .goal = "2",
  .play = play_tiny,
};

void
add_weights_seeds (GPtrArray *seeds)
{
  /* Further training once took these past what a file may hold. */
  static const TaTrainingRecord extremes[] = {
    { TA_MAX_SEED, TA_MAX_SEED, 1 },
    { TA_TRAINING_POINTS, 1, TA_TRAINING_POINTS, { 1.7e308, 1.7e308 } },
  };
  g_autoptr (TaTrainer) trainer = ta_trainer_new (&tiny_shape);

  for (int games = 0; games <= 2 * TA_TRAINING_POINTS; games++) {
    if (games % TA_TRAINING_POINTS < 4)
      g_ptr_array_add (seeds, ta_trainer_to_bytes (trainer));
    ta_trainer_play (trainer, 1, NULL);
  }
  for (guint i = 0; i < G_N_ELEMENTS (extremes); i++)
    g_ptr_array_add (seeds, ta_weights_to_bytes ((const float[8]){ 0 }, &tiny_shape, &extremes[i]));
}

gboolean
fuzz_weights (GBytes *input, GError **error)
{
  g_autoptr (TaTrainer) trainer = ta_trainer_new_from_bytes (&tiny_shape, input, error);
  g_autoptr (TaTrainer) again = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GError) trouble = NULL;

  if (trainer == NULL)
    return FALSE;
  for (int games = 0; games < 3; games++)
    ta_trainer_play (trainer, 1, NULL);
  saved = ta_trainer_to_bytes (trainer);
  again = ta_trainer_new_from_bytes (&tiny_shape, saved, &trouble);
  g_assert_no_error (trouble);
  return TRUE;
}

static void
use_experiment (const TaExperiment *experiment)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = take_text (ta_experiment_to_text (experiment));
  g_autoptr (TaExperiment) again = ta_experiment_from_bytes (saved, &error);
  g_autofree char *csv = ta_experiment_to_csv (experiment);
  TaVerdict verdict = ta_verdict_reach (experiment);

  g_assert_no_error (error);
  g_assert_cmpuint (ta_experiment_count_finished (again), ==,
                    ta_experiment_count_finished (experiment));
  g_assert_true (g_utf8_validate (csv, -1, NULL));
  g_free (ta_verdict_tell (&verdict, experiment));
  g_free (ta_experiment_to_commands (experiment));
  for (TaChart chart = 0; chart < TA_N_CHARTS; chart++)
    if (ta_chart_title (chart, experiment) != NULL)
      ta_plot_free (ta_chart_plot (chart, experiment));
}

gboolean
fuzz_experiment (GBytes *input, GError **error)
{
  g_autoptr (TaExperiment) experiment = ta_experiment_from_bytes (input, error);
  const TaGame *game = NULL;
  g_autoptr (TaPlayer) player =
      experiment == NULL ? ta_player_from_bytes (input, &game, NULL) : NULL;

  if (player != NULL && ta_agent_can_sit (player->agent, game, 0)) {
    g_clear_error (error);
    experiment = ta_experiment_new (game);
    ta_experiment_set_entry (experiment, 0, player);
  }
  if (experiment != NULL)
    use_experiment (experiment);
  return experiment != NULL;
}

gboolean
fuzz_scores (GBytes *input, GError **error)
{
  g_autoptr (TaScoreTable) table = ta_score_table_from_bytes (input, error);
  g_autoptr (GBytes) saved = table != NULL ? take_text (ta_score_table_to_text (table)) : NULL;
  g_autoptr (TaScoreTable) again = saved != NULL ? ta_score_table_from_bytes (saved, NULL) : NULL;
  g_autoptr (GArray) merged = g_array_new (FALSE, TRUE, sizeof (TaScoreRow));

  if (table == NULL)
    return FALSE;
  g_assert_nonnull (again);
  g_assert_cmpuint (again->rows->len, ==, table->rows->len);
  g_assert_cmpvariant (again->results, table->results);
  for (guint i = 0; i < table->rows->len; i++)
    ta_score_rows_add (merged, ta_games[0], g_array_index (table->rows, TaScoreRow, i));
  for (guint i = 0; i < again->rows->len; i++)
    g_assert_false (
        ta_score_rows_add (merged, ta_games[0], g_array_index (again->rows, TaScoreRow, i)));
  return TRUE;
}

gboolean
fuzz_practice (GBytes *input, GError **error)
{
  g_autoptr (TaPractice) practice = ta_practice_from_bytes (input, error);
  g_autoptr (GBytes) saved = practice != NULL ? take_text (ta_practice_to_text (practice)) : NULL;
  g_autoptr (TaPractice) again = saved != NULL ? ta_practice_from_bytes (saved, NULL) : NULL;

  if (practice == NULL)
    return FALSE;
  g_assert_nonnull (again);
  for (guint i = 0; i < practice->mistakes->len; i++)
    ta_practice_solve (again, g_ptr_array_index (practice->mistakes, i));
  g_assert_cmpuint (again->mistakes->len, ==, 0);
  return TRUE;
}

gboolean
fuzz_draft (GBytes *input, GError **error)
{
  g_autoptr (TaDraftFile) draft = ta_draft_file_from_bytes (input, error);
  g_autoptr (GBytes) saved = draft != NULL ? ta_draft_file_to_bytes (draft) : NULL;
  g_autoptr (TaDraftFile) again = saved != NULL ? ta_draft_file_from_bytes (saved, NULL) : NULL;

  if (draft == NULL)
    return FALSE;
  g_assert_nonnull (again);
  g_assert_true (again->game == draft->game);
  g_assert_cmpstr (again->text, ==, draft->text);
  g_assert_cmpstr (again->followed, ==, draft->followed);
  g_assert_cmpstr (again->player_id, ==, draft->player_id);
  g_assert_cmpint (again->tested != NULL, ==, draft->tested != NULL);
  g_assert_cmpint (again->previous != NULL, ==, draft->previous != NULL);
  return TRUE;
}

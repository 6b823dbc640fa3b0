#include "games/2048/tuples.h"
#include "games/matrix/game.h"
#include "games/matrix/tuples.h"
#include "search/trainer-words.h"
#include "support.h"
#include "worked-sums.h"

#define MIDDLE "256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0"

static double
train (TaTrainer *trainer, guint games)
{
  double sum = 0;

  for (guint game = 0; game < games; game++)
    sum += ta_trainer_play (trainer, 1, NULL);
  return sum / games;
}

static void
test_both_networks_learn_from_nothing (void)
{
  g_autoptr (TaTrainer) tiles = ta_trainer_new (&ta_2048_network);
  g_autoptr (TaTrainer) pieces = ta_trainer_new (&ta_matrix_network);
  double first = train (tiles, 50);

  train (tiles, 400);
  g_assert_cmpfloat (train (tiles, 50), >, 2 * first);
  first = train (pieces, 1000);
  train (pieces, 15000);
  g_assert_cmpfloat (train (pieces, 1000), >, first + 50);
}

/* Training has a fast game of its own, which must be the real one. */
static void
test_training_plays_by_the_rules (void)
{
  g_autoptr (TaTrainer) trainer = ta_trainer_new (&ta_2048_network);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TaPosition));
  TaSampleGame sample = { positions };
  double score = ta_trainer_play (trainer, 5, &sample), counted = 0;

  for (guint step = 1; step < positions->len; step++) {
    double points = -1;

    for (guint i = 0; i < 16 * 2 * TA_2048_DIRECTIONS; i++) {
      Ta2048Board board = *ta_2048_board (&g_array_index (positions, TaPosition, step - 1));
      double gained;

      if (board.ranks[i / 8] != 0)
        continue;
      board.ranks[i / 8] = 1 + i / 4 % 2;
      if (!ta_2048_can_slide (&board, i % 4))
        continue;
      gained = ta_2048_slide (&board, i % 4, NULL);
      points = memcmp (board.ranks,
                       ta_2048_board (&g_array_index (positions, TaPosition, step))->ranks, 16) == 0
                   ? gained
                   : points;
    }
    g_assert_cmpfloat (points, >=, 0);
    counted += points;
  }
  /* The first move merges two tiles at most. */
  g_assert_cmpfloat_with_epsilon (score - counted, 4, 4.5);
}

static void
test_an_update_recomputes_as_it_is_printed (void)
{
  const TaNetworkShape *shapes[] = { &ta_2048_network, &ta_matrix_network };
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TaPosition));

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (TaTrainer) trainer = ta_trainer_new (shapes[i]);

    for (int game = 0; game < 100; game++) {
      TaSampleGame sample = { positions };
      g_autofree char *markup = NULL;

      ta_trainer_play (trainer, 1, &sample);
      markup = ta_update_write_out (&sample.update, shapes[i]);
      g_assert_cmpfloat_with_epsilon (recompute_update (markup, i == 0 ? 0 : 2),
                                      sample.update.new_value, i == 0 ? 2 : 0.03);
    }
  }
}

static gboolean
ends_with_2048 (const GArray *positions)
{
  const Ta2048Board *board =
      ta_2048_board (&g_array_index (positions, TaPosition, positions->len - 1));

  return memchr (board->ranks, 11, 16) != NULL || memchr (board->ranks, 12, 16) != NULL;
}

static void
test_the_games_that_reach_2048_are_counted_and_kept (void)
{
  g_autoptr (TaTrainer) trainer = ta_trainer_new (&ta_2048_network);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TaPosition));
  g_autoptr (GBytes) bytes = NULL;
  TaTrainingRecord record;
  guint first = 0, reached = 0;
  double charted;

  for (guint game = 1; game <= 503; game++) {
    ta_trainer_play (trainer, 1, &(TaSampleGame){ positions });
    reached += (guint) ends_with_2048 (positions);
    first = first == 0 && reached > 0 ? game : first;
  }
  bytes = ta_trainer_to_bytes (trainer);
  g_bytes_unref (ta_weights_from_bytes (bytes, &ta_2048_network, &record, NULL));
  charted = record.unplotted_reached;
  for (guint i = 0; i < record.n_points; i++)
    charted += record.shares[i] * (double) record.stride;
  g_assert_cmpuint (reached, >, 0);
  g_assert_cmpfloat (charted, ==, reached);
  g_assert_cmpuint (record.first_reached, ==, first);
}

static void
test_a_released_network_is_not_said_to_have_missed_2048 (void)
{
  g_autoptr (GBytes) bytes = ta_load_file (
      g_test_get_filename (G_TEST_DIST, "samples/home-v1/thinkaloud/2048/learned.weights", NULL),
      NULL);
  g_autoptr (TaTrainer) trainer = ta_trainer_new_from_bytes (&ta_2048_network, bytes, NULL);
  const TaTrainingRecord *record = ta_trainer_get_record (trainer);

  g_assert_cmpfloat (ta_training_recent_share (record), ==, TA_SHARE_UNKNOWN);
  train (trainer, 2);
  g_assert_cmpfloat (record->shares[0], ==, TA_SHARE_UNKNOWN);
  g_assert_cmpfloat (ta_training_recent_share (record), ==, 0);
}

static GBytes *
load_built_in (const TaNetworkShape *shape)
{
  g_autoptr (TaSettings) settings =
      settings_with ((const TaSettingGroup *const[]){ &ta_network_settings, NULL }, "");

  return ta_network_load (shape, settings, NULL);
}

static double
rate_by_hand (const float *weights, TaPosition position, TaMove move, int depth)
{
  double value = ta_2048_game.apply (&position, move);
  TaBranch outcomes[TA_MAX_BRANCHES], moves[TA_MAX_BRANCHES];
  guint32 features[TA_MAX_PATTERNS];

  ta_2048_network.list_features (&position, features);
  if (depth == 1)
    return value + ta_network_sum (weights, features, ta_2048_network.n_patterns);
  for (guint i = ta_2048_game.outcomes (&position, outcomes); i-- > 0;) {
    TaPosition next = position;
    double best = 0;

    ta_2048_game.apply (&next, outcomes[i].move);
    for (guint reply = ta_2048_game.moves (&next, moves); reply-- > 0;) {
      double rated = rate_by_hand (weights, next, moves[reply].move, depth - 1);

      best = MAX (best, rated);
    }
    value += outcomes[i].probability * best;
  }
  return value;
}

static void
assert_terms_add_up (const TaExplanation *decision)
{
  for (guint i = 0; i < decision->n_candidates; i++) {
    double sum = 0;

    for (guint term = 0; term < decision->n_terms; term++)
      sum += decision->candidates[i].shares[term].contribution;
    g_assert_cmpfloat_with_epsilon (sum, decision->candidates[i].value, 1e-6);
  }
  g_assert_cmpstr (decision->terms[1].name, ==, "pattern-a");
}

static void
test_a_value_is_points_plus_patterns (void)
{
  g_autoptr (GBytes) network = load_built_in (&ta_2048_network);
  const float *weights = g_bytes_get_data (network, NULL);

  for (int depth = 1; depth <= 3; depth++) {
    g_autofree char *settings = g_strdup_printf ("depth=%d", depth);
    g_autoptr (TaExplanation) decision = explain ("learned", settings, make_position (MIDDLE, ""));
    int lit = 0;

    for (guint i = 0; i < decision->n_candidates; i++)
      g_assert_cmpfloat_with_epsilon (
          decision->candidates[i].value,
          rate_by_hand (weights, decision->question.position, decision->candidates[i].move, depth),
          1e-6);
    assert_terms_add_up (decision);
    for (int cell = 0; cell < 16; cell++)
      lit += decision->standings[1].cells[cell] > 0;
    g_assert_cmpint (lit, ==, 5);
  }
}

/* The board is its own image across a diagonal, and so are up and right, the only moves. */
static void
test_mirrored_moves_are_even_on_every_pattern (void)
{
  g_autoptr (TaExplanation) decision =
      explain ("learned", "depth=1", make_position ("0,0,0,0/0,0,0,0/2,0,0,0/8,2,0,0", ""));

  g_assert_cmpfloat (decision->candidates[0].value, ==, decision->candidates[1].value);
  assert_terms_add_up (decision);
  for (guint term = 0; term < decision->n_terms; term++)
    assert_close (decision->candidates[0].shares[term].contribution,
                  decision->candidates[1].shares[term].contribution);
}

static double
expect_pattern_by_hand (const float *weights, TaPosition position, TaMove move, int depth,
                        guint pattern)
{
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint32 features[TA_MAX_PATTERNS];
  g_autofree char *settings = g_strdup_printf ("depth=%d", depth - 1);
  double mean = 0;

  ta_2048_game.apply (&position, move);
  ta_2048_network.list_features (&position, features);
  if (depth == 1)
    return weights[features[pattern]];
  for (guint i = ta_2048_game.outcomes (&position, outcomes); i-- > 0;) {
    TaPosition next = position;
    g_autoptr (TaExplanation) reply = NULL;

    ta_2048_game.apply (&next, outcomes[i].move);
    reply = explain ("learned", settings, next);
    mean += outcomes[i].probability *
            expect_pattern_by_hand (weights, next, reply->move, depth - 1, pattern);
  }
  return mean;
}

static void
test_a_pattern_is_the_mean_weight_of_its_lit_cells (void)
{
  g_autoptr (GBytes) network = load_built_in (&ta_2048_network);
  g_autoptr (TaExplanation) decision = explain ("learned", "depth=3", make_position (MIDDLE, ""));
  int matches = 0;

  for (guint pattern = 0; pattern < ta_2048_network.n_patterns; pattern++) {
    guint8 cells[TA_PATTERN_CELLS];
    gboolean lit = TRUE;

    for (guint i = ta_2048_network.list_cells (pattern, cells); i-- > 0;)
      lit = lit && decision->standings[1].cells[cells[i]] > 0;
    if (!lit)
      continue;
    matches++;
    assert_close (decision->candidates[0].shares[1].contribution,
                  expect_pattern_by_hand (g_bytes_get_data (network, NULL),
                                          decision->question.position, decision->move, 3, pattern));
  }
  g_assert_cmpint (matches, ==, 1);
}

static void
test_the_quick_pick_of_playouts_is_the_networks_choice (void)
{
  g_autoptr (GBytes) network = load_built_in (&ta_matrix_network);
  g_autoptr (TaMatch) match = start_match (&ta_matrix_game, "", 4, NULL);

  while (!ta_match_is_over (match)) {
    g_autoptr (TaExplanation) decision = ask (match, "learned", "playouts=0");
    g_autoptr (TaExplanation) guided = ask (match, "learned", "playouts=3");
    const TaMatrix *matrix = ta_matrix (&decision->question.position);
    guint8 slots[TA_MATRIX_SLOTS];
    TaSight sight;
    TaLines lines;

    for (guint i = 0; i < decision->n_candidates; i++)
      slots[i] = (guint8) decision->candidates[decision->n_candidates - 1 - i].move;
    ta_sight_init (&sight, g_bytes_get_data (network, NULL), matrix->boards);
    ta_lines_init (&lines, matrix->boards);
    assert_close (
        ta_explanation_find (
            decision,
            slots[ta_sight_pick (&sight, &lines, slots, decision->n_candidates, matrix->in_hand)])
            ->value,
        decision->candidates[0].value);
    assert_terms_add_up (decision);
    assert_terms_add_up (guided);
    play_at_random (match);
  }
}

static void
test_weights_read_back_and_bad_files_are_refused (void)
{
  g_autoptr (TaTrainer) trainer = ta_trainer_new (&ta_matrix_network);
  g_autoptr (TaTrainer) resumed = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) again = NULL;
  GError *error = NULL;

  train (trainer, 333);
  bytes = ta_trainer_to_bytes (trainer);
  resumed = ta_trainer_new_from_bytes (&ta_matrix_network, bytes, NULL);
  again = ta_trainer_to_bytes (resumed);
  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_null (ta_weights_from_bytes (bytes, &ta_2048_network, NULL, &error));
  assert_error_says (&error, "trained for matrix, so they cannot play 2048");
  for (int part = 0; part < 8; part++) {
    g_autoptr (GBytes) cut =
        g_bytes_new_from_bytes (bytes, 0, (g_bytes_get_size (bytes) - 1) * (gsize) part / 7);

    g_assert_null (ta_weights_from_bytes (cut, &ta_matrix_network, NULL, &error));
    assert_error_says (&error, "cut off");
  }
}

static void
test_a_young_network_resumes_at_full_speed (void)
{
  g_autoptr (TaTrainer) straight = ta_trainer_new (&ta_matrix_network);
  g_autoptr (TaTrainer) resumed = NULL;
  g_autoptr (GBytes) bytes = NULL;

  train (straight, 500);
  bytes = ta_trainer_to_bytes (straight);
  resumed = ta_trainer_new_from_bytes (&ta_matrix_network, bytes, NULL);
  g_assert_cmpfloat (train (resumed, 5000), >, train (straight, 5000) - 10);
}

static void
test_the_released_sample_opens (void)
{
  g_autoptr (GBytes) bytes =
      ta_load_file (g_test_get_filename (G_TEST_DIST, "samples", "weights-v1.weights", NULL), NULL);
  g_autoptr (TaTrainer) trainer = ta_trainer_new_from_bytes (&ta_matrix_network, bytes, NULL);

  g_assert_cmpuint (ta_trainer_get_record (trainer)->games, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/both-networks-learn-from-nothing",
                   test_both_networks_learn_from_nothing);
  g_test_add_func ("/network/training-plays-by-the-rules", test_training_plays_by_the_rules);
  g_test_add_func ("/network/an-update-recomputes-as-it-is-printed",
                   test_an_update_recomputes_as_it_is_printed);
  g_test_add_func ("/network/the-games-that-reach-2048-are-counted-and-kept",
                   test_the_games_that_reach_2048_are_counted_and_kept);
  g_test_add_func ("/network/a-released-network-is-not-said-to-have-missed-2048",
                   test_a_released_network_is_not_said_to_have_missed_2048);
  g_test_add_func ("/network/a-value-is-points-plus-patterns",
                   test_a_value_is_points_plus_patterns);
  g_test_add_func ("/network/mirrored-moves-are-even-on-every-pattern",
                   test_mirrored_moves_are_even_on_every_pattern);
  g_test_add_func ("/network/a-pattern-is-the-mean-weight-of-its-lit-cells",
                   test_a_pattern_is_the_mean_weight_of_its_lit_cells);
  g_test_add_func ("/network/the-quick-pick-of-playouts-is-the-networks-choice",
                   test_the_quick_pick_of_playouts_is_the_networks_choice);
  g_test_add_func ("/network/weights-read-back-and-bad-files-are-refused",
                   test_weights_read_back_and_bad_files_are_refused);
  g_test_add_func ("/network/the-released-sample-opens", test_the_released_sample_opens);
  g_test_add_func ("/network/a-young-network-resumes-at-full-speed",
                   test_a_young_network_resumes_at_full_speed);
  return g_test_run ();
}

#include "games/2048/large-network.h"
#include "support.h"

#define CROWDED "16384,8192,4096,2048/64,128,256,1024/32,8,4,0/2,0,0,2"

static TaExplanation *
explain_large (int depth, const char *board)
{
  g_autofree char *settings = g_strdup_printf ("network=large depth=%d", depth);

  return explain ("learned", settings, make_position (board, ""));
}

static Ta2048Packed
pack (const TaPosition *position)
{
  Ta2048Packed packed;

  g_assert_true (ta_2048_pack (ta_2048_board (position), &packed));
  return packed;
}

static void
test_large_tiles_are_read_by_their_order (void)
{
  static const struct {
    Ta2048Packed board, read_as;
    guint stage, phase, n_made;
  } cases[] = {
    { 0x1a98, 0x1a98, 0, 7, 0 },   { 0x9b, 0x9e, 0, 2, 1 },        { 0xbbd, 0xdde, 1, 0, 6 },
    { 0xaabcd, 0xaacde, 1, 8, 7 }, { 0x8bcde, 0x8bcde, 2, 1, 15 }, { 0x1dde, 0x1dde, 2, 8, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    Ta2048View view = ta_2048_view (cases[i].board);

    g_assert_cmphex (view.board, ==, cases[i].read_as);
    g_assert_cmpuint (view.stage, ==, cases[i].stage);
    g_assert_cmpuint (view.phase, ==, cases[i].phase);
    g_assert_cmpuint (view.n_made, ==, cases[i].n_made);
  }
}

static double
rate_by_hand (TaPosition position, TaMove move, int depth)
{
  double value = ta_2048_game.apply (&position, move);
  TaBranch outcomes[TA_MAX_BRANCHES], moves[TA_MAX_BRANCHES];

  if (depth == 1)
    return value + ta_2048_large_predict (ta_2048_get_large_network (), pack (&position), 15);
  for (guint i = ta_2048_game.outcomes (&position, outcomes); i-- > 0;) {
    TaPosition next = position;
    double best = 0;

    ta_2048_game.apply (&next, outcomes[i].move);
    for (guint reply = ta_2048_game.moves (&next, moves); reply-- > 0;) {
      double rated = rate_by_hand (next, moves[reply].move, depth - 1);

      best = MAX (best, rated);
    }
    value += outcomes[i].probability * best;
  }
  return value;
}

static void
test_a_value_is_points_plus_patterns (void)
{
  for (int depth = 1; depth <= 3; depth++) {
    g_autoptr (TaExplanation) decision = explain_large (depth, CROWDED);

    g_assert_cmpstr (decision->terms[1].name, ==, "pattern-a");
    for (guint i = 0; i < decision->n_candidates; i++) {
      const TaCandidate *candidate = &decision->candidates[i];
      double sum = 0;

      for (guint term = 0; term < decision->n_terms; term++)
        sum += candidate->shares[term].contribution;
      assert_close (sum, candidate->value);
      assert_close (candidate->value,
                    rate_by_hand (decision->question.position, candidate->move, depth));
    }
  }
}

static void
test_a_pattern_depends_on_its_six_cells_alone (void)
{
  const Ta2048LargeNetwork *network = ta_2048_get_large_network ();
  Ta2048Packed board = G_GUINT64_CONSTANT (0x0011012312344567);
  TaReading before, after;
  guint changes = 0;

  ta_2048_large_read (network, board, 0, &before);
  for (guint8 cell = 0; cell < 16; cell++) {
    ta_2048_large_read (network, board ^ (Ta2048Packed) 1 << 4 * cell, 0, &after);
    for (guint pattern = 0; pattern < before.n_patterns; pattern++) {
      guint8 cells[TA_PATTERN_CELLS];

      g_assert_cmpuint (before.list_cells (pattern, cells), ==, 6);
      if (before.weights[pattern] != after.weights[pattern]) {
        g_assert_nonnull (memchr (cells, cell, sizeof cells));
        changes++;
      }
    }
  }
  g_assert_cmpuint (changes, >, 150); /* Of 32 × 6. */
}

static void
test_the_last_merge_is_not_put_off (void)
{
  g_autoptr (TaExplanation) decision = explain_large (1, "16384,16384,4,2/8,4,2,0/2,0,0,0/0,0,0,0");

  g_assert_cmpuint (decision->move, >=, TA_2048_LEFT);
}

static void
test_past_32768_it_plays_the_smaller_game (void)
{
  g_autoptr (TaExplanation) small =
      explain_large (2, "16384,4096,512,64/2,8,32,32/0,0,4,2/0,0,0,2");
  g_autoptr (TaExplanation) large =
      explain_large (2, "131072,4096,512,64/2,8,32,32/0,0,4,2/0,0,0,2");

  g_assert_cmpuint (large->move, ==, small->move);
  assert_close (large->candidates[0].value, small->candidates[0].value);
}

/* Without search, the small network has a mean of 111,000. */
static void
test_it_is_strong_without_search (void)
{
  g_autoptr (GArray) rows =
      run_batch ((TaBatch){ &ta_2048_game,
                            make_rules (""),
                            { make_contestant (&ta_2048_game, "learned", "network=large depth=1") },
                            .seed = 1,
                            .games = 8 });
  double sum = 0;

  for (guint i = 0; i < rows->len; i++)
    sum += g_array_index (rows, TaGameRow, i).score;
  g_assert_cmpfloat (sum / rows->len, >, 160000);
}

static void
test_a_file_of_weights_takes_its_place (void)
{
  g_autoptr (TaSettings) settings =
      make_settings ("learned", "network=large weights=missing.weights");
  TaPosition position = make_position (CROWDED, "");
  GError *error = NULL;

  g_assert_false (find_agent ("learned")->check (settings, &position, &error));
  assert_error_says (&error, "missing.weights");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large-network/large-tiles-are-read-by-their-order",
                   test_large_tiles_are_read_by_their_order);
  g_test_add_func ("/large-network/a-value-is-points-plus-patterns",
                   test_a_value_is_points_plus_patterns);
  g_test_add_func ("/large-network/a-pattern-depends-on-its-six-cells-alone",
                   test_a_pattern_depends_on_its_six_cells_alone);
  g_test_add_func ("/large-network/the-last-merge-is-not-put-off",
                   test_the_last_merge_is_not_put_off);
  g_test_add_func ("/large-network/past-32768-it-plays-the-smaller-game",
                   test_past_32768_it_plays_the_smaller_game);
  g_test_add_func ("/large-network/it-is-strong-without-search", test_it_is_strong_without_search);
  g_test_add_func ("/large-network/a-file-of-weights-takes-its-place",
                   test_a_file_of_weights_takes_its_place);
  return g_test_run ();
}

#include <math.h>

#include "games/matrix/game.h"
#include "games/matrix/lines.h"
#include "games/matrix/playout.h"
#include "search/playouts.h"
#include "support.h"

#define GAME (&ta_matrix_game)
#define BAND ".,.,.,.,.,.,.,.,."
#define EMPTY BAND "/" BAND "/" BAND
#define NINE "7-8-9 10-10-7 8-8-8 7-8-9 10-10-7 8-8-8 7-8-9 10-10-7 8-8-8"
#define DEAL NINE " " NINE " " NINE

static const TaMatrixBoard *
get_board (const TaMatch *match)
{
  return ta_matrix (&ta_match_now (match)->position)->boards;
}

static TaMatch *
start_after (guint64 seed, int moves)
{
  TaMatch *match = start_match (GAME, "", seed, NULL);

  while (moves-- > 0)
    play_at_random (match);
  return match;
}

static void
test_scores_agree_with_the_cases (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("matrix-scores.tsv");

  g_assert_cmpuint (cases->len, ==, 22);
  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, row[0]);
    TaMatrixBoard built = { 0 };

    for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
      if (get_board (match)->slots[slot] != 0)
        ta_matrix_place (&built, slot, get_board (match)->slots[slot]);
    g_assert_cmpint (get_board (match)->worth.points, ==, g_ascii_strtoll (row[1], NULL, 10));
    g_assert_cmpint (built.worth.points, ==, get_board (match)->worth.points);
  }
}

/* Half the boards have only two numbers, which makes for long runs. */
static void
test_incremental_worth_equals_a_recount (void)
{
  for (int trial = 0; trial < 1000; trial++) {
    TaMatrixBoard board = { 0 };

    while (board.filled < TA_MATRIX_SLOTS) {
      int slot = g_test_rand_int_range (0, TA_MATRIX_SLOTS);
      TaPiece piece = (TaPiece) (1 + (g_test_rand_int_range (0, 64) | (trial % 2 == 0 ? 0x2a : 0)));
      TaGain gains[TA_MATRIX_PIECES];
      TaLines lines;

      if (board.slots[slot] != 0)
        continue;
      ta_lines_init (&lines, &board);
      ta_lines_gain_all (&lines, slot, gains);
      g_assert_cmpint (gains[piece - 1], ==, ta_lines_gain (&lines, slot, piece));
      ta_matrix_place (&board, slot, piece);
      g_assert_cmpint (board.worth.points, ==, ta_matrix_recount (&board).points);
      g_assert_cmpint (board.worth.halves, ==, ta_matrix_recount (&board).halves);
    }
  }
}

static void
test_greedy_counts_points_and_potential (void)
{
  g_autoptr (TaMatch) match =
      start_match (GAME, "", 1, "10-7-8,10-9-8,.,.,.,.,.,.,./" BAND "/" BAND ";10-9-7");
  g_autoptr (TaExplanation) decision = ask (match, "greedy", "potential=2");
  const TaShare *shares = decision->candidates[0].shares;

  /* In c1: three tens. It fills the gaps beside two tens and two eights, and opens one beside two
   * tens and one beside two nines. */
  g_assert_cmpuint (decision->move, ==, 2);
  assert_close (shares[0].raw, 30.0);
  assert_close (shares[1].raw, -10 - 4 + 10 + 4.5);
  assert_close (decision->candidates[0].value, 31.0);
}

static void
test_greedy_names_only_what_it_counts (void)
{
  g_autoptr (TaMatch) match =
      start_match (GAME, "", 1, "10-7-8,10-9-8,.,.,.,.,.,.,./" BAND "/" BAND ";10-9-7");
  g_autoptr (TaExplanation) no_points = ask (match, "greedy", "points=0");
  g_autoptr (TaExplanation) no_potential = ask (match, "greedy", "potential=0");

  g_assert_null (strstr (no_points->summary, "points"));
  g_assert_nonnull (strstr (no_points->summary, "sets up"));
  g_assert_nonnull (strstr (no_potential->summary, "c1 makes a row of three 10s from a1 to c1"));
  g_assert_null (strstr (no_potential->summary, "sets up"));
}

static void
test_the_first_piece_follows_the_opening_rule (void)
{
  static const char *const cases[][2] = { { "10-10-10", "e2" },
                                          { "10-10-7", "[b-h]3" },
                                          { "7-9-9", "[a-cg-i]1" },
                                          { "9-9-8", "[a-cg-i]2" } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (EMPTY ";", cases[i / 2][0], NULL);
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, text);
    g_autoptr (TaExplanation) decision =
        ask (match, i % 2 == 0 ? "greedy" : "alphabeta", "opening=true");
    g_autofree char *slot = ta_explanation_name_move (decision, decision->move);

    g_assert_true (g_regex_match_simple (cases[i / 2][1], slot, 0, 0));
  }
}

static void
test_a_first_piece_with_no_pair_says_that_all_slots_tie (void)
{
  g_autoptr (TaMatch) plain = start_match (GAME, "", 1, EMPTY ";7-8-7");
  g_autoptr (TaMatch) paired = start_match (GAME, "", 1, EMPTY ";7-7-8");
  g_autoptr (TaExplanation) tie = ask (plain, "greedy", "");
  g_autoptr (TaExplanation) other = ask (paired, "greedy", "");

  g_assert_nonnull (strstr (tie->summary, "it rates all slots alike. It starts in e2"));
  g_assert_cmpfloat (tie->candidates[0].value, ==, tie->candidates[TA_MATRIX_SLOTS - 1].value);
  g_assert_nonnull (strstr (other->summary, "sets up a column of 7s"));
}

/* As when a game from the first release is resumed. */
static void
test_the_opening_rule_makes_no_other_player (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, NULL);
  static const char *const settings[] = { "opening=true", "opening=false", "potential=2" };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++) {
    TaPlayer *greedy = make_contestant (GAME, "greedy", settings[i]);

    play_moves (match, greedy->agent, greedy->settings, 1);
    g_assert_cmpint (ta_match_find_movers (match, 0, i + 1).retuned, ==, i == 2);
  }
}

/* Every slot against every piece, rated by a recount. */
static double
minimax (TaMatrixBoard board, int slot, TaPiece piece, int depth)
{
  double worst = INFINITY;

  board.slots[slot] = piece;
  if (depth == 1)
    return ta_matrix_recount (&board).points + ta_matrix_recount (&board).halves / 2.0;
  for (TaPiece next = 1; next <= TA_MATRIX_PIECES; next++) {
    double best = -INFINITY;

    for (int reply = 0; reply < TA_MATRIX_SLOTS; reply++)
      if (board.slots[reply] == 0)
        best = fmax (best, minimax (board, reply, next, depth - 1));
    worst = fmin (worst, best);
  }
  return worst;
}

static void
test_alphabeta_agrees_with_plain_minimax (void)
{
  for (guint64 seed = 0; seed < 4; seed++) {
    g_autoptr (TaMatch) match = start_after (seed, 8 + 4 * (int) seed);
    g_autoptr (TaExplanation) decision = ask (match, "alphabeta", "depth=2");
    g_autoptr (TaExplanation) pruned = ask (match, "alphabeta", "depth=3 slots=4 pieces=5");
    g_autoptr (TaExplanation) whole = ask (
        match, "alphabeta", "depth=3 slots=4 pieces=5 pruning=false ordering=false cache=false");

    for (guint i = 0; i < decision->n_candidates; i++) {
      assert_close (decision->candidates[i].value,
                    minimax (*get_board (match), (int) decision->candidates[i].move,
                             ta_matrix (&decision->question.position)->in_hand, 2));
      assert_close (pruned->candidates[i].value, whole->candidates[i].value);
    }
    g_assert_true (decision->has_threat);
    g_assert_cmpuint (pruned->counts.nodes, <, whole->counts.nodes);
  }
}

static void
test_no_agent_sees_a_later_piece (void)
{
  for (int moves = 0; moves < TA_MATRIX_SLOTS - 1; moves += 5) {
    g_autoptr (TaMatch) match = start_after (7, moves);
    TaPosition other = ta_match_get_step (match, 0)->position;
    g_autoptr (TaMatch) twin = NULL;

    for (int turn = moves + 1; turn < TA_MATRIX_SLOTS; turn++)
      ta_matrix (&other)->to_come[turn] = (TaPiece) (ta_matrix (&other)->to_come[turn] % 64 + 1);
    twin = ta_match_new (GAME, ta_match_get_rules (match), 7, &other);
    for (int played = 1; played <= moves; played++)
      ta_match_play_person (twin, ta_match_get_step (match, (guint) played)->play.move, NULL);
    for (const TaAgent *const *agent = GAME->agents; *agent != NULL; agent++) {
      const char *settings = g_str_equal ((*agent)->id, "montecarlo") ? "playouts=20" : "";
      g_autoptr (TaExplanation) first = ask (match, (*agent)->id, settings);
      g_autoptr (TaExplanation) second = ask (twin, (*agent)->id, settings);

      assert_same_position (&first->question.position, &second->question.position);
      g_assert_cmpstr (first->summary, ==, second->summary);
    }
  }
}

static void
note_draft (const TaExplanation *draft, gpointer counts)
{
  guint count = ta_playouts_count (draft);

  g_array_append_val (counts, count);
}

static void
test_playouts_share_their_pieces_on_any_threads (void)
{
  g_autoptr (TaMatch) match = start_after (3, 12);
  g_autoptr (TaExplanation) alone = ask (match, "montecarlo", "playouts=90");
  g_autoptr (GArray) drafts = g_array_new (FALSE, FALSE, sizeof (guint));
  TaThinking thinking = { .threads = 3, .publish = note_draft, .publish_data = drafts };
  g_autoptr (TaExplanation) together =
      alone->question.agent->decide (&alone->question, &thinking, NULL);
  int first_sum = 0;

  g_assert_true (g_bytes_equal (alone->details, together->details));
  g_assert_cmpuint (drafts->len, ==, 3);
  for (guint place = 0; place < alone->n_candidates; place++) {
    TaMatrixBoard end =
        ta_matrix_replay_playout (&alone->question, alone->candidates[place].move, 41);
    int sum = 0;

    for (int slot = 0; slot < TA_MATRIX_SLOTS; slot++)
      sum += end.slots[slot] * end.slots[slot];
    first_sum = place == 0 ? sum : first_sum;
    g_assert_cmpint (sum, ==, first_sum);
    g_assert_cmpfloat (ta_matrix_recount (&end).points, ==,
                       ta_playouts_get_scores (alone, place)[41]);
    assert_close (ta_playouts_tally (alone, place, 90).mean, alone->candidates[place].value);
  }
}

#define TWO_SLOTS                                                                                  \
  "7-8-9,7-7-7,9-7-10,7-8-9,10-9-10,9-7-7,7-7-10,10-9-7,./"                                        \
  "9-7-8,10-10-9,7-10-10,7-7-9,10-10-7,8-8-9,7-7-8,9-7-9,10-7-8/"                                  \
  "7-10-8,9-8-8,7-10-9,9-10-8,9-8-10,7-8-7,.,7-10-7,10-10-10;8-7-7"

static void
test_equal_playouts_prove_nothing (void)
{
  for (guint64 seed = 1; seed <= 20; seed++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", seed, TWO_SLOTS);
    g_autoptr (TaExplanation) decision = ask (match, "montecarlo", "playouts=2");
    TaSample scores = ta_playouts_tally (decision, 0, 2);

    g_assert_nonnull (strstr (decision->summary, "too close to call"));
    g_assert_cmpfloat (ta_playouts_margin (decision, &scores), >, 0);
  }
}

/* Every slot is worth 100 on average, with luck of its own. */
static void
play_evenly (const TaQuestion *question, TaMove move, guint first, guint count, float *scores,
             gpointer facts)
{
  for (guint i = 0; i < count; i++) {
    TaRng luck = ta_playout_rng (question, (first + i) * TA_MATRIX_SLOTS + move);

    scores[i] = (float) (ta_rng_below (&luck, 101) + ta_rng_below (&luck, 101));
  }
}

/* So it is here, where every other slot is usually 3 ahead, and once in 20 playouts 57 behind. */
static void
play_with_rare_losses (const TaQuestion *question, TaMove move, guint first, guint count,
                       float *scores, gpointer facts)
{
  for (guint i = 0; i < count; i++) {
    TaRng luck = ta_playout_rng (question, (first + i) * TA_MATRIX_SLOTS + move);

    scores[i] = move % 2 == 0 ? 100.0F : ta_rng_below (&luck, 20) == 0 ? 43.0F : 103.0F;
  }
}

static double
count_false_claims (TaPlayOut play_out, guint n_slots, guint playouts)
{
  const guint trials = 400;
  TaPlayoutPolicy policy = { play_out, ta_matrix_find_swing };
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, EMPTY ";7-8-9");
  TaPlayer *player = make_contestant (GAME, "montecarlo", "");
  g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);
  TaBranch slots[TA_MAX_BRANCHES];
  guint claims = 0;

  GAME->moves (&question.position, slots);
  ta_settings_set (&question.settings, "playouts", playouts);
  for (guint trial = 0; trial < trials; trial++) {
    g_autoptr (TaExplanation) decision = NULL;
    gboolean claimed = FALSE;

    question.rng = ta_rng_for (trial, TA_STREAM_AGENT, 0);
    decision = ta_montecarlo_decide (&question, plain_thinking (), &policy, slots, n_slots);
    for (guint place = 1; place < n_slots; place++)
      claimed |= !ta_playouts_is_too_close (decision, place);
    claims += claimed;
  }
  g_test_message ("%u slots, %u playouts: %u false claims in %u", n_slots, playouts, claims,
                  trials);
  return (double) claims / trials;
}

static void
test_equal_slots_are_rarely_told_apart (void)
{
  static const guint playouts[] = { 2, 5, 10, 100 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (playouts); i++) {
    guint n_slots = i % 2 == 0 ? 2 : TA_MATRIX_SLOTS;

    g_assert_cmpfloat (count_false_claims (play_evenly, n_slots, playouts[i / 2]), <=, 0.06);
    g_assert_cmpfloat (count_false_claims (play_with_rare_losses, n_slots, playouts[i / 2]), <=,
                       0.06);
  }
}

/* Why words the gap as a grade, and Evaluation gives it as a lead. */
static void
test_a_gap_is_the_same_wherever_it_is_shown (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, EMPTY ";7-8-9");
  g_autoptr (TaExplanation) explanation = ask (match, "learned", "playouts=0");
  const TaCandidate *worst = &explanation->candidates[explanation->n_candidates - 1];
  g_autofree char *grade = ta_explanation_describe_gap (explanation, worst);
  double gap = explanation->candidates[0].value - worst->value;
  char *words;
  double said = g_ascii_strtod (grade, &words);

  g_assert_cmpfloat (said, >, 0);
  g_assert_cmpfloat_with_epsilon (said, gap, 0.05);
  g_assert_cmpfloat_with_epsilon (ta_scale_round_gap (&explanation->question.agent->scale, gap),
                                  said, 1e-9);
  g_assert_true (g_str_has_prefix (words, " behind, "));
}

static void
test_says_when_it_is_too_close_to_call (void)
{
  g_autoptr (TaMatch) even = start_match (GAME, "", 1, EMPTY ";7-8-9");
  g_autoptr (TaMatch) clear = start_match (
      GAME, "", 1, BAND "/.,.,10-10-10,10-10-10,.,10-10-10,10-10-10,.,./" BAND ";10-10-10");
  g_autoptr (TaExplanation) close = ask (even, "montecarlo", "playouts=30");
  g_autoptr (TaExplanation) sure = ask (clear, "montecarlo", "");
  g_autofree char *close_lead = ta_playouts_tell_lead (close);
  g_autofree char *sure_lead = ta_playouts_tell_lead (sure);

  g_assert_nonnull (strstr (close->summary, "toss-up"));
  g_assert_null (strstr (sure->summary, "toss-up"));
  g_assert_nonnull (strstr (close_lead, "too close to call"));
  g_assert_nonnull (strstr (sure_lead, "by more than luck"));
  g_assert_cmpuint (sure->move, ==, 13);
}

static GArray *
read_deals (const char *text, GError **error)
{
  g_autoptr (TaSettings) rules = settings_with (GAME->rules, "");

  return GAME->parse_deals (text, rules, error);
}

static void
test_greedy_beats_780_on_the_deals (void)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) deals = NULL;
  g_autoptr (GArray) rows = NULL;
  double total = 0;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "cases", "matrix-deals.txt", NULL), &text,
                       NULL, NULL);
  deals = read_deals (text, NULL);
  rows = run_batch ((TaBatch){ GAME,
                               settings_with (GAME->rules, ""),
                               { make_contestant (GAME, "greedy", "") },
                               .games = deals->len,
                               .starts = (const TaPosition *) deals->data });
  for (guint i = 0; i < rows->len; i++)
    total += g_array_index (rows, TaGameRow, i).score;
  g_assert_cmpuint (rows->len, ==, 1000);
  g_assert_cmpfloat (total / 1000, >=, 780);
}

static void
test_reads_deals_as_people_save_them (void)
{
  static const char *const changes[][2] = {
    { " ", "," },
    { " ", "; " },
    { " ", "\t" },
    { "-", "," },
    { "\n", "\r\n\r\n" },
    { "\n", "\r" },
    { "\n", ",,\n,,,\n" },
    { "-", " - " },
    { "-", "" },
    { "#", "\xef\xbb\xbf"
           "Deals of 2026-09-10" },
    { "#", "p1,p2,p3,p4,p5,p6,p7,p8,p9,p10,p11" },
    { "8\n", "8 # one of the deals of the evening, from a friend\n" }
  };
  g_autoptr (GArray) clean = read_deals (DEAL "\n" DEAL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = g_string_new ("#\n" DEAL "\n" DEAL "\n");
    g_autoptr (GArray) deals = NULL;

    g_string_replace (text, changes[i][0], changes[i][1], 0);
    deals = read_deals (text->str, NULL);
    g_assert_cmpmem (deals->data, deals->len * sizeof (TaPosition), clean->data,
                     2 * sizeof (TaPosition));
  }
}

static void
test_a_bad_deal_is_refused_with_its_line (void)
{
  static const char *const cases[][2] = {
    { "Title\r\n\r\n" DEAL "\r\n" NINE, "Line 4: A deal has 27 pieces, and this one has 9" },
    { DEAL "\n7-6-9 " DEAL, "Line 2: “7-6-9”" },
    { "1O-7-7 " DEAL, "Line 1: “1O-7-7”" },
    { "7-8 9-7-7-7 " DEAL, "Line 1: “7-8”" },
    { "10x7x9 8x9x8 7x9x9\n" DEAL, "Line 1: “10x7x9”" },
    { "Only a title\n", "no deals" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    GError *error = NULL;

    g_assert_null (read_deals (cases[i][0], &error));
    assert_error_says (&error, cases[i][1]);
  }
}

static void
test_a_race_deals_both_what_one_would_get_alone (void)
{
  g_autoptr (TaMatch) race = start_match (GAME, "mode=race", 9, NULL);
  g_autoptr (TaMatch) solo = start_match (GAME, "", 9, NULL);

  for (TaMove move = 0; move < 2 * TA_MATRIX_SLOTS; move++) {
    ta_match_play_person (race, move / 2, NULL);
    if (move % 2 == 0)
      ta_match_play_person (solo, move / 2, NULL);
  }
  for (int seat = 0; seat < 2; seat++)
    g_assert_cmpmem (&get_board (race)[seat], sizeof (TaMatrixBoard), get_board (solo),
                     sizeof (TaMatrixBoard));
  g_assert_true (ta_match_is_over (race));
  g_assert_cmpint (GAME->result (&ta_match_now (race)->position, 0), ==, TA_RESULT_DRAW);
}

static void
test_says_why_it_refuses (void)
{
  assert_refused (GAME, BAND "/.,.,./" BAND, NULL, "band 2 has 3");
  assert_refused (GAME, BAND ",./" BAND "/" BAND, NULL, "band 1 has more");
  assert_refused (GAME, BAND "/" BAND "/.,.,.,.,.,.,.,.;9-9-7", NULL, "band 3 has 8");
  assert_refused (GAME, EMPTY ";9-9-6", NULL, "“9-9-6” is not a piece");
  assert_refused (GAME, EMPTY ";" DEAL " 7-7-7", NULL, "more pieces");
  assert_refused (GAME, EMPTY " vs 7-7-7,.,.,.,.,.,.,.,./" BAND "/" BAND, NULL, "same pieces");
  assert_refused (GAME, EMPTY, "a1", "no piece in hand");
  assert_refused (GAME, EMPTY ";7-7-7", "j1", "not a slot");
  assert_refused (GAME, "7-7-7,.,.,.,.,.,.,.,./" BAND "/" BAND ";7-7-7", "A1", "Slot a1 is taken");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matrix/scores-agree-with-the-cases", test_scores_agree_with_the_cases);
  g_test_add_func ("/matrix/incremental-worth-equals-a-recount",
                   test_incremental_worth_equals_a_recount);
  g_test_add_func ("/matrix/greedy-counts-points-and-potential",
                   test_greedy_counts_points_and_potential);
  g_test_add_func ("/matrix/the-first-piece-follows-the-opening-rule",
                   test_the_first_piece_follows_the_opening_rule);
  g_test_add_func ("/matrix/a-first-piece-with-no-pair-says-that-all-slots-tie",
                   test_a_first_piece_with_no_pair_says_that_all_slots_tie);
  g_test_add_func ("/matrix/the-opening-rule-makes-no-other-player",
                   test_the_opening_rule_makes_no_other_player);
  g_test_add_func ("/matrix/alphabeta-agrees-with-plain-minimax",
                   test_alphabeta_agrees_with_plain_minimax);
  g_test_add_func ("/matrix/no-agent-sees-a-later-piece", test_no_agent_sees_a_later_piece);
  g_test_add_func ("/matrix/playouts-share-their-pieces-on-any-threads",
                   test_playouts_share_their_pieces_on_any_threads);
  g_test_add_func ("/matrix/greedy-names-only-what-it-counts",
                   test_greedy_names_only_what_it_counts);
  g_test_add_func ("/matrix/equal-playouts-prove-nothing", test_equal_playouts_prove_nothing);
  g_test_add_func ("/matrix/equal-slots-are-rarely-told-apart",
                   test_equal_slots_are_rarely_told_apart);
  g_test_add_func ("/matrix/says-when-it-is-too-close-to-call",
                   test_says_when_it_is_too_close_to_call);
  g_test_add_func ("/matrix/greedy-beats-780-on-the-deals", test_greedy_beats_780_on_the_deals);
  g_test_add_func ("/matrix/reads-deals-as-people-save-them", test_reads_deals_as_people_save_them);
  g_test_add_func ("/matrix/a-bad-deal-is-refused-with-its-line",
                   test_a_bad_deal_is_refused_with_its_line);
  g_test_add_func ("/matrix/a-race-deals-both-what-one-would-get-alone",
                   test_a_race_deals_both_what_one_would_get_alone);
  g_test_add_func ("/matrix/says-why-it-refuses", test_says_why_it_refuses);
  g_test_add_func ("/matrix/a-gap-is-the-same-wherever-it-is-shown",
                   test_a_gap_is_the_same_wherever_it_is_shown);
  return g_test_run ();
}

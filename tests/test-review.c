#include "core/reasons.h"
#include "core/score-table.h"
#include "games/alcatraz/game.h"
#include "games/games.h"
#include "games/matrix/game.h"
#include "games/memory/board.h"
#include "games/memory/game.h"
#include "games/memory/lapses.h"
#include "lessons/remarks.h"
#include "lessons/second-try.h"
#include "lessons/solution.h"
#include "review/clear-mistakes.h"
#include "review/comparison.h"
#include "review/move-words.h"
#include "review/practice.h"
#include "review/review-task.h"
#include "review/review-words.h"
#include "support.h"

#define MIDDLE "256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0"

static TaReview *
review_by (const TaMatch *match, const char *agent, const char *assignments)
{
  g_autoptr (TaPlayer) judge =
      agent != NULL
          ? ta_player_copy (make_contestant (ta_match_get_game (match), agent, assignments))
          : ta_review_find_judge (match);

  g_assert_true (ta_review_check_judge (match, judge, NULL));
  return ta_review_new (match, judge, NULL, NULL, NULL);
}

static TaMatch *
play_randomly (const TaGame *game, const char *rules, guint64 seed)
{
  TaMatch *match = start_match (game, rules, seed, NULL);

  while (!ta_match_is_over (match))
    play_at_random (match);
  return match;
}

static void
assert_says (char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” lacks “%s”", text, part);
  g_free (text);
}

/* Whether the guards win from here, going by the table of cases and the 30 moves of the clock. */
static gboolean
guards_win (GHashTable *cases, const TaPosition *position)
{
  g_autofree char *text = ta_alcatraz_game.print (position);
  g_auto (GStrv) parts = g_strsplit (text, ";", -1);
  g_autofree char *key = g_strjoin (";", parts[0], parts[1], NULL);
  char **row = g_hash_table_lookup (cases, key);
  const char *moves;

  if (ta_game_is_over (&ta_alcatraz_game, position))
    return ta_alcatraz_game.result (position, 1) == TA_RESULT_WIN;
  moves = row[g_str_equal (parts[2], "guards") ? 2 : 3];
  return *moves != '-' && g_ascii_strtoll (moves, NULL, 10) +
                                  (parts[3] != NULL ? g_ascii_strtoll (parts[3], NULL, 10) : 0) <
                              30;
}

static void
test_alcatraz_blunders (void)
{
  g_autoptr (GPtrArray) rows = read_cases ("alcatraz.tsv");
  g_autoptr (GHashTable) cases = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint blunders[2] = { 0 }, slower = 0;

  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);

    g_hash_table_insert (cases, g_strjoin (";", row[0], row[1], NULL), row);
  }
  for (guint64 seed = 1; seed <= 200; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_alcatraz_game, "", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    for (guint played = 0; played < review->n_marks; played++) {
      const TaGradedMove *mark = &review->marks[played];
      TaPosition position = ta_match_get_step (match, played)->position;
      gboolean before = guards_win (cases, &position);
      gboolean after = guards_win (cases, &ta_match_get_step (match, played + 1)->position);

      g_assert_cmpint (ta_review_threw_win_away (review, played), ==, before != after);
      g_assert_cmpint (mark->grade == TA_GRADE_MISTAKE, ==,
                       before != after || ta_review_hastened_loss (review, played));
      g_assert_cmpfloat (mark->luck, ==, 0);
      ta_alcatraz_game.apply (&position, mark->best);
      g_assert_cmpint (guards_win (cases, &position), ==, before);
      blunders[mark->player] += before != after;
      slower += mark->grade == TA_GRADE_GOOD;
    }
  }
  g_assert_cmpuint (MIN (MIN (blunders[0], blunders[1]), slower), >, 20);
}

static void
test_own_game (void)
{
  static const char *const cases[][4] = {
    { "2048", "", "expectimax", "depth=2" },
    { "2048", "", "minimax", "depth=2" },
    { "2048", "rows=3 columns=3", "gradient", "depth=2" },
    { "2048", "", "learned", "depth=1" },
    { "matrix", "mode=race", "greedy", "" },
    { "matrix", "", "alphabeta", "depth=2 slots=3 pieces=2" },
    { "matrix", "", "montecarlo", "playouts=2 slots=3" },
    { "matrix", "", "learned", "playouts=0" },
    { "memory", "pairs=9", "optimal", "" },
    { "alcatraz", "", "alphabeta", "depth=3" },
    { "alcatraz", "", "solver", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TaGame *const *game = ta_games;
    g_autoptr (TaMatch) match = NULL;
    g_autoptr (TaReview) review = NULL;
    TaPlayer *player;

    while (!g_str_equal ((*game)->id, cases[i][0]))
      game++;
    g_test_message ("%s %s", cases[i][0], cases[i][2]);
    match = start_match (*game, cases[i][1], 3, NULL);
    player = make_contestant (*game, cases[i][2], cases[i][3]);
    play_moves (match, player->agent, player->settings, *game == &ta_matrix_game ? 10 : 80);
    review = review_by (match, cases[i][2], cases[i][3]);
    g_assert_cmpuint (review->n_marks, >, 2);
    g_assert_cmpuint (review->totals[0].best + review->totals[1].best, ==, review->n_marks);
    g_assert_cmpuint (review->totals[0].mistakes + review->totals[1].mistakes, ==, 0);
  }
}

static void
test_losses_are_the_judges (void)
{
  g_autoptr (TaMatch) match = play_randomly (&ta_2048_game, "", 5);
  g_autoptr (TaReview) review = review_by (match, "minimax", "depth=2");
  const TaReviewTotals *totals = &review->totals[0];
  double third = review->marks[totals->costliest[2]].loss;
  guint worse = 0;

  for (guint played = 0; played < review->n_marks; played++) {
    const TaGradedMove *mark = &review->marks[played];
    g_autoptr (TaExplanation) full = NULL;

    ta_match_seek (match, played);
    full = ask (match, "minimax", "depth=2");
    g_assert_cmpuint (mark->best, ==, full->move);
    assert_close (mark->loss,
                  full->candidates[0].value - ta_explanation_find (full, mark->move)->value);
    worse += mark->loss > third;
  }
  g_assert_cmpuint (totals->mistakes, >, 3);
  g_assert_cmpuint (worse, <=, 2);
  for (guint i = 0; i < TA_REVIEW_EXPLAINED; i++) {
    const TaGradedMove *mark = &review->marks[totals->costliest[i]];

    g_assert_cmpuint (mark->explanation->move, ==, mark->best);
    g_assert_cmpfloat (mark->loss, <=, review->marks[totals->costliest[MAX (i, 1) - 1]].loss);
  }
}

/* From the chance at the start, every choice and every stroke of luck lead to the result. */
static void
test_memory_adds_up (void)
{
  g_autoptr (TaSettings) settings = NULL;
  TaPlayer *player = make_contestant (&ta_memory_game, "recall", "");
  double losses = 0;

  settings = player->settings;
  for (guint64 seed = 1; seed <= 20; seed++) {
    g_autoptr (TaMatch) match = start_match (&ta_memory_game, "pairs=7 first=agent", seed, NULL);
    g_autoptr (TaReview) review = NULL;
    const TaReviewTotals *totals;

    play_moves (match, player->agent, settings, G_MAXUINT);
    review = review_by (match, NULL, NULL);
    totals = review->totals;
    losses += totals[0].loss;
    g_assert_cmpfloat_with_epsilon (
        review->marks[0].best_value - totals[0].loss + totals[1].loss + totals[0].luck -
            totals[1].luck,
        ta_match_now (match)->scores[0] > ta_match_now (match)->scores[1], 1e-6);
  }
  g_assert_cmpfloat (losses, >, 0);
}

/* Two pairs are left, and one wins. A guess at the mate wins 1 time in 3, and a miss loses both. */
static void
test_memory_guess (void)
{
  gboolean seen[2] = { FALSE };

  for (guint64 seed = 1; seed <= 20; seed++) {
    g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", seed, "A*,?,?,?,-,-;1-0");
    g_autoptr (TaMatch) slip = start_match (&ta_memory_game, "", seed, "A*,A,B,B,-,-;1-0");
    g_autoptr (TaReview) review = NULL;
    g_autoptr (TaReview) slipped = NULL;
    gboolean found;

    play_typed (match, "2");
    found = ta_match_get_turn (match) == 0;
    seen[found] = TRUE;
    play_typed (match, "3");
    review = review_by (match, NULL, NULL);
    g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_BEST);
    assert_close (review->marks[0].luck, found - 1.0 / 3);

    play_typed (slip, "3 1");
    slipped = review_by (slip, NULL, NULL);
    g_assert_cmpint (slipped->marks[0].grade, ==, TA_GRADE_MISTAKE);
    assert_close (slipped->marks[0].loss, 1.0);
    assert_close (slipped->marks[0].luck, 0.0);
  }
  g_assert_true (seen[0] && seen[1]);
}

/* Right leaves one cell, which gets a 2 nine times in ten. Only a 4 there can merge. */
static void
test_2048_luck (void)
{
  double luck[2] = { 0 };

  for (guint64 seed = 1; luck[0] == 0 || luck[1] == 0; seed++) {
    g_autoptr (TaMatch) match =
        start_match (&ta_2048_game, "", seed, "4,8,16,0/32,64,128,256/8,16,32,64/32,64,128,256");
    g_autoptr (TaReview) review = NULL;

    g_assert_cmpuint (seed, <, 200);
    play_typed (match, "right");
    review = review_by (match, "expectimax", "depth=1");
    luck[ta_match_is_over (match)] = review->marks[0].luck;
  }
  g_assert_cmpfloat (luck[TRUE], <, 0);
  assert_close (0.9 * luck[TRUE], -0.1 * luck[FALSE]);
}

/* Both boards of a race get the same pieces, so the same moves must get the same marks. */
static void
test_matrix_race (void)
{
  g_autoptr (TaMatch) solo = play_randomly (&ta_matrix_game, "", 4);
  g_autoptr (TaMatch) race = start_match (&ta_matrix_game, "mode=race", 4, NULL);
  g_autoptr (TaReview) alone = review_by (solo, NULL, NULL);
  g_autoptr (TaReview) both = NULL;

  for (guint played = 0; played < 2 * alone->n_marks; played++)
    ta_match_play_person (race, alone->marks[played / 2].move, NULL);
  both = review_by (race, NULL, NULL);
  g_assert_cmpuint (alone->totals[0].mistakes, >, 0);
  g_assert_cmpfloat (alone->totals[0].luck, !=, 0);
  for (guint played = 0; played < both->n_marks; played++) {
    g_assert_cmpint (both->marks[played].grade, ==, alone->marks[played / 2].grade);
    assert_close (both->marks[played].loss, alone->marks[played / 2].loss);
    assert_close (both->marks[played].luck, alone->marks[played / 2].luck);
  }
}

static void
test_words (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, MIDDLE);
  g_autoptr (TaMatch) small = start_match (&ta_2048_game, "rows=3 columns=3", 1, NULL);
  g_autoptr (TaReview) empty = review_by (small, NULL, NULL);
  g_autoptr (TaReview) review = NULL;

  g_assert_cmpstr (empty->judge->agent->id, ==, "expectimax");
  assert_says (ta_review_count_mistakes (empty, 0), "No move to grade");
  g_assert_null (ta_review_weigh_luck (empty, 0));

  play_typed (match, "down");
  review = review_by (match, NULL, NULL);
  assert_says (ta_review_tell_judge (review->judge), "an estimate");
  assert_says (ta_review_tell_loss (review, 0), "it pulls the 256 out of the top left corner");
  review->marks[0].is_plain = FALSE;
  assert_says (ta_review_tell_loss (review, 0), "a very strong player");
  ta_player_set_name (review->judge, "Ada");
  assert_says (ta_review_tell_judge (review->judge), "“Ada”");
  review->marks[0].grade = TA_GRADE_MISTAKE;
  review->marks[0].loss = 25284;
  review->marks[0].best_value = 63210;
  review->marks[0].value = 63210 - 25284;
  assert_says (ta_review_tell_loss (review, 0), "about 40% of the points");
  assert_says (ta_review_sum_up_mistake (review, 0), "about 40% of the possible points");
  review->marks[0].loss = 63000;
  assert_says (ta_review_tell_loss (review, 0), "hardly any more points");
  review->totals[0] = (TaReviewTotals){ .moves = 4, .loss = 600 };
  review->marks[0].luck = -200;
  assert_says (ta_review_weigh_luck (review, 0), "Choices mattered most. Luck was bad too");
  review->marks[0].luck = 500;
  assert_says (ta_review_weigh_luck (review, 0), "Good luck gave about as much");
  review->marks[0].luck = 1800;
  assert_says (ta_review_weigh_luck (review, 0), "Luck mattered most. It was good");
  review->totals[0].loss = 0;
  assert_says (ta_review_weigh_luck (review, 0), "nothing to improve, and luck was good");
}

/* Matrix's judge is not far out of reach, so its losses stay in points. */
static void
test_loss_in_points (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_matrix_game, "", 1, NULL);
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "a1");
  review = review_by (match, NULL, NULL);
  review->marks[0].grade = TA_GRADE_MISTAKE;
  review->marks[0].loss = 80.14;
  review->marks[0].best_value = 879.6;
  review->marks[0].opinion = TA_OPINION_NONE;
  assert_says (ta_review_tell_loss (review, 0), "880 points. This move lowers that by 80.1");
  assert_says (ta_review_sum_up_mistake (review, 0), "forecast fell by 80.1 points");
}

static void
test_a_trifle_in_2048_is_no_mistake (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, "0,0,0,0/0,0,0,0/0,2,0,0/0,0,2,0");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "left");
  review = review_by (match, NULL, NULL);
  g_assert_cmpfloat (review->marks[0].loss, >, review->marks[0].spread / 2);
  g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_GOOD);
}

static void
test_a_risk_in_2048_is_told_as_one (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_2048_game, "", 1, "8,8,4,2/16,16,128,8/2,64,8,4/2,4,2,16");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "down");
  review = review_by (match, NULL, NULL);
  assert_says (ta_review_tell_loss (review, 0),
               "within 2 moves (90%, against 0% with the best move)");
  assert_says (ta_review_sum_up_mistake (review, 0), "Risked losing the game");
  assert_says (ta_review_tell_plainly (review, 0),
               "“Expectimax” sees it: it risks losing the game");
}

/* Expectimax faults Right only for a lower chance of the 128 in the corner, three moves later. */
static void
test_a_later_place_is_left_to_the_judge (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_2048_game, "", 1, "0,0,0,0/2,128,8,0/2,4,2,8/4,32,4,2");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "right");
  review = review_by (match, NULL, NULL);
  assert_says (ta_review_tell_plainly (review, 0), "and overall it promises");
}

static void
test_an_accepted_try_is_told_its_catch (void)
{
  g_autoptr (TaMatch) match = start_match (
      &ta_matrix_game, "", 1,
      "8-9-8,7-10-10,.,.,.,.,.,.,./"
      "8-7-7,9-7-9,7-10-8,10-8-8,7-7-7,9-7-8,9-7-9,10-8-7,9-8-8/.,.,.,.,.,.,.,.,.;7-9-9");
  g_autoptr (TaLesson) lesson = ta_lesson_new ();
  g_autoptr (TaSolution) solution = NULL;

  play_typed (match, "c1");
  ta_lesson_add_second_try (lesson, match, 0, make_contestant (&ta_matrix_game, "greedy", ""), TRUE,
                            NULL);
  solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
  assert_says (
      ta_solution_tell_hit (solution, solution->decision->candidates[1].move),
      "f1 comes close to the AI’s choice, g1. The trouble with c1, the move in the game: ");
  g_assert_true (ta_solution_shows_catch (solution, solution->decision->candidates[1].move));
}

static void
test_either_way_to_a_missed_merge_is_accepted (void)
{
  g_autoptr (TaExplanation) decision =
      explain ("learned", "depth=2", make_position ("2,128,16,4/8,8,32,0/32,0,0,0/4,4,0,0", ""));

  g_assert_cmpuint (decision->move, ==, TA_2048_RIGHT);
  assert_says (ta_second_try_tell (decision, TA_2048_DOWN, TA_2048_LEFT),
               "Left is better than Down, and merges as much");
  g_assert_cmpint (ta_second_try_grade (decision, TA_2048_DOWN, TA_2048_UP), ==, TA_TRY_SHORT);
}

/* Left is rated above Up, but is called worse for its risk. */
static void
test_a_close_try_beats_a_risky_move (void)
{
  g_autoptr (TaExplanation) decision =
      explain ("expectimax", "", make_position ("2,2,8,4/8,16,16,8/2,16,64,128/8,2,8,2", ""));

  g_assert_cmpuint (decision->candidates[1].move, ==, TA_2048_LEFT);
  assert_says (ta_second_try_tell (decision, TA_2048_LEFT, TA_2048_UP), "Up comes close");
}

static void
test_any_safe_try_mends_a_risk (void)
{
  g_autoptr (TaExplanation) decision =
      explain ("expectimax", "", make_position ("4,32,2,8/4,32,0,4/8,16,128,8/4,2,32,2", ""));

  g_assert_cmpint (ta_explanation_margin (decision, ta_explanation_find (decision, TA_2048_DOWN)),
                   ==, TA_MARGIN_FAR_WORSE);
  assert_says (ta_second_try_tell (decision, TA_2048_RIGHT, TA_2048_DOWN),
               "Down is safer than Right, and as safe as");
  g_assert_cmpint (ta_second_try_grade (decision, TA_2048_LEFT, TA_2048_DOWN), ==, TA_TRY_SHORT);
}

/* The judge and the tutor need not agree on the best move for this one to be obvious. */
static void
test_the_move_that_ended_2048_comes_before_matters_of_style (void)
{
  static const TaMove round[] = { TA_2048_LEFT, TA_2048_DOWN, TA_2048_RIGHT, TA_2048_UP };
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 23, NULL);
  g_autoptr (TaReview) review = NULL;

  for (guint i = 0; !ta_match_is_over (match); i++)
    if (ta_game_is_legal (&ta_2048_game, &ta_match_now (match)->position, round[i % 4]))
      ta_match_play (match, &(TaPlay){ round[i % 4] });
  review = review_by (match, NULL, NULL);
  g_assert_cmpuint (review->totals[0].to_retry[0], ==, review->n_marks - 1);
  g_assert_cmpint (review->marks[review->n_marks - 1].opinion, ==, TA_OPINION_DIFFERS);
  g_assert_true (review->marks[review->n_marks - 1].is_plain);
}

/* In Memory the opponent's good luck is the player's bad luck. */
static void
test_the_opponents_luck_counts (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", 1, "A,B,A,B,C,C");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "1 2 5");
  review = review_by (match, NULL, NULL);
  review->totals[0] = (TaReviewTotals){ .moves = 2, .loss = 0.075 };
  review->totals[1] = (TaReviewTotals){ .moves = 1 };
  review->marks[1].value = 0.5;
  review->marks[1].luck = 0.025;
  review->marks[2].luck = 0.4;
  assert_says (ta_review_weigh_luck (review, 0), "Luck mattered most. It was bad");
  /* With nothing left to lose, the graph has no bar for it, and the words must not either. */
  review->marks[1].value = 0;
  assert_says (ta_review_weigh_luck (review, 0), "Choices decided this game");
}

static void
test_a_lucky_opening_counts (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", 1, "A,B,A,B,C,C");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "1 2 5");
  review = review_by (match, NULL, NULL);
  review->totals[0].loss = review->totals[1].loss = 0;
  review->marks[1].luck = 0.4;
  assert_says (ta_review_weigh_luck (review, 1), "luck was bad. Luck here includes the other");
}

static void
test_a_sure_miss_is_defended (void)
{
  guint defended = 0;

  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_memory_game, "pairs=7", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    for (guint played = 0; played < review->n_marks; played++) {
      const TaMemoryBoard *board = ta_memory_board (&ta_match_get_step (match, played)->position);
      int card = ta_memory_card_of (review->marks[played].move);
      g_autofree char *text = ta_review_tell_loss (review, played);
      gboolean is_defended = strstr (text, "a sure miss") != NULL;
      guint unseen = 0;

      if (!is_defended)
        continue;
      for (int other = 0; other < ta_memory_count_cards (board); other++) {
        unseen += board->states[other] == TA_CARD_UNSEEN;
        if (other != board->up && board->faces[other] == board->faces[board->up])
          g_assert_cmpint (board->states[other], ==, TA_CARD_UNSEEN);
      }
      g_assert_cmpint (board->states[card], ==, TA_CARD_SEEN);
      g_assert_cmpuint (unseen, >=, 2);
      g_assert_cmpfloat (review->marks[played].loss, ==, 0);
      defended++;
    }
  }
  g_assert_cmpuint (defended, >, 0);
}

/* The three known pairs do not win, so all hangs on the last two, whichever are taken first. */
static void
test_a_pair_that_can_wait_is_explained (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_memory_game, "pairs=7", 1, "A,A,B,B,C,C,?,?,?,?,-,-,-,-;0-2");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "7");
  review = review_by (match, NULL, NULL);
  g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_BEST);
  assert_says (ta_review_tell_loss (review, 0), "It passes over a known pair");
}

static void
test_memorys_fault_is_told_without_the_answer (void)
{
  static const char *const cases[][5] = {
    { "A,B,?,?,?,?,A,?,?,?,?,?,?,?;0-0", "1 2", "This move missed a sure pair.", "7",
      "Missed a sure pair" },
    { "A,B,?,?,?,?,?,?,?,?,?,?,?,?;0-0", "1", "its mate could only be guessed.", "3",
      "Began with a seen card" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaMatch) match = start_match (&ta_memory_game, "pairs=7", 1, cases[i][0]);
    g_autoptr (TaReview) review = NULL;
    g_autofree char *answer = g_strconcat ("ard ", cases[i][3], NULL);
    g_autofree char *text = NULL;

    play_typed (match, cases[i][1]);
    review = review_by (match, NULL, NULL);
    text = ta_review_tell_loss (review, review->n_marks - 1);
    g_assert_true (g_str_has_suffix (text, cases[i][2]));
    g_assert_null (strstr (text, answer));
    assert_says (ta_review_sum_up_mistake (review, review->n_marks - 1), cases[i][4]);
  }
}

static void
test_a_pair_passed_over_in_a_won_game_is_explained (void)
{
  g_autoptr (TaMatch) match =
      start_match (&ta_memory_game, "pairs=7", 1, "A,A,?,?,?,?,-,-,-,-,-,-,-,-;4-0");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "3");
  review = review_by (match, NULL, NULL);
  assert_says (ta_review_tell_loss (review, 0), "still sure to win");
  g_assert_cmpstr (ta_review_name_grade (review, 0), ==, "Keeps the win");
}

static void
test_a_lucky_pair_is_still_judged (void)
{
  guint told = 0;

  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_memory_game, "pairs=7", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    for (guint played = 0; played < review->n_marks; played++) {
      g_autofree char *text = ta_review_tell_luck (review, played);
      int card = ta_memory_card_of (review->marks[played].move);

      if (text == NULL || !g_str_has_prefix (text, "It did score"))
        continue;
      g_assert_cmpint (ta_memory_board (&ta_match_get_step (match, played)->position)->states[card],
                       ==, TA_CARD_UNSEEN);
      g_assert_cmpint (
          ta_memory_board (&ta_match_get_step (match, played + 1)->position)->states[card], ==,
          TA_CARD_TAKEN);
      told++;
    }
  }
  g_assert_cmpuint (told, >, 0);
}

/* After a sixth picture, the seventh would leave nothing unknown. A known one is less costly. */
static void
test_a_lucky_miss_is_explained (void)
{
  guint told = 0;

  for (guint64 seed = 0; seed < 20; seed++) {
    g_autoptr (TaMatch) match =
        start_match (&ta_memory_game, "pairs=7", seed, "A,B,C,D,E,?,?,?,?,?,?,?,?,?;0-0");
    g_autoptr (TaReview) review = NULL;
    const TaMemoryBoard *board;

    play_typed (match, "6 7");
    board = ta_memory_board (&ta_match_now (match)->position);
    if (board->faces[5] <= 5 || board->faces[6] > 5)
      continue;
    play_typed (match, "1");
    review = review_by (match, NULL, NULL);
    assert_says (ta_review_tell_luck (review, 1), "missed, but was still lucky");
    told++;
  }
  g_assert_cmpuint (told, >, 0);
}

static void
test_one_stroke_of_luck_is_named (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, MIDDLE);
  g_autoptr (TaReview) review = NULL;
  g_autofree char *spread = NULL;

  play_typed (match, "down left right");
  review = review_by (match, NULL, NULL);
  review->totals[0] = (TaReviewTotals){ .moves = 3, .loss = 1, .luck = -10 };
  review->marks[0].luck = -90;
  review->marks[1].luck = -20;
  review->marks[2].luck = 100;
  assert_says (ta_review_weigh_luck (review, 0), "a single stroke, after Move 1.");
  review->marks[0].luck = review->marks[1].luck = -55;
  spread = ta_review_weigh_luck (review, 0);
  g_assert_null (strstr (spread, "stroke"));
}

/* An opponent's mistake is only blamed if it made one, and the chance is that at the next move. */
static void
test_the_opponents_turn_is_told (void)
{
  guint mistakes = 0, lucky = 0, risen = 0;

  for (guint64 seed = 0; seed < 400; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_memory_game, "pairs=5", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    for (guint played = 0; played < review->n_marks; played++) {
      const TaGradedMove *mark = &review->marks[played], *next = mark + 1;
      g_autofree char *sequel = ta_review_tell_luck (review, played);
      double slips = 0;

      for (; next < review->marks + review->n_marks && next->player != mark->player; next++)
        slips += next->grade == TA_GRADE_MISTAKE;
      if (sequel != NULL && strstr (sequel, "a mistake") != NULL) {
        g_assert_cmpfloat (slips, >, 0);
        g_assert_cmpfloat (next->best_value, >, mark->value);
        mistakes++;
      } else if (sequel != NULL && strstr (sequel, "bad luck had cut") != NULL) {
        g_assert_cmpfloat (ta_review_find_luck (review, played), <, 0);
      } else if (sequel != NULL && strstr (sequel, "other player was lucky") != NULL) {
        g_assert_cmpfloat (ta_review_find_luck (review, played), <, mark->luck);
        lucky++;
      } else if (sequel != NULL && strstr (sequel, "good luck had raised") != NULL) {
        g_assert_cmpfloat (next->best_value, >, mark->value);
        g_assert_cmpfloat (ta_review_find_luck (review, played), >, 0);
        risen++;
      }
    }
  }
  g_assert_true (mistakes > 0 && lucky > 0 && risen > 0);
}

static void
test_no_luck_is_blamed_in_alcatraz (void)
{
  g_autoptr (TaMatch) match = play_randomly (&ta_alcatraz_game, "", 1);
  g_autoptr (TaReview) review = review_by (match, "mcts", "iterations=10");

  review->marks[0].value = 0.8;
  review->marks[2].best_value = 0.3;
  assert_says (ta_review_tell_luck (review, 0), "the judge’s estimate had fallen to 30%");
}

/* Whatever comes first must have been the last chance, and its covered words must keep the answer
 * back. */
static void
test_the_last_win_thrown_away_comes_first (void)
{
  guint repeated = 0;

  for (guint64 seed = 0; seed < 60; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_alcatraz_game, "", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);
    const TaReviewTotals *totals = &review->totals[1];
    g_autofree char *covered = NULL, *best = NULL;
    guint worst = totals->costliest[0];

    if (totals->mistakes < 2)
      continue;
    g_assert_cmpuint (ta_review_find_neighbour (review, worst, 1, TRUE), ==, worst);
    covered = ta_review_tell_loss (review, worst);
    best = ta_explanation_name_move (review->marks[worst].explanation, review->marks[worst].best);
    g_assert_nonnull (strstr (covered, "The trouble with"));
    g_assert_null (strstr (covered, best));
    repeated++;
  }
  g_assert_cmpuint (repeated, >, 0);
}

static void
test_a_win_that_comes_back (void)
{
  guint told = 0;

  for (guint64 seed = 0; told == 0; seed++) {
    g_autoptr (TaMatch) match = play_randomly (&ta_alcatraz_game, "", seed);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    g_assert_cmpuint (seed, <, 100);
    for (guint played = 0; played + 2 < review->n_marks; played++) {
      g_autofree char *sequel = ta_review_tell_luck (review, played);
      gboolean wins_again = FALSE;

      for (guint later = played + 1; later < review->n_marks; later++)
        wins_again |= (later - played) % 2 == 0 ? review->marks[later].best_value > 0
                                                : review->marks[later].value < 0;
      g_assert_cmpint (sequel != NULL, ==, review->marks[played].value < 0 && wins_again);
      told += sequel != NULL;
    }
  }
}

/* The opponent has three of five pairs, so missing a known one costs nothing. */
static void
test_lost_game (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", 1, "A*,A,B,B,-,-,-,-,-,-;0-3");
  g_autoptr (TaReview) review = NULL;

  play_typed (match, "3");
  review = review_by (match, NULL, NULL);
  assert_says (ta_review_tell_loss (review, 0), "The chance of winning was already 0%");
  g_assert_cmpstr (ta_review_name_grade (review, 0), ==, "Losing position");
}

/* From here the prisoner gets out whatever the guards do. */
static void
test_lost_alcatraz (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_alcatraz_game, "", 1, "1,3,9;5;guards");
  g_autoptr (TaExplanation) decision = ask (match, "solver", "");
  g_autoptr (TaReview) review = NULL;

  ta_match_play (match, &(TaPlay){ decision->move });
  review = review_by (match, NULL, NULL);
  g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_BEST);
  g_assert_cmpstr (ta_review_name_grade (review, 0), ==, "Losing position");
}

/* With an exact judge, only moves that keep the win pass. */
static void
test_second_try (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_alcatraz_game, "", 1, "3,5,8;6;guards");
  g_autoptr (TaExplanation) exact = ask (match, "solver", "");
  g_autoptr (TaExplanation) rated = ta_explanation_copy (exact);
  TaMove worst = exact->candidates[exact->n_candidates - 1].move;
  static const struct {
    double value;
    TaTryGrade grade;
  } cases[] = { { 100, TA_TRY_BEST },
                { 75, TA_TRY_GOOD },
                { 74, TA_TRY_SHORT },
                { 1, TA_TRY_SHORT },
                { 0, TA_TRY_SHORT } };

  g_assert_cmpint (ta_second_try_grade (exact, worst, worst), ==, TA_TRY_SAME);
  for (guint i = 0; i < exact->n_candidates; i++)
    g_assert_cmpint (ta_second_try_grade (exact, worst, exact->candidates[i].move) >= TA_TRY_GOOD,
                     ==, exact->candidates[i].value > 0);
  g_assert_cmpfloat (exact->candidates[exact->n_candidates - 2].value, <, 0);
  assert_says (ta_second_try_tell (exact, worst, exact->candidates[exact->n_candidates - 2].move),
               "throws the win away too");
  rated->question.agent = find_agent ("expectimax");
  rated->narrator = NULL;
  rated->gaps = (TaGaps){ .close = 5, .worse = 30 };
  rated->candidates[0].value = 100;
  rated->candidates[rated->n_candidates - 1].value = 0;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    rated->candidates[1].value = cases[i].value;
    g_assert_cmpint (ta_second_try_grade (rated, worst, rated->candidates[1].move), ==,
                     cases[i].grade);
  }
  rated->candidates[1].value = 80;
  rated->gaps.worse = 10;
  g_assert_cmpint (ta_second_try_grade (rated, worst, rated->candidates[1].move), ==, TA_TRY_SHORT);
  assert_says (ta_second_try_tell (rated, worst, rated->candidates[1].move), "falls short too");
  rated->candidates[1].value = 99.5;
  rated->gaps.toss_up = 1;
  assert_says (ta_second_try_tell (rated, worst, rated->candidates[1].move),
               "about as good as the AI");
  rated->candidates[1].value = 1;
  rated->gaps = (TaGaps){ .close = 99.5, .worse = 200 };
  assert_says (ta_second_try_tell (rated, worst, rated->candidates[1].move), "comes close to");
  rated->question.agent = exact->question.agent;
}

/* Optimal weighs only the pair that it knows. Yet a review rates every card, and so must a second
 * try: a card that the review calls best is accepted, and a mistake is not when it is repeated. */
static void
test_second_try_agrees_with_review (void)
{
  g_autoptr (TaMatch) match = play_randomly (&ta_memory_game, "pairs=5", 3);
  g_autoptr (TaReview) review = review_by (match, NULL, NULL);
  guint left_out = 0;

  for (guint played = 0; played < review->n_marks; played++) {
    const TaGradedMove *mark = &review->marks[played];
    g_autoptr (TaLesson) lesson = ta_lesson_new ();
    g_autoptr (TaSolution) solution = NULL;

    if (mark->grade != TA_GRADE_BEST && mark->grade != TA_GRADE_MISTAKE)
      continue;
    ta_lesson_add_second_try (lesson, match, played, review->judge, FALSE, NULL);
    solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
    assert_close (ta_explanation_find (solution->weighed, mark->move)->value, mark->value);
    g_assert_cmpint (ta_solution_accepts_move (solution, mark->move), ==,
                     mark->grade == TA_GRADE_BEST);
    left_out += mark->grade == TA_GRADE_BEST &&
                ta_explanation_find (solution->decision, mark->move) == NULL;
  }
  g_assert_cmpuint (left_out, >, 0);
}

static void
test_second_try_hints (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_alcatraz_game, "", 1, "3,5,8;6;guards");
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
  g_autoptr (TaLesson) lesson = ta_lesson_new ();
  g_autoptr (TaSolution) solution = NULL;

  play_typed (match, "5-9");
  ta_lesson_add_second_try (lesson, match, 0, judge, FALSE, NULL);
  solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
  g_assert_cmpstr (solution->answer, ==, "8→9");
  g_assert_cmpstr (solution->sayings[TA_SAYING_HINT], ==,
                   "Hint: the guard in room 8 has a better move.");
}

static TaSolution *
ask_again_in_2048 (const char *position, const char *move)
{
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", 1, position);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
  g_autoptr (TaPlayer) tutor = ta_find_tutor (match, judge);
  g_autoptr (TaLesson) lesson = ta_lesson_new ();

  play_typed (match, move);
  ta_lesson_add_second_try (lesson, match, 0, tutor, TRUE, NULL);
  return ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
}

/* Left and Right are faulted for the top row, which Up reaches at once. */
static void
test_second_try_tells_the_first_fault (void)
{
  g_autoptr (TaSolution) solution = ask_again_in_2048 ("0,0,0,2/0,2,0,4/0,0,0,32/4,32,64,4", "up");

  g_assert_true (g_str_has_prefix (solution->sayings[TA_SAYING_HINT], "The trouble with Up"));
  g_assert_null (strstr (solution->sayings[TA_SAYING_HINT], solution->answer));
}

/* Left and Right run the same risk. */
static void
test_second_try_tells_a_shared_fault_once (void)
{
  g_autoptr (TaSolution) solution =
      ask_again_in_2048 ("4,2,32,4/32,16,64,2/8,128,32,8/2,16,0,2", "right");

  g_assert_nonnull (strstr (solution->sayings[TA_SAYING_HINT], "it risks losing the game"));
  assert_says (ta_solution_tell_miss (solution, TA_2048_LEFT), "the same trouble as the move");
}

static TaPractice *
read_practice (char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  TaPractice *practice = ta_practice_from_bytes (bytes, &error);

  g_assert_no_error (error);
  return practice;
}

/* The first listed mistake of either player, if it was among at least three moves. Else 0. */
static guint
find_first_to_practise (const TaReview *review)
{
  for (const TaReviewTotals *totals = review->totals; totals < review->totals + 2; totals++)
    if (totals->n_to_retry > 0 &&
        ta_game_count_moves (ta_match_get_game (review->match),
                             &ta_match_get_step (review->match, totals->to_retry[0])->position) > 2)
      return totals->to_retry[0];
  return 0;
}

/* A short game of random moves can be free of mistakes. */
static TaReview *
review_a_flawed_game (const TaGame *game, const char *rules)
{
  for (;;) {
    g_autoptr (TaMatch) match = play_randomly (game, rules, 3);
    g_autoptr (TaReview) review = review_by (match, NULL, NULL);

    if (find_first_to_practise (review) > 0 &&
        ta_review_suits_tutor (review, find_first_to_practise (review)))
      return g_steal_pointer (&review);
  }
}

static void
assert_tutor_agrees (const TaReview *review, guint played, const TaMatch *mistake)
{
  g_autoptr (TaPlayer) tutor = ta_find_practice_tutor (mistake, review->judge);
  g_autoptr (TaLesson) lesson = ta_lesson_new ();
  g_autoptr (TaSolution) solution = NULL;

  g_assert_cmpint (tutor->agent->network != NULL, ==, ta_match_get_game (mistake) == &ta_2048_game);
  ta_lesson_add_second_try (lesson, mistake, ta_match_get_length (mistake) - 1, tutor, FALSE, NULL);
  solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
  g_assert_true (ta_solution_accepts_move (solution, review->marks[played].best));
  g_assert_false (ta_solution_accepts_move (solution, review->marks[played].move));
}

/* In every game, what is stored is the position of the mistake, and it has a better move. */
static void
test_practice (void)
{
  static const char *const rules[] = { "", "pairs=5", "", "" };
  const TaGame *games[] = { &ta_2048_game, &ta_memory_game, &ta_matrix_game, &ta_alcatraz_game };
  g_autoptr (TaPractice) all = ta_practice_new ();

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (TaReview) review = review_a_flawed_game (games[i], rules[i]);
    g_autoptr (TaPractice) stored = NULL;
    g_autoptr (TaLesson) lesson = ta_lesson_new ();
    g_autoptr (TaSolution) solution = NULL;
    const TaMatch *mistake;
    guint worst, count;

    g_assert_true (ta_practice_add (all, review));
    g_assert_false (ta_practice_add (all, review));
    stored = read_practice (ta_practice_to_text (all));
    mistake = g_ptr_array_index (stored->mistakes, 0);
    worst = find_first_to_practise (review);
    ta_lesson_add_second_try (lesson, mistake, ta_match_get_length (mistake) - 1, review->judge,
                              FALSE, NULL);
    solution = ta_solution_new (ta_lesson_step (lesson, 0), NULL, NULL);
    assert_close (solution->decision->candidates[0].value, review->marks[worst].best_value);
    g_assert_true (ta_solution_accepts_move (solution, review->marks[worst].best));
    g_assert_false (ta_solution_accepts_move (solution, review->marks[worst].move));
    assert_tutor_agrees (review, worst, mistake);
    count = all->mistakes->len;
    g_assert_cmpuint (count, <=, TA_MAX_PRACTICE);
    ta_practice_solve (all, mistake);
    g_assert_false (ta_practice_add (all, review));
    g_assert_cmpuint (all->mistakes->len, ==, count - 1);
  }
}

static void
test_samples (void)
{
  g_autoptr (GBytes) practice_file = load_sample ("practice-v1.json");
  g_autoptr (GBytes) old_file = load_sample ("scores-v1.json");
  g_autoptr (GBytes) new_file = load_sample ("scores-v2.json");
  g_autoptr (TaPractice) practice = ta_practice_from_bytes (practice_file, NULL);
  g_autoptr (TaScoreTable) old = ta_score_table_from_bytes (old_file, NULL);
  g_autoptr (TaScoreTable) new = ta_score_table_from_bytes (new_file, NULL);

  g_assert_cmpuint (practice->mistakes->len, ==, 5);
  g_assert_cmpuint (old->rows->len, ==, 0);
  g_assert_cmpuint (g_variant_n_children (old->high_scores), ==, 1);
  g_assert_cmpstr (g_array_index (new->rows, TaScoreRow, 1).milestone, ==, "256");
}

/* An agent's thousands push out none of the person's games. */
static void
test_best_games (void)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TaScoreRow));
  TaScoreRow row = { g_intern_string ("standard"), .milestone = "", .opponent = "" };

  for (guint game = 0; game < 50; game++) {
    row.player = g_intern_string (game < 25 ? "person" : "minimax");
    row.seed = game;
    row.score = game * 7 % 25 + (game < 25 ? 1 : 1001);
    ta_score_rows_add (rows, &ta_2048_game, row);
    g_assert_false (ta_score_rows_add (rows, &ta_2048_game, row));
  }
  g_assert_cmpuint (rows->len, ==, 20);
  for (guint place = 0; place < rows->len; place++)
    g_assert_cmpfloat (g_array_index (rows, TaScoreRow, place).score, ==,
                       place < 10 ? 1025 - place : 35 - place);
}

static void
keep_result (GObject *unused, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static void
test_task (void)
{
  g_autoptr (TaMatch) match = play_randomly (&ta_2048_game, "", 2);

  for (int cancels = 0; cancels <= 1; cancels++) {
    TaPlayer *judge =
        make_contestant (&ta_2048_game, "expectimax", cancels ? "depth=9" : "depth=1");
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GAsyncResult) result = NULL;
    g_autoptr (GTask) task =
        ta_review_async (match, judge, TRUE, cancellable, keep_result, &result);
    g_autoptr (TaReview) review = NULL;

    if (cancels)
      g_cancellable_cancel (cancellable);
    spin_until (result != NULL);
    review = ta_review_finish (result, NULL);
    g_assert_cmpint (review == NULL, ==, cancels);
    g_assert_cmpint (ta_review_get_progress (task) < 1, ==, cancels);
  }
}

static void
assert_tally (TaComparison *comparison, guint rounds, guint agreed)
{
  spin_until (!ta_comparison_is_thinking (comparison));
  g_assert_cmpuint (ta_comparison_get_tally (comparison).rounds, ==, rounds);
  g_assert_cmpuint (ta_comparison_get_tally (comparison).agreed, ==, agreed);
}

static void
test_compare_person (void)
{
  TaPlayer *agent = make_contestant (&ta_2048_game, "expectimax", "depth=2");
  g_autoptr (TaSession) session =
      ta_session_new (start_match (&ta_2048_game, "", 1, MIDDLE), agent);
  g_autoptr (TaComparison) comparison = ta_comparison_new (session, NULL, agent);

  assert_tally (comparison, 0, 0);
  g_assert_null (ta_comparison_get_round (comparison));
  /* Faster than it can answer: its best move twice, then its worst, and again. */
  for (int i = 0; i < 6; i++) {
    g_autoptr (TaExplanation) advice =
        ask (ta_session_get_match (session), "expectimax", "depth=2");

    ta_session_play (session, advice->candidates[i % 3 < 2 ? 0 : advice->n_candidates - 1].move);
  }
  assert_tally (comparison, 6, 4);
  g_assert_cmpuint (ta_comparison_get_round (comparison)->played, ==, 5);
  g_assert_true (ta_match_get_credit (ta_session_get_match (session)).helped);

  ta_session_seek (session, 5);
  ta_session_play (session, ta_comparison_get_round (comparison)->moves[1]);
  assert_tally (comparison, 6, 5);
  ta_session_set_match (session, start_match (&ta_2048_game, "", 2, NULL));
  assert_tally (comparison, 0, 0);
}

static void
test_compare_after_undo (void)
{
  TaPlayer *agent = make_contestant (&ta_2048_game, "expectimax", "depth=1");
  g_autoptr (TaSession) session =
      ta_session_new (start_match (&ta_2048_game, "", 1, MIDDLE), agent);
  g_autoptr (TaComparison) comparison = ta_comparison_new (session, NULL, agent);

  /* Three moves, and back to the start for another, all before the agent has answered once. */
  for (int i = 0; i < 4; i++) {
    g_autoptr (TaExplanation) advice = NULL;

    if (i == 3)
      ta_session_seek (session, 0);
    advice = ask (ta_session_get_match (session), "expectimax", "depth=1");
    ta_session_play (session, advice->move);
  }
  assert_tally (comparison, 1, 1);
}

static void
test_compare_ties (void)
{
  TaPlayer *agent = make_contestant (&ta_memory_game, "optimal", "");
  g_autoptr (TaSession) session =
      ta_session_new (start_match (&ta_memory_game, "", 1, NULL), agent);
  g_autoptr (TaComparison) comparison = ta_comparison_new (session, NULL, agent);
  g_autoptr (TaExplanation) advice = ask (ta_session_get_match (session), "optimal", "");

  ta_session_play (session, advice->move == 0);
  assert_tally (comparison, 1, 1);
  assert_says (ta_round_tell (ta_comparison_get_round (comparison), "Ada"), "just as well");
  assert_says (ta_round_tell (ta_comparison_get_round (comparison), "Ada"), "Ada likes");
}

static void
test_compare_agents (void)
{
  TaPlayer *player = make_contestant (&ta_2048_game, "expectimax", "depth=2");
  TaPlayer *other = make_contestant (&ta_2048_game, "minimax", "depth=1");
  g_autoptr (TaSession) session =
      ta_session_new (start_match (&ta_2048_game, "", 1, MIDDLE), player);
  g_autoptr (TaComparison) comparison = NULL;
  const TaMatch *match = ta_session_get_match (session);
  guint agreed = 0;

  ta_session_set_watched (session, TRUE);
  comparison = ta_comparison_new (session, player, other);
  for (guint played = 0; played < 30; played++) {
    g_autoptr (TaExplanation) first = ask (match, "expectimax", "depth=2");
    g_autoptr (TaExplanation) second = ask (match, "minimax", "depth=1");

    agreed += !ta_value_leads (second->candidates[0].value,
                               ta_explanation_find (second, first->move)->value);
    assert_tally (comparison, played + 1, agreed);
    g_assert_cmpuint (ta_comparison_get_round (comparison)->moves[1], ==, second->move);
    g_assert_true (ta_comparison_get_round (comparison)->explanations[0] ==
                   ta_session_get_explanation (session));
    ta_session_step (session);
  }
  g_assert_cmpuint (agreed, <, 30);

  ta_player_set_value (player, "depth", 1);
  spin_until (!ta_comparison_is_thinking (comparison));
  g_assert_cmpuint (ta_comparison_get_tally (comparison).rounds, ==, 1);
  g_assert_cmpint (ta_comparison_get_round (comparison)->explanations[0]->depth, ==, 1);
}

static void
test_compare_at_the_set_depth (void)
{
  TaPlayer *player = make_contestant (&ta_2048_game, "minimax", "depth=1");
  TaPlayer *other =
      make_contestant (&ta_2048_game, "expectimax", "depth=5 cache=false time-limit=1");
  g_autoptr (TaSession) session =
      ta_session_new (start_match (&ta_2048_game, "", 1, MIDDLE), other);
  g_autoptr (TaComparison) comparison = ta_comparison_new (session, player, other);
  g_autoptr (TaExplanation) deep = ask (ta_session_get_match (session), "expectimax", "depth=5");

  spin_until (ta_comparison_get_round (comparison) != NULL &&
              ta_comparison_get_round (comparison)->explanations[1]->depth == 5);
  g_assert_false (ta_comparison_get_round (comparison)->explanations[1]->out_of_time);
  g_assert_cmpuint (ta_comparison_get_round (comparison)->moves[1], ==, deep->move);
  assert_tally (comparison, 1, deep->move == ta_comparison_get_round (comparison)->moves[0]);
}

static void
assert_moment (const TaMatch *match, guint played, const char *expected)
{
  g_autofree char *moment = ta_name_moment (match, played);

  g_assert_cmpstr (moment, ==, expected);
}

static void
test_moves_are_numbered_as_they_are_counted (void)
{
  g_autoptr (TaMatch) memory = start_match (&ta_memory_game, "pairs=7", 1, NULL);
  g_autoptr (TaMatch) prison = start_match (&ta_alcatraz_game, "first=opponent", 1, NULL);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (memory);
  g_autoptr (TaReview) review = NULL;
  g_autoptr (GArray) lapses = NULL;
  g_autofree char *count = NULL;
  g_autofree char *length = NULL;

  play_typed (prison, "0-4 10-6 4-5 6-10 5-6");
  assert_moment (prison, 3, "Move 2");
  assert_moment (prison, 4, "Move 3");
  while (!ta_match_is_over (memory))
    play_at_random (memory);
  assert_moment (memory, 12, "Turn 7, first card");
  assert_moment (memory, 13, "Turn 7, second card");
  lapses = ta_memory_find_lapses (memory);
  g_assert_cmpuint (lapses->len, >, 0);
  for (guint i = 0; i < lapses->len; i++) {
    const TaLapse *lapse = &g_array_index (lapses, TaLapse, i);
    g_autofree char *moment = ta_name_moment (memory, lapse->played);
    g_autofree char *turn = g_strdup_printf ("Turn %u,", lapse->turn);

    g_assert_true (g_str_has_prefix (moment, turn));
  }
  review = ta_review_new (memory, judge, NULL, NULL, NULL);
  count = ta_review_count_mistakes (review, 0);
  length = g_strdup_printf ("in %u choices", review->totals[0].moves);
  g_assert_true (g_str_has_suffix (count, length));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/alcatraz/marks-just-the-moves-that-lose-a-win", test_alcatraz_blunders);
  g_test_add_func ("/review/an-agents-own-game-has-no-mistakes", test_own_game);
  g_test_add_func ("/review/losses-are-the-judges-own", test_losses_are_the_judges);
  g_test_add_func ("/review/memory/choices-and-luck-add-up-to-the-result", test_memory_adds_up);
  g_test_add_func ("/review/memory/the-fault-is-told-without-the-answer",
                   test_memorys_fault_is_told_without_the_answer);
  g_test_add_func ("/review/memory/a-guess-is-luck-and-a-slip-is-not", test_memory_guess);
  g_test_add_func ("/review/2048/luck-averages-to-nothing", test_2048_luck);
  g_test_add_func ("/review/matrix/a-race-is-graded-as-two-games", test_matrix_race);
  g_test_add_func ("/review/second-try/is-graded-against-the-first", test_second_try);
  g_test_add_func ("/review/second-try/hints-at-the-guard", test_second_try_hints);
  g_test_add_func ("/review/second-try/agrees-with-the-review", test_second_try_agrees_with_review);
  g_test_add_func ("/review/practice/keeps-each-mistake-until-it-is-solved", test_practice);
  g_test_add_func ("/review/stored-samples-open", test_samples);
  g_test_add_func ("/review/the-best-ten-games-are-kept", test_best_games);
  g_test_add_func ("/review/words/weigh-luck-against-choices", test_words);
  g_test_add_func ("/review/words/say-that-the-game-was-lost-already", test_lost_game);
  g_test_add_func ("/review/second-try-tells-a-shared-fault-once",
                   test_second_try_tells_a_shared_fault_once);
  g_test_add_func ("/review/a-lucky-miss-is-explained", test_a_lucky_miss_is_explained);
  g_test_add_func ("/review/one-stroke-of-luck-is-named", test_one_stroke_of_luck_is_named);
  g_test_add_func ("/review/the-opponents-turn-is-told", test_the_opponents_turn_is_told);
  g_test_add_func ("/review/alcatraz/blames-no-luck", test_no_luck_is_blamed_in_alcatraz);
  g_test_add_func ("/review/alcatraz/the-last-win-thrown-away-comes-first",
                   test_the_last_win_thrown_away_comes_first);
  g_test_add_func ("/review/lost-alcatraz", test_lost_alcatraz);
  g_test_add_func ("/review/a-trifle-in-2048-is-no-mistake", test_a_trifle_in_2048_is_no_mistake);
  g_test_add_func ("/review/the-move-that-ended-2048-comes-before-matters-of-style",
                   test_the_move_that_ended_2048_comes_before_matters_of_style);
  g_test_add_func ("/review/a-risk-in-2048-is-told-as-one", test_a_risk_in_2048_is_told_as_one);
  g_test_add_func ("/review/a-pair-that-can-wait-is-explained",
                   test_a_pair_that_can_wait_is_explained);
  g_test_add_func ("/review/a-lucky-pair-is-still-judged", test_a_lucky_pair_is_still_judged);
  g_test_add_func ("/review/a-pair-passed-over-in-a-won-game-is-explained",
                   test_a_pair_passed_over_in_a_won_game_is_explained);
  g_test_add_func ("/review/a-loss-in-points", test_loss_in_points);
  g_test_add_func ("/review/memory/a-sure-miss-is-defended", test_a_sure_miss_is_defended);
  g_test_add_func ("/review/second-try/tells-the-first-fault",
                   test_second_try_tells_the_first_fault);
  g_test_add_func ("/review/memory/a-lucky-opening-counts", test_a_lucky_opening_counts);
  g_test_add_func ("/review/the-opponents-luck-counts", test_the_opponents_luck_counts);
  g_test_add_func ("/review/a-win-that-comes-back", test_a_win_that_comes_back);
  g_test_add_func ("/review/task/reports-progress-and-can-be-cancelled", test_task);
  g_test_add_func ("/comparison/counts-each-of-a-persons-moves-once", test_compare_person);
  g_test_add_func ("/comparison/forgets-moves-that-were-played-over", test_compare_after_undo);
  g_test_add_func ("/comparison/an-equal-move-agrees", test_compare_ties);
  g_test_add_func ("/comparison/shows-the-decision-that-is-played", test_compare_agents);
  g_test_add_func ("/comparison/goes-on-to-the-set-depth", test_compare_at_the_set_depth);
  g_test_add_func ("/review/moves-are-numbered-as-they-are-counted",
                   test_moves_are_numbered_as_they_are_counted);
  g_test_add_func ("/review/a-later-place-is-left-to-the-judge",
                   test_a_later_place_is_left_to_the_judge);
  g_test_add_func ("/review/an-accepted-try-is-told-its-catch",
                   test_an_accepted_try_is_told_its_catch);
  g_test_add_func ("/review/any-safe-try-mends-a-risk", test_any_safe_try_mends_a_risk);
  g_test_add_func ("/review/either-way-to-a-missed-merge-is-accepted",
                   test_either_way_to_a_missed_merge_is_accepted);
  g_test_add_func ("/review/a-close-try-beats-a-risky-move", test_a_close_try_beats_a_risky_move);
  return g_test_run ();
}

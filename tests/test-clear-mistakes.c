#include "core/reasons.h"
#include "games/alcatraz/game.h"
#include "games/matrix/game.h"
#include "games/memory/game.h"
#include "games/memory/lapses.h"
#include "lessons/second-try.h"
#include "review/clear-mistakes.h"
#include "review/move-words.h"
#include "review/practice.h"
#include "support.h"

static TaReview *
review_game_of (const TaGame *game, const char *rules, const char *agent, guint64 seed)
{
  g_autoptr (TaMatch) match = start_match (game, rules, seed, NULL);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
  TaPlayer *player = make_contestant (game, agent, "");

  if (player->agent->knowledge != NULL)
    ta_match_let_watch (match, player->agent);
  play_moves (match, player->agent, player->settings, 150);
  return ta_review_new (match, judge, NULL, NULL, NULL);
}

static TaReview *
review_moves (const TaGame *game, const char *position, const char *moves)
{
  g_autoptr (TaMatch) match = start_match (game, "", 1, position);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);

  play_typed (match, moves);
  return ta_review_new (match, judge, NULL, NULL, NULL);
}

/* Whoever plays as the familiar agent does makes only mistakes that it cannot see. */
static void
test_own_game (void)
{
  static const char *const agents[] = { "expectimax", "greedy", "recall" };
  static const char *const rules[] = { "", "", "pairs=9" };
  const TaGame *games[] = { &ta_2048_game, &ta_matrix_game, &ta_memory_game };
  guint mistakes[3] = { 0 };

  for (guint i = 0; i < 9; i++) {
    g_autoptr (TaReview) review = review_game_of (games[i % 3], rules[i % 3], agents[i % 3], i + 1);

    for (guint played = 0; played < review->n_marks; played++) {
      g_autofree char *opinion = ta_review_tell_second_opinion (review, played);

      g_assert_cmpint (opinion != NULL, ==, review->marks[played].grade == TA_GRADE_MISTAKE);
    }
    g_assert_cmpuint (review->totals[0].n_to_retry, <=, review->totals[0].mistakes);
    mistakes[i % 3] += review->totals[0].n_to_retry + review->totals[1].n_to_retry;
  }
  g_assert_cmpuint (MIN (MIN (mistakes[0], mistakes[1]), mistakes[2]), >, 0);
}

/* Every legal move is tried at every mistake. Elsewhere, some verdicts are at odds with the grade.
 */
static void
test_a_clear_cut_mistake_has_only_clear_verdicts (void)
{
  guint clear_cut = 0, at_odds = 0, nearly = 0;

  for (guint64 seed = 1; seed <= 6; seed++) {
    g_autoptr (TaReview) review = review_game_of (&ta_2048_game, "", "random", seed);

    for (guint played = 0; played < review->n_marks; played++) {
      const TaGradedMove *mark = &review->marks[played];
      g_autoptr (TaExplanation) decision = NULL;

      if (!mark->is_plain)
        continue;
      ta_match_seek (review->match, played);
      decision = mark->second != NULL ? ta_explanation_ref (mark->second)
                                      : ask (review->match, "learned", "depth=2");
      clear_cut += (guint) mark->is_clear_cut;
      for (guint i = 1; i < decision->n_candidates; i++) {
        const TaCandidate *tried = &decision->candidates[i];
        g_autofree char *verdict = ta_second_try_tell (decision, mark->move, tried->move);
        gboolean is_almost = strstr (verdict, "does merge more") != NULL;

        if (strstr (verdict, "That was the main thing") != NULL)
          g_assert_cmpint (ta_explanation_margin (decision, tried), ==, TA_MARGIN_WORSE);
        else if (!is_almost)
          continue;
        g_assert_false (mark->is_clear_cut);
        nearly += (guint) is_almost;
        at_odds++;
      }
    }
  }
  g_assert_true (clear_cut > 0 && nearly > 0 && at_odds > nearly);
}

/* JSON has one for the three costliest, clear or not. */
static gboolean
has_summary (const TaReview *review, guint played)
{
  g_autoptr (JsonObject) root = ta_review_to_json (review);

  return json_object_has_member (
      json_array_get_object_element (json_object_get_array_member (root, "moves"), played),
      "summary");
}

static void
test_the_familiar_agent_agrees (void)
{
  const TaGame *games[] = { &ta_2048_game, &ta_matrix_game };
  guint passed_over = 0, checked[2] = { 0 };

  for (guint i = 0; i < 6; i++) {
    g_autoptr (TaReview) review = review_game_of (games[i % 2], "", "random", i + 1);
    const TaReviewTotals *totals = &review->totals[0];
    guint places[TA_REVIEW_EXPLAINED];
    guint count = ta_review_pick_for_practice (review, 0, places);

    g_assert_cmpuint (count, >, 0);
    for (guint rank = 0; rank < count; rank++) {
      const TaGradedMove *before = &review->marks[places[MAX (rank, 1) - 1]];
      const TaGradedMove *mark = &review->marks[places[rank]];
      g_autoptr (TaExplanation) other = NULL;
      double best;

      if (mark->opinion != TA_OPINION_AGREES)
        continue;
      checked[i % 2]++;
      ta_match_seek (review->match, places[rank]);
      other = ask (review->match, games[i % 2]->familiar, "");
      best = other->candidates[0].value;
      g_assert_cmpuint (other->n_candidates, >, 2);
      g_assert_cmpuint (other->move, ==, mark->best);
      g_assert_cmpfloat (other->candidates[1].value, <, best);
      g_assert_cmpfloat (best - ta_explanation_find (other, mark->move)->value, >,
                         other->gaps.toss_up);
      if (places[rank] == totals->to_retry[rank])
        g_assert_cmpuint (mark->explanation->move, ==, mark->best);
      g_assert_true (ta_explanation_names_fault (other, &other->candidates[1]) ||
                     !mark->shows_at_once);
      g_assert_true (before->is_clear_cut != mark->is_clear_cut     ? before->is_clear_cut
                     : before->is_plain != mark->is_plain           ? before->is_plain
                     : before->shows_at_once == mark->shows_at_once ? mark->loss <= before->loss
                                                                    : before->shows_at_once);
      g_assert_cmpint (has_summary (review, places[rank]), ==,
                       mark->loss >= review->marks[totals->costliest[2]].loss);
      passed_over += places[rank] != totals->costliest[rank];
    }
  }
  g_assert_cmpuint (MIN (checked[0], checked[1]), >, 0);
  g_assert_cmpuint (passed_over, >, 0);
}

/* Where Expectimax would go elsewhere, or minds only its top row. */
static void
test_the_judge_finds_plain_faults_too (void)
{
  guint found = 0;

  for (guint64 seed = 1; seed <= 3; seed++) {
    g_autoptr (TaReview) review = review_game_of (&ta_2048_game, "", "random", seed);

    for (guint rank = 0; rank < review->totals[0].n_to_retry; rank++) {
      guint played = review->totals[0].to_retry[rank];
      g_autofree char *words = ta_review_tell_plainly (review, played);

      if (!review->marks[played].is_plain || review->marks[played].opinion == TA_OPINION_AGREES)
        continue;
      found++;
      g_assert_true (
          g_regex_match_simple ("join two|fewer cells empty|corner|away|the game", words, 0, 0));
    }
  }
  g_assert_cmpuint (found, >, 0);
}

/* Right joins the two 64s as Left does, and is rated below Up. */
static void
test_a_merge_that_does_not_help_is_no_plain_fault (void)
{
  g_autoptr (TaReview) review =
      review_moves (&ta_2048_game, "2,128,2,0/2,4,2,0/64,64,8,0/4,8,4,0", "up");

  g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_MISTAKE);
  g_assert_false (review->marks[0].is_plain);
}

/* How many positions Practice would take, had a person played these moves. */
static guint
count_for_practice (const TaMatch *played)
{
  g_autoptr (TaMatch) match = start_match (&ta_2048_game, "", ta_match_get_seed (played), NULL);
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
  g_autoptr (TaPractice) practice = ta_practice_new ();
  g_autoptr (TaReview) review = NULL;

  for (guint move = 1; move <= ta_match_get_length (played); move++)
    ta_match_play (match, &(TaPlay){ ta_match_get_play (played, move).move });
  review = ta_review_new (match, judge, NULL, NULL, NULL);
  ta_practice_add (practice, review);
  return practice->mistakes->len;
}

static void
test_no_mistake_towers_over_the_list (void)
{
  guint made_room = 0;

  for (guint64 seed = 1; seed <= 6; seed++) {
    g_autoptr (TaReview) review = review_game_of (&ta_2048_game, "", "random", seed);
    const TaReviewTotals *totals = &review->totals[0];
    double worst = review->marks[totals->costliest[0]].loss;
    double listed = 0;

    for (guint rank = 0; rank < totals->n_to_retry; rank++)
      listed = MAX (listed, review->marks[totals->to_retry[rank]].loss);
    g_assert_cmpfloat (worst, <=, 5 * listed);
    if (review->marks[totals->costliest[0]].is_plain)
      g_assert_cmpfloat (worst, ==, listed);
    if (totals->to_retry[2] == totals->costliest[0] &&
        !ta_review_leaves_a_choice (review, totals->to_retry[2]) && made_room++ == 0)
      g_assert_cmpuint (count_for_practice (review->match), ==, TA_REVIEW_EXPLAINED);
  }
  g_assert_cmpuint (made_room, >, 0);
}

static void
test_a_hidden_fault_is_told_at_once (void)
{
  g_autoptr (TaReview) review = review_moves (
      &ta_matrix_game, ".,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,.;9-9-9", "e2");
  g_autofree char *text = NULL;

  text = ta_review_tell_loss (review, 0);
  g_assert_true (g_str_has_prefix (text, "The trouble with e2: it uses up a middle slot"));
  g_assert_null (strstr (text, "c1"));
}

static gboolean
is_in_turn_of_a_slip (const GArray *slips, guint played)
{
  for (guint i = 0; i < slips->len; i++)
    if (g_array_index (slips, TaLapse, i).turn == played / 2 + 1)
      return g_array_index (slips, TaLapse, i).kind != TA_LAPSE_HARMLESS_FLIP;
  return FALSE;
}

static void
test_memory_lists_slips (void)
{
  guint clear = 0;

  for (guint64 seed = 1; seed <= 40; seed++) {
    g_autoptr (TaReview) review = review_game_of (&ta_memory_game, "pairs=7", "forgetful", seed);
    g_autoptr (GArray) slips = ta_memory_find_lapses (review->match);

    for (guint rank = 0; rank < review->totals[0].n_to_retry; rank++) {
      guint played = review->totals[0].to_retry[rank];

      if (review->marks[played].opinion == TA_OPINION_AGREES) {
        g_assert_true (is_in_turn_of_a_slip (slips, played));
        clear++;
      }
    }
  }
  g_assert_cmpuint (clear, >, 10);
}

static void
test_a_pair_passed_up_is_listed (void)
{
  guint places[TA_REVIEW_EXPLAINED];
  g_autoptr (TaReview) review =
      review_moves (&ta_memory_game, "A,-,B,C,D,A,?,?,?,?,-,?,?,?;1-0", "7");

  g_assert_cmpint (review->marks[0].grade, ==, TA_GRADE_GOOD);
  g_assert_cmpuint (review->totals[0].n_to_retry, ==, 1);
  g_assert_cmpuint (ta_review_pick_for_practice (review, 0, places), ==, 0);
}

/* A known first card wins 49.8% here, and a new one 50.2%. */
static void
test_a_toss_up_is_not_listed (void)
{
  g_autoptr (TaReview) review =
      review_moves (&ta_memory_game, "A,B,?,?,?,?,C,?,?,?,?,?,?,?;0-0", "2");

  g_assert_cmpfloat (review->marks[0].loss, >, 0);
  g_assert_cmpuint (review->totals[0].n_to_retry, ==, 0);
}

/* Each player in turn begins with the known A and misses its mate, and then the first does again.
 */
static void
test_a_repeated_mistake_is_listed_once (void)
{
  g_autoptr (TaReview) review = review_moves (&ta_memory_game, "A,A,B,?,?,?;0-0", "1 3 1 3 1 3");

  g_assert_cmpuint (review->totals[0].mistakes, ==, 2);
  g_assert_cmpuint (review->totals[0].n_to_retry, ==, 1);
}

/* 4→5 turns the win into a stand-off, which 5→9 then gives up. */
static void
test_a_hasty_loss_comes_before_a_hidden_fault (void)
{
  g_autoptr (TaReview) review =
      review_moves (&ta_alcatraz_game, "1,4,7;3;guards", "4-5 3-2 5-9 2-5 9-10 5-4");
  g_autofree char *loss = NULL;
  g_autofree char *aside = NULL;
  g_autoptr (TaPractice) practice = ta_practice_new ();
  const TaReviewTotals *guards;

  guards = &review->totals[review->marks[0].player];
  loss = ta_review_tell_loss (review, 2);
  aside = ta_review_tell_second_opinion (review, 0);
  g_assert_cmpuint (guards->mistakes, ==, 2);
  g_assert_cmpuint (guards->n_to_retry, ==, 2);
  g_assert_cmpuint (guards->to_retry[0], ==, 2);
  g_assert_cmpuint (guards->to_retry[1], ==, 0);
  g_assert_false (ta_review_was_hopeless (review, 2));
  g_assert_true (ta_review_was_hopeless (review, 4));
  g_assert_true (g_str_has_suffix (loss, "he can go to room 5 and be free within 2 moves."));
  g_assert_true (g_str_has_prefix (aside, "Nothing on the board gives this away"));
  g_assert_false (ta_review_can_ask_again (review, 0));
  g_assert_true (ta_review_can_ask_again (review, 2));
  g_assert_false (ta_practice_add (practice, review));
}

static void
test_a_lone_hidden_fault_is_listed (void)
{
  g_autoptr (TaReview) review = review_moves (&ta_alcatraz_game, "1,4,7;3;guards", "4-5");

  g_assert_true (review->marks[0].is_hidden);
  g_assert_cmpuint (review->totals[review->marks[0].player].n_to_retry, ==, 1);
}

/* A new card where a pair is known, and then a miss although its mate is known. */
static void
test_a_turn_is_listed_once (void)
{
  guint turns = 0;

  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr (TaMatch) match =
        start_match (&ta_memory_game, "pairs=7", seed, "A,A,B,C,?,?,?,?,?,?,-,-,-,-;0-2");
    g_autoptr (TaPlayer) judge = ta_review_find_judge (match);
    g_autoptr (TaReview) review = NULL;

    play_typed (match, "5 1");
    review = ta_review_new (match, judge, NULL, NULL, NULL);
    if (review->totals[0].mistakes < 2 || review->marks[1].loss <= review->marks[0].loss ||
        review->marks[1].opinion != TA_OPINION_AGREES)
      continue;
    g_assert_cmpuint (review->totals[0].n_to_retry, ==, 1);
    g_assert_cmpuint (review->totals[0].to_retry[0], ==, 1);
    turns++;
  }
  g_assert_cmpuint (turns, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clear-mistakes/the-familiar-agent-sees-none-of-its-own", test_own_game);
  g_test_add_func ("/clear-mistakes/the-familiar-agent-agrees", test_the_familiar_agent_agrees);
  g_test_add_func ("/clear-mistakes/a-clear-cut-one-has-only-clear-verdicts",
                   test_a_clear_cut_mistake_has_only_clear_verdicts);
  g_test_add_func ("/clear-mistakes/in-memory-they-are-slips", test_memory_lists_slips);
  g_test_add_func ("/clear-mistakes/a-hidden-fault-is-told-at-once",
                   test_a_hidden_fault_is_told_at_once);
  g_test_add_func ("/clear-mistakes/a-hasty-loss-comes-before-a-hidden-fault",
                   test_a_hasty_loss_comes_before_a_hidden_fault);
  g_test_add_func ("/clear-mistakes/a-repeated-mistake-is-listed-once",
                   test_a_repeated_mistake_is_listed_once);
  g_test_add_func ("/clear-mistakes/a-lone-hidden-fault-is-listed",
                   test_a_lone_hidden_fault_is_listed);
  g_test_add_func ("/clear-mistakes/a-toss-up-is-not-listed", test_a_toss_up_is_not_listed);
  g_test_add_func ("/clear-mistakes/a-pair-passed-up-is-listed", test_a_pair_passed_up_is_listed);
  g_test_add_func ("/clear-mistakes/no-mistake-towers-over-the-list",
                   test_no_mistake_towers_over_the_list);
  g_test_add_func ("/clear-mistakes/a-turn-is-listed-once", test_a_turn_is_listed_once);
  g_test_add_func ("/clear-mistakes/the-judge-finds-plain-faults-too",
                   test_the_judge_finds_plain_faults_too);
  g_test_add_func ("/clear-mistakes/a-merge-that-does-not-help-is-no-plain-fault",
                   test_a_merge_that_does_not_help_is_no_plain_fault);
  return g_test_run ();
}

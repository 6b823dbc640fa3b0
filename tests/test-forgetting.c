/* What Memory's agents say of their memory and their chances. */
#include "core/reasons.h"
#include "games/memory/forgetting.h"
#include "games/memory/game.h"
#include "games/memory/thought.h"
#include "support.h"

#define GAME (&ta_memory_game)
#define FORGETFUL (GAME->agents[1])

static TaMatch *
start_watched (const char *rules, guint64 seed, const char *position)
{
  TaMatch *match = start_match (GAME, rules, seed, position);

  ta_match_let_watch (match, FORGETFUL);
  return match;
}

static void
test_a_full_memory_says_what_made_room (void)
{
  g_autoptr (TaMatch) match = start_watched ("", 1, "A,B,C,A,B,C,D,D,E,E");
  g_autoptr (TaSettings) settings = settings_with (FORGETFUL->settings, "forget=0 capacity=10");
  g_autofree char *sentence = NULL;
  TaLosses losses;

  /* Three of the ten cards are shown again, and then a pair leaves the table. */
  play_typed (match, "1 2 3 4 7 8");
  losses = ta_memory_find_losses (match, FORGETFUL, 0, settings);
  g_assert_cmpint (ta_memory_find_latest_loss (&losses), ==, TA_MEMORY_NO_CARD);

  ta_match_seek (match, 4);
  ta_settings_set (&settings, "capacity", 3);
  losses = ta_memory_find_losses (match, FORGETFUL, 0, settings);
  g_assert_cmpint (ta_memory_find_latest_loss (&losses), ==, 0);
  sentence = ta_memory_tell_loss (&losses, 0, "A");
  g_assert_cmpstr (
      sentence, ==,
      "In turn 2 it forgot card 1 (A), when card 4 was shown: it keeps only the latest cards.");
}

static void
test_fading_comes_after_crowding_out (void)
{
  const TaLosses losses = { { { TA_LOSS_CROWDED_OUT, .played = 12, .turn = 6 },
                              { TA_LOSS_FADED, .played = 12, .turn = 7 } } };

  g_assert_cmpint (ta_memory_find_latest_loss (&losses), ==, 1);
}

/* The twin watches the recollection move by move, and notes when each card drops out of it. */
static void
test_losses_agree_with_watching_every_move (void)
{
  guint causes[3] = { 0 };

  for (guint64 seed = 0; seed < 60; seed++) {
    g_autoptr (TaMatch) match = start_watched ("pairs=7", seed, NULL);
    g_autoptr (TaSettings) settings = settings_with (FORGETFUL->settings, "forget=0.2 capacity=4");
    guint last_shown[TA_MEMORY_MAX_CARDS] = { 0 }, last_known[TA_MEMORY_MAX_CARDS] = { 0 };

    for (guint played = 1; played <= 30 && !ta_match_is_over (match); played++) {
      const TaMemoryBoard *table;
      TaRecollection known;
      TaLosses losses;

      play_at_random (match);
      table = ta_memory_board (&ta_match_now (match)->position);
      known = ta_memory_recollect (table, ta_match_get_knowledge (match, FORGETFUL, 0), settings);
      losses = ta_memory_find_losses (match, FORGETFUL, 0, settings);
      for (int card = 0; card < ta_memory_count_cards (table); card++) {
        gboolean lost = table->states[card] == TA_CARD_SEEN && known.faces[card] == 0;

        if (card == ta_memory_card_of (ta_match_now (match)->play.move)) {
          last_shown[card] = played;
          last_known[card] = played - 1;
        }
        if (known.faces[card] != 0)
          last_known[card] = played;
        g_assert_cmpint (losses.cards[card].cause != TA_LOSS_NONE, ==, lost);
        g_assert_cmpuint (losses.cards[card].played, ==, lost ? last_known[card] + 1 : 0);
        /* A memory fades only between turns. */
        if (losses.cards[card].cause == TA_LOSS_FADED)
          g_assert_cmpuint (losses.cards[card].played, ==,
                            2 * ((guint64) losses.cards[card].turn - 1));
        g_assert_cmpint (losses.cards[card].at_once, ==,
                         losses.cards[card].cause == TA_LOSS_FADED &&
                             losses.cards[card].played - last_shown[card] < 2);
        causes[losses.cards[card].cause]++;
      }
    }
  }
  g_assert_cmpuint (causes[TA_LOSS_FADED], >, 100);
  g_assert_cmpuint (causes[TA_LOSS_CROWDED_OUT], >, 100);
}

static void
test_a_guess_says_if_it_is_a_forgotten_card (void)
{
  guint said[2] = { 0 };

  for (guint64 seed = 1; seed <= 40; seed++) {
    g_autoptr (TaMatch) match = start_watched ("", seed, "A,B,C,A,B,C,?,?,?,?");
    g_autoptr (TaExplanation) decision = NULL;
    gboolean was_seen;

    play_typed (match, "1 2 3 5 4");
    decision = ask (match, "forgetful", "forget=0 capacity=3");
    was_seen = ta_memory_card_of (decision->move) < 6;
    said[was_seen]++;
    g_assert_true (g_str_has_prefix (decision->summary, "I do not know where the other A"));
    g_assert_cmpint (strstr (decision->summary, "which I had forgotten") != NULL, ==, was_seen);
  }
  g_assert_true (said[0] > 0 && said[1] > 0);
}

static void
test_the_solver_compares_with_the_other_kind_of_card (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,B,C,D,E*,?,?,?,?,?,?,?,?,?");
  g_autoptr (TaExplanation) decision = ask (match, "optimal", "");
  g_autofree char *guess = ta_explanation_tell_regret (decision, 13);
  g_autofree char *known = ta_explanation_tell_regret (decision, decision->move == 0);

  g_assert_nonnull (strstr (guess, "pure luck, and a miss shows the other player a new card"));
  g_assert_nonnull (strstr (known, "just as good"));
  g_assert_cmpint (ta_memory_thought (decision)->rule, ==, TA_MEMORY_SHOW_NOTHING);
  g_assert_nonnull (strstr (decision->summary, "with a new card"));
}

static void
test_a_pass_is_explained (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,-,B,C,?,?,?,?,D,?,-,E,?,?;0-1");
  g_autoptr (TaExplanation) decision = ask (match, "optimal", "");
  g_autofree char *regret = ta_explanation_tell_regret (decision, 5);

  g_assert_cmpint (ta_memory_thought (decision)->rule, ==, TA_MEMORY_PASS);
  g_assert_nonnull (strstr (regret, "turning two seen cards would pass the turn"));
}

static void
assert_regret (const char *position, int card, const char *expected)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, position);
  g_autoptr (TaExplanation) decision = ask (match, "optimal", "");
  g_autofree char *regret = ta_explanation_tell_regret (decision, (TaMove) card - 1);

  g_assert_cmpstr (regret, ==, expected);
}

static void
test_the_solver_names_a_pair_that_was_passed_over (void)
{
  const char *two_pairs = "A,B,A,B,C,?,?,?,?,?";

  assert_regret (two_pairs, 5, "Card 5 passed over a known pair: the A on cards 1 and 3.");
  assert_regret (two_pairs, 6, "Card 6 passed over a known pair: the A on cards 1 and 3.");
  assert_regret (two_pairs, 2, NULL);
  assert_regret ("A,B,A*,?,?,?", 1, NULL);
  assert_regret ("A,B,A*,?,?,?", 4,
                 "Card 4 missed a sure pair: the other A had been shown on card 1.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forgetting/the-solver-names-a-pair-that-was-passed-over",
                   test_the_solver_names_a_pair_that_was_passed_over);
  g_test_add_func ("/forgetting/a-full-memory-says-what-made-room",
                   test_a_full_memory_says_what_made_room);
  g_test_add_func ("/forgetting/losses-agree-with-watching-every-move",
                   test_losses_agree_with_watching_every_move);
  g_test_add_func ("/forgetting/a-guess-says-if-it-is-a-forgotten-card",
                   test_a_guess_says_if_it_is_a_forgotten_card);
  g_test_add_func ("/forgetting/the-solver-compares-with-the-other-kind-of-card",
                   test_the_solver_compares_with_the_other_kind_of_card);
  g_test_add_func ("/forgetting/fading-comes-after-crowding-out",
                   test_fading_comes_after_crowding_out);
  g_test_add_func ("/forgetting/a-pass-is-explained", test_a_pass_is_explained);
  return g_test_run ();
}

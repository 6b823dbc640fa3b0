#include <math.h>

#include "core/match-file.h"
#include "games/memory/game.h"
#include "games/memory/lapses.h"
#include "games/memory/thought.h"
#include "support.h"

#define GAME (&ta_memory_game)

static const char *const agents[] = { "random", "recall", "forgetful", "optimal" };

/* With every agent watching from both seats, as in the window. */
static TaMatch *
start_watched (const char *rules, guint64 seed, const char *position)
{
  TaMatch *match = start_match (GAME, rules, seed, position);

  for (const TaAgent *const *agent = GAME->agents; *agent != NULL; agent++) {
    for (int seat = 0; seat < 2 && (*agent)->knowledge != NULL; seat++) {
      TaPosition view = ta_game_view (GAME, &ta_match_now (match)->position, seat);
      g_autoptr (GBytes) knowledge = (*agent)->knowledge->initial (&view);

      ta_match_give_knowledge (match, *agent, seat, knowledge);
    }
  }
  return match;
}

static double
chance_in (const char *position, const char *settings)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, position);
  g_autoptr (TaExplanation) decision = ask (match, "optimal", settings);

  return decision->candidates[0].value;
}

/* Follows every way that recall's first turns can go, on real positions, until the solver moves. */
static double
chance_moving_second (TaPosition position, const char *settings)
{
  TaMemoryBoard *table = ta_memory_board (&position);
  int left = table->pairs - table->won[0];
  int first = 2 * table->won[0];
  g_autofree char *missed = NULL;
  TaPosition lucky = position;

  if (2 * table->won[0] > table->pairs)
    return 0;
  GAME->apply (&lucky, ta_memory_move_showing (first, left));
  position = lucky;
  GAME->apply (&lucky, ta_memory_move_showing (first + 1, left));
  GAME->apply (&position, ta_memory_move_showing (first + 1, left - 1));
  missed = GAME->print (&position);
  return (chance_moving_second (lucky, settings) + (2 * left - 2) * chance_in (missed, settings)) /
         (2 * left - 1);
}

/* From an independent solver, to four places. */
static const struct {
  const char *rules;
  const char *settings;
  double first;
  double second;
} chances[] = {
  { "pairs=7", "assume=recall passing=false", .6312, .6244 },
  { "pairs=9", "assume=recall passing=false", .6399, .6023 },
  { "pairs=15", "assume=recall passing=false", .6444, .6301 },
  { "pairs=21", "assume=recall passing=false", .6390, .6425 },
  { "pairs=7", "assume=recall", .6824, .6734 },
  { "pairs=15", "assume=recall", .7076, .7048 },
};

static void
test_solver_gives_the_exact_chances (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (chances); i++) {
    g_autoptr (TaMatch) match = start_match (GAME, chances[i].rules, 1, NULL);
    g_autofree char *start = GAME->print (&ta_match_now (match)->position);
    TaPosition blank = ta_game_view (GAME, &ta_match_now (match)->position, 0);

    ta_memory_board (&blank)->turn = 0;
    g_assert_cmpfloat_with_epsilon (chance_in (start, chances[i].settings), chances[i].first, 5e-5);
    g_assert_cmpfloat_with_epsilon (chance_moving_second (blank, chances[i].settings),
                                    chances[i].second, 5e-5);
  }
}

static void
assert_wins (const char *rules, const char *agent, const char *settings, const char *opponent,
             double chance)
{
  const guint games = 20000;
  g_autoptr (GArray) rows = run_batch (
      (TaBatch){ GAME,
                 settings_with (GAME->rules, rules),
                 { make_contestant (GAME, agent, settings), make_contestant (GAME, opponent, "") },
                 .seed = 1,
                 .games = games,
                 .threads = 2 });
  double wins = 0;

  for (guint i = 0; i < rows->len; i++)
    wins += g_array_index (rows, TaGameRow, i).result == TA_RESULT_WIN;
  g_assert_cmpfloat_with_epsilon (wins / games, chance, 3 * sqrt (chance * (1 - chance) / games));
}

static void
test_played_games_agree_with_the_chances (void)
{
  assert_wins ("pairs=3 first=agent", "recall", "", "recall", .4667);
  assert_wins ("pairs=7 first=agent", "recall", "", "recall", .5718);
  assert_wins ("pairs=7 first=agent", "optimal", "assume=recall passing=false", "recall", .6312);
  assert_wins ("pairs=7 first=opponent", "optimal", "assume=recall", "recall", .6734);
  assert_wins ("pairs=5 first=agent", "optimal", "", "optimal", chance_in ("??????????", ""));
}

static void
test_swapping_unseen_cards_changes_no_decision (void)
{
  TaGame crooked = *GAME;

  crooked.deal_hidden = NULL; /* So that the cards stay where they are put. */
  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr (TaMatch) match = start_match (GAME, "pairs=9", seed, NULL);
    g_autoptr (TaMatch) twin = NULL;
    TaPosition swapped;
    TaRng rng = { seed };

    for (guint64 played = 0; played <= seed % 9; played++)
      play_at_random (match);
    swapped = ta_game_view (GAME, &ta_match_now (match)->position, 0);
    ta_memory_deal (ta_memory_board (&swapped), &rng);
    g_assert_cmpint (memcmp (swapped.bytes, ta_match_now (match)->position.bytes, sizeof swapped),
                     !=, 0);
    twin = ta_match_new (&crooked, ta_match_get_rules (match), seed, &swapped);
    for (guint i = 0; i < G_N_ELEMENTS (agents); i++) {
      g_autoptr (TaMatch) honest = ta_match_new (&crooked, ta_match_get_rules (match), seed,
                                                 &ta_match_now (match)->position);
      g_autoptr (TaExplanation) first = ask (honest, agents[i], "");
      g_autoptr (TaExplanation) second = ask (twin, agents[i], "");

      assert_same_position (&first->question.position, &second->question.position);
      g_assert_cmpuint (first->move, ==, second->move);
      g_assert_cmpstr (first->summary, ==, second->summary);
    }
  }
}

static void
test_every_pairing_finishes (void)
{
  for (guint i = 0; i < 16; i++) {
    g_autoptr (GArray) rows = run_batch ((TaBatch){
        GAME,
        settings_with (GAME->rules, i % 3 == 0 ? "pairs=21" : "pairs=5"),
        { make_contestant (GAME, agents[i / 4], ""), make_contestant (GAME, agents[i % 4], "") },
        .games = 30,
        .threads = 2 });

    g_assert_cmpuint (rows->len, ==, 30);
    for (guint game = 0; game < rows->len; game++)
      g_assert_cmpint (g_array_index (rows, TaGameRow, game).result, !=, TA_RESULT_DRAW);
  }
}

static void
assert_remembers (const TaMatch *match, const char *settings, const char *expected)
{
  g_autoptr (TaExplanation) decision = ask (match, "forgetful", settings);
  char known[7] = "";

  for (int card = 0; card < 6; card++)
    known[card] = ta_memory_thought (decision)->recollection.faces[card] != 0 ? 'x' : '.';
  g_assert_cmpstr (known, ==, expected);
}

static void
test_a_full_memory_drops_the_oldest_for_good (void)
{
  g_autoptr (TaMatch) match = start_watched ("", 1, "A,B,C,A,B,C,D,D,E,E");

  play_typed (match, "1 2 3 4");
  assert_remembers (match, "forget=0 capacity=3", ".xxx..");
  assert_remembers (match, "forget=1 capacity=42", "......");
  play_typed (match, "3 6");
  assert_remembers (match, "forget=0 capacity=3", "...x..");
}

static void
test_memories_fade_at_the_set_rate (void)
{
  int kept = 0;

  for (guint64 seed = 0; seed < 2000; seed++) {
    g_autoptr (TaMatch) match = start_watched ("", seed, "A,B,C,A,B,C");
    g_autoptr (TaExplanation) decision = NULL;

    play_typed (match, "1 2 3 4");
    decision = ask (match, "forgetful", "forget=0.3 capacity=42");
    kept += ta_memory_thought (decision)->recollection.faces[0] != 0;
  }
  g_assert_cmpfloat_with_epsilon (kept / 2000.0, 0.7 * 0.7, 0.035);
}

static void
test_a_saved_turn_resumes_with_the_memory_whole (void)
{
  g_autoptr (TaMatch) match = start_watched ("pairs=9", 3, NULL);
  g_autoptr (TaMatch) read = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  for (int flip = 0; flip < 13; flip++)
    play_at_random (match);
  text = ta_match_to_text (match);
  bytes = g_bytes_new_take (text, strlen (text));
  read = ta_match_from_bytes (bytes, (const TaGame *const[]){ GAME, NULL }, NULL);
  g_assert_true (ta_memory_board (&ta_match_now (read)->position)->up != TA_MEMORY_NO_CARD);
  assert_same_position (&ta_match_now (read)->position, &ta_match_now (match)->position);
  for (int seat = 0; seat < 2; seat++)
    g_assert_true (g_bytes_equal (ta_match_get_knowledge (read, GAME->agents[1], seat),
                                  ta_match_get_knowledge (match, GAME->agents[1], seat)));
}

static void
test_a_guess_gives_its_odds (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,?,B*,?,-,-,?,?,-,-;1-1");
  g_autoptr (TaExplanation) decision = ask (match, "recall", "");

  g_assert_nonnull (strstr (decision->summary, "not seen the other B"));
  g_assert_nonnull (strstr (decision->summary, "1 in 4"));
  assert_close (decision->candidates[0].value, 0.25);
}

static void
test_lapses_are_what_a_perfect_memory_would_not_do (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,?,?,?,?,?");
  const guint8 *faces = ta_memory_board (&ta_match_now (match)->position)->faces;
  int mate = ta_memory_find_mate (faces, 0);
  int other = mate == 1 ? 2 : 1;
  g_autofree char *moves = g_strdup_printf ("%d %d 1 %d", mate + 1, other + 1, other + 1);
  g_autoptr (GArray) lapses = NULL;
  const TaLapse *found;

  play_typed (match, moves);
  lapses = ta_memory_find_lapses (match);
  found = (const TaLapse *) lapses->data;
  g_assert_cmpuint (lapses->len, ==, 3);
  g_assert_true (found[2].kind == TA_LAPSE_WASTED_FLIP && found[2].turn == 2 &&
                 found[2].card == other);
  g_assert_true (found[0].kind == TA_LAPSE_MISSED_PAIR && found[0].player == 0 &&
                 found[0].mate == 0);
  g_assert_true (found[1].kind == TA_LAPSE_MISSED_PAIR && found[1].player == 1 &&
                 found[1].turn == 2);
}

static void
take_pair_of_card_one (TaMatch *match)
{
  const guint8 *faces = ta_memory_board (&ta_match_now (match)->position)->faces;
  g_autofree char *moves = g_strdup_printf ("1 %d", ta_memory_find_mate (faces, 0) + 1);

  play_typed (match, moves);
}

/* A new card clears the table. A known one leaves a guess among four, and then a sure win. */
static void
test_a_known_first_card_can_still_be_lucky (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,B,C,D,?,?,?,?,-,-,-,-,-,-;1-2");
  g_autoptr (TaExplanation) advice = ask (match, "optimal", "");
  g_autoptr (GArray) lapses = NULL;

  g_assert_cmpfloat_with_epsilon (advice->candidates[0].value, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (advice->candidates[advice->n_candidates - 1].value, 0.25, 1e-9);
  take_pair_of_card_one (match);
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 1);
  g_assert_cmpint (g_array_index (lapses, TaLapse, 0).kind, ==, TA_LAPSE_WASTED_FLIP);
  g_assert_true (g_array_index (lapses, TaLapse, 0).is_first_card);
}

static void
test_a_lucky_guess_overlooks_a_known_pair (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,B,B,C,?,?,?,?,?,?");
  g_autoptr (GArray) lapses = NULL;

  take_pair_of_card_one (match);
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 2);
  g_assert_true (g_array_index (lapses, TaLapse, 0).was_lucky);
  g_assert_true (g_array_index (lapses, TaLapse, 1).is_first_card);
}

/* The last two cards are a pair, so it does not matter which pair is taken first. */
static void
test_a_sure_pair_is_no_lapse (void)
{
  g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", 1, "A,A,B,?,-,-;0-1");
  g_autoptr (GArray) lapses = NULL;

  play_typed (match, "4 3");
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 0);
}

static void
test_every_known_pair_is_counted (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,A,B,B,C,?");
  g_autoptr (TaExplanation) advice = ask (match, "optimal", "");
  g_autoptr (GArray) lapses = NULL;

  g_assert_nonnull (strstr (advice->summary, "I can take all the other pairs too"));
  play_typed (match, "1 3");
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpint (g_array_index (lapses, TaLapse, 0).kind, ==, TA_LAPSE_MISSED_PAIR);
  g_assert_cmpuint (g_array_index (lapses, TaLapse, 0).other_pairs, ==, 1);
}

/* After a miss the opponent knows a mate for every card, so only a guess can win. */
static void
test_a_miss_on_purpose_can_be_a_lapse (void)
{
  g_autoptr (TaMatch) match = start_match (GAME, "", 1, "A,B,C*,?,?,?");
  g_autoptr (GArray) lapses = NULL;

  play_typed (match, "1");
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 1);
  g_assert_cmpint (g_array_index (lapses, TaLapse, 0).kind, ==, TA_LAPSE_WASTED_FLIP);
  g_assert_false (g_array_index (lapses, TaLapse, 0).is_first_card);
}

/* Or else a review would call the difference luck. */
static void
test_a_card_is_worth_what_follows_it (void)
{
  for (guint64 seed = 1; seed <= 10; seed++) {
    g_autoptr (TaMatch) match = start_watched ("pairs=7", seed, NULL);
    g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

    while (!ta_match_is_over (match)) {
      g_autoptr (TaExplanation) advice = ask (match, "optimal", "");
      const TaQuestion *question = &advice->question;

      for (guint i = 0; i < advice->n_candidates; i++)
        g_assert_cmpfloat_with_epsilon (
            advice->candidates[i].value,
            question->agent->rate (question, &(TaThinking){ .workspace = workspace },
                                   advice->candidates[i].move),
            1e-9);
      ta_match_play_person (match, advice->move, NULL);
    }
  }
}

static void
test_following_optimal_is_never_a_slip (void)
{
  static const char *const advisors[] = { "", "assume=recall", "passing=false" };
  guint on_purpose = 0, harmless = 0, beat_a_guess = 0;

  for (guint64 seed = 1; seed <= 30; seed++) {
    g_autoptr (TaMatch) match = start_watched ("pairs=9", seed, NULL);
    g_autoptr (GArray) lapses = NULL;

    while (!ta_match_is_over (match)) {
      g_autoptr (TaExplanation) advice = ask (match, "optimal", advisors[seed % 3]);

      on_purpose += ta_memory_thought (advice)->rule == TA_MEMORY_SHOW_NOTHING;
      /* With the usual settings, also as someone who knows this without being told. */
      ta_match_play_person (match, advice->move, seed % 6 == 0 ? NULL : advice);
    }
    lapses = ta_memory_find_lapses (match);
    for (guint i = 0; i < lapses->len; i++) {
      g_assert_cmpint (g_array_index (lapses, TaLapse, i).kind, ==, TA_LAPSE_HARMLESS_FLIP);
      beat_a_guess += g_array_index (lapses, TaLapse, i).beat_a_guess;
    }
    harmless += lapses->len;
  }
  g_assert_cmpuint (on_purpose, >, 0);
  g_assert_cmpuint (harmless, >=, on_purpose);
  g_assert_cmpuint (beat_a_guess, >=, on_purpose);
}

static void
test_a_missed_pair_is_a_slip_whatever_it_cost (void)
{
  static const char *const positions[] = { "A,A,B,?,?,?,-,-,-,-,-,-,-,-,-,-,-,-;3-3",
                                           "A,A,B,?,?,?,-,-,-,-,-,-,-,-,-,-,-,-;0-6" };

  for (int is_decided = 0; is_decided < 2; is_decided++) {
    g_autoptr (TaMatch) match = start_watched ("pairs=9", 1, positions[is_decided]);
    g_autoptr (GArray) lapses = NULL;

    play_typed (match, "1 3");
    lapses = ta_memory_find_lapses (match);
    g_assert_cmpuint (lapses->len, ==, 2);
    g_assert_cmpint (g_array_index (lapses, TaLapse, 1).card, ==, 2);
    g_assert_cmpint (g_array_index (lapses, TaLapse, 0).kind, ==, TA_LAPSE_MISSED_PAIR);
    g_assert_cmpint (g_array_index (lapses, TaLapse, 0).was_decided, ==, is_decided);
  }
}

static void
test_a_flip_in_a_decided_game_is_no_tactic (void)
{
  g_autoptr (TaMatch) match =
      start_watched ("pairs=9", 1, "A,B,?,?,?,?,-,-,-,-,-,-,-,-,-,-,-,-;0-6");
  g_autoptr (GArray) lapses = NULL;

  play_typed (match, "1 2");
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 1);
  g_assert_cmpint (g_array_index (lapses, TaLapse, 0).kind, ==, TA_LAPSE_HARMLESS_FLIP);
  g_assert_false (g_array_index (lapses, TaLapse, 0).beat_a_guess);
}

static void
test_a_harmless_flip_that_found_a_pair_is_not_listed (void)
{
  g_autoptr (TaMatch) match =
      start_watched ("pairs=9", 1, "A,B,?,?,?,?,-,-,-,-,-,-,-,-,-,-,-,-;0-6");
  g_autoptr (GArray) lapses = NULL;

  take_pair_of_card_one (match);
  lapses = ta_memory_find_lapses (match);
  g_assert_cmpuint (lapses->len, ==, 0);
}

static void
test_reads_positions_as_people_type_them (void)
{
  static const char *const typed[] = { "a ? b* ? - - ? ? - - 1-1", "A;?;B *;?;-;-;?;?;-;-;1:1",
                                       "\xef\xbb\xbf A,?,B*,?,-\r\n-,?,?,-,- ; 1 - 1\r\n" };

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++) {
    g_autoptr (TaMatch) match = start_match (GAME, "", 1, typed[i]);

    assert_position (GAME, &ta_match_now (match)->position, "A,?,B*,?,-,-,?,?,-,-;1-1");
  }
}

static void
test_refuses_what_cannot_occur (void)
{
  assert_refused (GAME, "A,A,A,?,?,?;0-0", NULL, "Three cards have the face A");
  assert_refused (GAME, "A*,B*,?,?,?,?;0-0", NULL, "Two cards are face up");
  assert_refused (GAME, "-,-,?,?,?,?;1-1", NULL, "score 1-1 does not fit");
  assert_refused (GAME, "-,?,?,?,?,?;0-0", NULL, "odd number of cards is taken");
  assert_refused (GAME, "A,B,C,D,?,?;0-0", NULL, "lack their mate");
  assert_refused (GAME, "?,?,?,?,?,?,?,?;0-0", NULL, "odd number of pairs");
  assert_refused (GAME, "?*,?,?,?,?,?", NULL, "needs its letter");
  assert_refused (GAME, "fox,?,?,?,?,?", NULL, "Card 1 is “fox”");
  assert_refused (GAME, "A*,?,?,?,?,?", "1", "cannot match itself");
  assert_refused (GAME, "-,-,?,?,?,?;1-0", "2", "has been taken");
  assert_refused (GAME, "A,?,?,?,?,?", "2", "add the face");
  assert_refused (GAME, "A,?,?,?,?,?", "1:B", "has the face A");
  assert_refused (GAME, "A,A,?,?,?,?", "3:A", "Three cards");
  assert_refused (GAME, "A,B,C,?,?,?", "4:D", "cannot be new");
  assert_refused (GAME, "A,B,C,?,?,?", "7", "from 1 to 6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/solver-gives-the-exact-chances", test_solver_gives_the_exact_chances);
  g_test_add_func ("/memory/played-games-agree-with-the-chances",
                   test_played_games_agree_with_the_chances);
  g_test_add_func ("/memory/swapping-unseen-cards-changes-no-decision",
                   test_swapping_unseen_cards_changes_no_decision);
  g_test_add_func ("/memory/every-pairing-finishes", test_every_pairing_finishes);
  g_test_add_func ("/memory/a-full-memory-drops-the-oldest-for-good",
                   test_a_full_memory_drops_the_oldest_for_good);
  g_test_add_func ("/memory/memories-fade-at-the-set-rate", test_memories_fade_at_the_set_rate);
  g_test_add_func ("/memory/a-saved-turn-resumes-with-the-memory-whole",
                   test_a_saved_turn_resumes_with_the_memory_whole);
  g_test_add_func ("/memory/a-guess-gives-its-odds", test_a_guess_gives_its_odds);
  g_test_add_func ("/memory/lapses-are-what-a-perfect-memory-would-not-do",
                   test_lapses_are_what_a_perfect_memory_would_not_do);
  g_test_add_func ("/memory/a-known-first-card-can-still-be-lucky",
                   test_a_known_first_card_can_still_be_lucky);
  g_test_add_func ("/memory/a-card-is-worth-what-follows-it", test_a_card_is_worth_what_follows_it);
  g_test_add_func ("/memory/following-optimal-is-never-a-slip",
                   test_following_optimal_is_never_a_slip);
  g_test_add_func ("/memory/a-missed-pair-is-a-slip-whatever-it-cost",
                   test_a_missed_pair_is_a_slip_whatever_it_cost);
  g_test_add_func ("/memory/a-lucky-guess-overlooks-a-known-pair",
                   test_a_lucky_guess_overlooks_a_known_pair);
  g_test_add_func ("/memory/a-flip-in-a-decided-game-is-no-tactic",
                   test_a_flip_in_a_decided_game_is_no_tactic);
  g_test_add_func ("/memory/reads-positions-as-people-type-them",
                   test_reads_positions_as_people_type_them);
  g_test_add_func ("/memory/refuses-what-cannot-occur", test_refuses_what_cannot_occur);
  g_test_add_func ("/memory/a-sure-pair-is-no-lapse", test_a_sure_pair_is_no_lapse);
  g_test_add_func ("/memory/a-miss-on-purpose-can-be-a-lapse",
                   test_a_miss_on_purpose_can_be_a_lapse);
  g_test_add_func ("/memory/a-harmless-flip-that-found-a-pair-is-not-listed",
                   test_a_harmless_flip_that_found_a_pair_is_not_listed);
  g_test_add_func ("/memory/every-known-pair-is-counted", test_every_known_pair_is_counted);
  return g_test_run ();
}

/* A session of a game for two. */
#include "core/referee.h"
#include "games/games.h"
#include "support.h"

typedef struct {
  TaPlayer *opponent;
  TaPlayer *coach;
  TaSession *session;
} Duel;

/* The person has the first seat and the first move. */
static Duel
set_up (void)
{
  const TaGame *game = ta_games_find ("matrix", NULL);
  Duel duel = { ta_player_new (ta_game_find_agent (game, "greedy", NULL), TA_DEFAULTS_PLAY),
                ta_player_new (ta_game_find_agent (game, "random", NULL), TA_DEFAULTS_PLAY) };

  duel.session = ta_session_new (start_match (game, "mode=race", 5, NULL), duel.coach);
  ta_session_set_player (duel.session, 1, duel.opponent);
  ta_session_set_advisor (duel.session, duel.coach);
  ta_session_set_watched (duel.session, TRUE);
  ta_referee_watch (duel.session);
  return duel;
}

static void
tear_down (Duel *duel)
{
  g_object_unref (duel->session);
  g_object_unref (duel->opponent);
  g_object_unref (duel->coach);
  spin_until_idle ();
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Duel, tear_down)

static guint
count_moves (const Duel *duel)
{
  return ta_match_get_cursor (ta_session_get_match (duel->session));
}

static gboolean
is_helped (const Duel *duel)
{
  return ta_match_get_credit (ta_session_get_match (duel->session)).helped;
}

static void
play_round (const Duel *duel, TaMove slot)
{
  guint before = count_moves (duel);

  g_assert_true (ta_session_play (duel->session, slot));
  g_assert_false (ta_session_play (duel->session, 26));
  spin_until (count_moves (duel) == before + 2);
}

static void
test_the_opponent_replies_and_its_decision_stays_up (void)
{
  g_auto (Duel) duel = set_up ();
  guint subject;

  g_assert_false (ta_session_get_subject (duel.session, &subject));
  play_round (&duel, 0);
  g_assert_true (ta_session_get_subject (duel.session, &subject));
  g_assert_cmpuint (subject, ==, 1);
  g_assert_cmpuint (ta_session_get_explanation (duel.session)->move, ==,
                    ta_match_now (ta_session_get_match (duel.session))->play.move);
  g_assert_false (ta_session_can_step (duel.session));
  g_assert_false (is_helped (&duel));

  ta_player_set_value (duel.opponent, "potential", 3);
  spin_until (ta_session_get_explanation (duel.session) != NULL);
  g_assert_true (ta_session_get_explanation (duel.session)->question.settings ==
                 duel.opponent->settings);
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&duel), ==, 2);
}

static void
test_undo_goes_back_to_the_persons_turn (void)
{
  g_auto (Duel) duel = set_up ();
  guint stop;

  play_round (&duel, 0);
  play_round (&duel, 1);
  g_assert_true (ta_session_find_stop (duel.session, -1, &stop));
  g_assert_cmpuint (stop, ==, 2);
  ta_session_seek (duel.session, 1);
  spin_until_idle ();
  g_assert_cmpuint (ta_match_get_length (ta_session_get_match (duel.session)), ==, 4);
  ta_session_seek (duel.session, 2);
  play_round (&duel, 2);
}

static void
test_a_paused_opponent_waits_for_a_step (void)
{
  g_auto (Duel) duel = set_up ();

  ta_session_set_running (duel.session, FALSE);
  ta_session_play (duel.session, 0);
  ta_session_set_player (duel.session, 1, duel.coach);
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&duel), ==, 1);
  ta_session_step (duel.session);
  spin_until (count_moves (&duel) == 2);
}

static void
test_a_look_at_the_coach_counts_as_help (void)
{
  g_auto (Duel) duel = set_up ();

  play_round (&duel, 0);
  ta_session_set_watched (duel.session, FALSE);
  ta_session_set_watched (duel.session, TRUE);
  g_assert_false (is_helped (&duel));
  ta_session_set_coached (duel.session, TRUE);
  spin_until (ta_session_get_explanation (duel.session) != NULL);
  g_assert_true (ta_session_get_thinker (duel.session) == duel.coach);
  ta_session_set_coached (duel.session, FALSE);
  g_assert_true (is_helped (&duel));
}

static void
test_the_coach_is_free_until_the_persons_first_move (void)
{
  const TaGame *game = ta_games_find ("alcatraz", NULL);
  g_auto (Duel) duel = {
    ta_player_new (ta_game_find_agent (game, "learner", NULL), TA_DEFAULTS_PLAY),
    ta_player_new (ta_game_find_agent (game, "solver", NULL), TA_DEFAULTS_PLAY)
  };
  TaBranch moves[TA_MAX_BRANCHES];
  const TaMatch *match;

  duel.session = ta_session_new (start_match (game, "first=agent", 5, NULL), duel.coach);
  match = ta_session_get_match (duel.session);
  ta_referee_watch (duel.session);
  ta_session_set_watched (duel.session, TRUE);
  ta_session_set_coached (duel.session, TRUE);
  ta_session_set_player (duel.session, 0, duel.opponent);
  ta_session_set_advisor (duel.session, duel.coach);
  spin_until (count_moves (&duel) == 1 && ta_session_get_explanation (duel.session) != NULL);
  ta_session_set_coached (duel.session, FALSE);
  game->moves (&ta_match_now (match)->position, moves);
  g_assert_true (ta_session_play (duel.session, moves[0].move));
  g_assert_true (ta_referee_is_unaided (match));
}

static void
test_taking_the_seat_of_an_agent_that_has_shown_its_thinking_is_help (void)
{
  g_auto (Duel) duel = set_up ();

  ta_session_set_running (duel.session, FALSE);
  ta_session_play (duel.session, 0);
  spin_until (ta_session_get_explanation (duel.session) != NULL);
  g_assert_false (is_helped (&duel));
  ta_session_set_player (duel.session, 1, NULL);
  g_assert_true (is_helped (&duel));
}

static void
assert_move_is_its_own (TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);
  const TaPlay *play = &ta_match_now (match)->play;
  g_auto (TaQuestion) question = { 0 };
  g_autoptr (TaExplanation) again = NULL;

  if (play->agent == NULL)
    return;
  question = ta_match_ask_at (match, ta_match_get_cursor (match) - 1, play->agent, play->settings);
  again = play->agent->decide (&question, plain_thinking (), NULL);
  g_assert_cmpuint (again->move, ==, play->move);
}

static void
act_at_random (const Duel *duel)
{
  static const char *const modes[] = { "mode=race", "mode=race", "mode=solo", "mode=advice" };
  TaSession *session = duel->session;
  const TaMatch *match = ta_session_get_match (session);
  TaPlayer *players[] = { NULL, NULL, duel->opponent, duel->coach };
  int action = g_test_rand_int_range (0, 14), pick = g_test_rand_int_range (0, 4);

  if (action == 0)
    ta_session_set_player (session, g_test_rand_bit (), players[pick]);
  else if (action == 1)
    ta_session_set_coached (session, pick > 1);
  else if (action == 2)
    ta_session_set_running (session, pick > 0);
  else if (action == 3)
    ta_session_step (session);
  else if (action == 4)
    ta_session_seek (session,
                     (guint) g_test_rand_int_range (0, (gint32) ta_match_get_length (match) + 1));
  else if (action == 5)
    ta_session_set_watched (session, pick > 0);
  else if (action == 6 && g_test_rand_int_range (0, 8) == 0)
    ta_session_set_match (
        session, start_match (ta_match_get_game (match), modes[pick], (guint64) pick, NULL));
  else if (action < 11)
    ta_session_play (session, (TaMove) g_test_rand_int_range (0, 36));
  else
    spin_once ();
}

static void
test_random_actions_never_play_a_stale_move (void)
{
  g_auto (Duel) duel = set_up ();

  g_signal_connect (duel.session, "moved", G_CALLBACK (assert_move_is_its_own), NULL);
  for (int i = 0; i < 4000; i++)
    act_at_random (&duel);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duel/the-opponent-replies-and-its-decision-stays-up",
                   test_the_opponent_replies_and_its_decision_stays_up);
  g_test_add_func ("/duel/undo-goes-back-to-the-persons-turn",
                   test_undo_goes_back_to_the_persons_turn);
  g_test_add_func ("/duel/a-paused-opponent-waits-for-a-step",
                   test_a_paused_opponent_waits_for_a_step);
  g_test_add_func ("/duel/a-look-at-the-coach-counts-as-help",
                   test_a_look_at_the_coach_counts_as_help);
  g_test_add_func ("/duel/random-actions-never-play-a-stale-move",
                   test_random_actions_never_play_a_stale_move);
  g_test_add_func ("/duel/the-coach-is-free-until-the-persons-first-move",
                   test_the_coach_is_free_until_the_persons_first_move);
  g_test_add_func ("/duel/taking-the-seat-of-an-agent-that-has-shown-its-thinking-is-help",
                   test_taking_the_seat_of_an_agent_that_has_shown_its_thinking_is_help);
  return g_test_run ();
}

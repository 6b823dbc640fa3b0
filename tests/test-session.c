#include "core/referee.h"
#include "support.h"

#define START "2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0"

typedef struct {
  TaPlayer *agent;
  TaSession *session;
} Fixture;

static TaMatch *
new_match (const char *start, const char *assignments)
{
  g_autoptr (TaSettings) rules = make_rules (assignments);
  TaPosition position = make_position (start, assignments);

  return ta_match_new (&ta_2048_game, rules, 5, &position);
}

static guint
count_moves (const Fixture *fixture)
{
  return ta_match_get_cursor (ta_session_get_match (fixture->session));
}

static void
assert_answer_is_current (TaSession *session)
{
  const TaQuestion *question = &ta_session_get_explanation (session)->question;

  assert_same_position (&question->position,
                        &ta_match_now (ta_session_get_match (session))->position);
  g_assert_true (question->settings == ta_session_get_thinker (session)->settings);
}

static Fixture
set_up (const char *assignments)
{
  g_autoptr (TaSettings) settings = make_settings ("expectimax", assignments);
  Fixture fixture = { ta_player_new (find_agent ("expectimax"), TA_DEFAULTS_PLAY) };

  ta_player_set_settings (fixture.agent, settings);
  fixture.session = ta_session_new (new_match (START, ""), fixture.agent);
  g_signal_connect (fixture.session, "explained", G_CALLBACK (assert_answer_is_current), NULL);
  ta_referee_watch (fixture.session);
  return fixture;
}

static void
tear_down (Fixture *fixture)
{
  g_object_unref (fixture->session);
  g_object_unref (fixture->agent);
  spin_until_idle ();
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, tear_down)

/* A search that would take hours, with a step waiting for it. */
static Fixture
set_up_in_deep_search (void)
{
  Fixture fixture = set_up ("depth=10 cache=false");

  ta_session_play (fixture.session, TA_2048_DOWN);
  ta_session_step (fixture.session);
  spin_until (ta_session_get_explanation (fixture.session) != NULL);
  g_assert_true (ta_session_is_thinking (fixture.session));
  return fixture;
}

static void
note_time_out (TaSession *session, gboolean *timed_out)
{
  *timed_out |= ta_session_get_explanation (session)->out_of_time;
}

static void
test_advice_goes_on_to_its_depth_while_nobody_waits (void)
{
  g_auto (Fixture) fixture = set_up ("depth=4 cache=false time-limit=1");
  gboolean timed_out = FALSE;

  g_signal_connect (fixture.session, "explained", G_CALLBACK (note_time_out), &timed_out);
  ta_session_set_watched (fixture.session, TRUE);
  spin_until (ta_session_get_explanation (fixture.session) != NULL &&
              ta_session_get_explanation (fixture.session)->depth == 4);
  g_assert_true (timed_out);
  g_assert_false (ta_session_get_explanation (fixture.session)->out_of_time);
  g_signal_handlers_disconnect_by_data (fixture.session, &timed_out);
}

static void
test_a_step_does_not_wait_for_a_deeper_answer (void)
{
  g_auto (Fixture) fixture = set_up ("depth=10 cache=false time-limit=1");

  ta_session_set_watched (fixture.session, TRUE);
  spin_until (ta_session_get_explanation (fixture.session) != NULL &&
              ta_session_get_explanation (fixture.session)->depth >= 4);
  ta_session_step (fixture.session);
  g_assert_cmpuint (count_moves (&fixture), ==, 1);
  g_assert_cmpint (ta_match_now (ta_session_get_match (fixture.session))->play.depth, >=, 4);
}

static gint64 planned_at;

/* Set-up that outlasts the time limit. */
static void
plan_slowly (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  find_agent ("expectimax")->plan (question, workspace, search);
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  planned_at = g_get_monotonic_time ();
}

/* However busy the machine is, the whole limit lies after the set-up. */
static void
test_set_up_is_outside_the_time_limit (void)
{
  TaAgent slow = *find_agent ("expectimax");
  g_auto (TaQuestion) question =
      make_question ("expectimax", "depth=10 cache=false time-limit=20",
                     make_position ("2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0", ""));
  g_autoptr (TaExplanation) explanation = NULL;

  slow.plan = plan_slowly;
  question.agent = &slow;
  explanation = slow.decide (&question, plain_thinking (), NULL);
  g_assert_true (explanation->out_of_time);
  g_assert_cmpint (g_get_monotonic_time () - planned_at, >=, 20 * G_TIME_SPAN_MILLISECOND);
}

static void
test_a_new_game_drops_a_deep_search (void)
{
  g_auto (Fixture) fixture = set_up_in_deep_search ();

  ta_session_set_match (fixture.session, new_match ("2,2/4,0", ""));
  g_assert_null (ta_session_get_explanation (fixture.session));
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&fixture), ==, 0);
}

static void
test_undo_drops_a_deep_search (void)
{
  g_auto (Fixture) fixture = set_up_in_deep_search ();

  ta_session_seek (fixture.session, 0);
  ta_player_set_value (fixture.agent, "depth", 1);
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&fixture), ==, 0);
}

static void
test_a_sleeping_session_does_not_think (void)
{
  g_auto (Fixture) fixture = set_up_in_deep_search ();

  ta_session_set_watched (fixture.session, TRUE);
  ta_session_set_asleep (fixture.session, TRUE);
  g_assert_false (ta_session_is_thinking (fixture.session));
  ta_session_set_asleep (fixture.session, FALSE);
  g_assert_true (ta_session_is_thinking (fixture.session));
}

static void
test_a_slider_restarts_a_deep_search (void)
{
  g_auto (Fixture) fixture = set_up_in_deep_search ();

  ta_player_set_value (fixture.agent, "depth", 2);
  spin_until (count_moves (&fixture) == 2);
  g_assert_cmpint (ta_match_now (ta_session_get_match (fixture.session))->play.depth, ==, 2);
}

static void
test_random_actions_never_play_a_stale_move (void)
{
  g_auto (Fixture) fixture = set_up ("depth=2");
  const TaMatch *match = ta_session_get_match (fixture.session);
  guint checked = 0;

  ta_session_set_watched (fixture.session, TRUE);
  for (int action = 0; action < 600; action++) {
    int kind = g_test_rand_int_range (0, 10);

    if (kind == 0)
      ta_session_seek (fixture.session,
                       count_moves (&fixture) -
                           MIN (count_moves (&fixture), ta_match_is_over (match) ? 20 : 1));
    else if (kind == 1)
      ta_session_play (fixture.session, (TaMove) g_test_rand_int_range (0, 4));
    else if (kind == 2)
      ta_player_set_value (fixture.agent, "snake-order", g_test_rand_int_range (0, 3));
    else if (kind == 3)
      ta_session_step (fixture.session);
    else if (kind == 4)
      ta_session_set_running (fixture.session, g_test_rand_bit ());
    else
      spin_once ();
  }
  ta_session_step (fixture.session);
  spin_until (!ta_session_is_thinking (fixture.session));

  for (guint played = 0; played < ta_match_get_length (match); played++) {
    const TaPlay *play = &ta_match_get_step (match, played + 1)->play;
    TaQuestion question = { &ta_2048_game, play->agent, ta_match_get_step (match, played)->position,
                            play->settings };
    g_autoptr (TaExplanation) fresh =
        play->agent != NULL ? play->agent->decide (&question, plain_thinking (), NULL) : NULL;

    if (fresh != NULL) {
      g_assert_cmpuint (play->move, ==, fresh->move);
      g_assert_cmpfloat (play->value, ==, fresh->candidates[0].value);
      checked++;
    }
  }
  g_assert_cmpuint (checked, >, 0);
}

static void
test_every_step_is_played (void)
{
  g_auto (Fixture) fixture = set_up ("depth=2");

  for (int i = 0; i < 5; i++)
    ta_session_step (fixture.session);
  spin_until (count_moves (&fixture) == 5);
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&fixture), ==, 5);
}

static void
test_a_running_agent_stops_at_the_move_limit (void)
{
  g_auto (Fixture) fixture = set_up ("depth=1");

  ta_session_set_match (fixture.session, new_match (START, "max-moves=7"));
  ta_session_set_running (fixture.session, TRUE);
  g_assert_true (ta_session_get_player (fixture.session, 0) == fixture.agent);
  spin_until (!ta_session_agent_can_move (fixture.session));
  spin_until_idle ();
  g_assert_cmpuint (count_moves (&fixture), ==, 7);
}

static void
test_a_person_who_moves_takes_over (void)
{
  g_auto (Fixture) fixture = set_up ("depth=1");

  ta_session_set_interval (fixture.session, 100);
  ta_session_set_running (fixture.session, TRUE);
  g_assert_true (ta_session_play (fixture.session, TA_2048_DOWN));
  g_assert_false (ta_session_is_running (fixture.session));
  g_assert_null (ta_session_get_player (fixture.session, 0));
}

static void
test_a_peek_counts_as_help_after_the_first_move (void)
{
  g_auto (Fixture) fixture = set_up ("depth=1");

  for (int moves = 0; moves < 2; moves++) {
    ta_session_set_watched (fixture.session, TRUE);
    spin_until (ta_session_get_explanation (fixture.session) != NULL);
    ta_session_set_watched (fixture.session, FALSE);
    g_assert_false (ta_session_is_thinking (fixture.session));
    ta_session_play (fixture.session, TA_2048_DOWN);
    g_assert_cmpint (ta_match_get_credit (ta_session_get_match (fixture.session)).helped, ==,
                     moves);
  }
}

static gboolean
is_unaided (const Fixture *fixture)
{
  return ta_referee_is_unaided (ta_session_get_match (fixture->session));
}

static void
test_advice_is_help_however_it_is_hidden_again (void)
{
  g_auto (Fixture) fixture = set_up ("depth=1");

  ta_session_play (fixture.session, TA_2048_DOWN);
  ta_session_set_asleep (fixture.session, TRUE);
  ta_session_set_watched (fixture.session, TRUE);
  g_assert_true (is_unaided (&fixture));
  ta_session_set_asleep (fixture.session, FALSE);
  spin_until (ta_session_get_explanation (fixture.session) != NULL);
  ta_session_set_asleep (fixture.session, TRUE);
  ta_session_set_watched (fixture.session, FALSE);
  g_assert_false (is_unaided (&fixture));
}

static void
test_a_copy_of_the_position_or_the_deal_is_help (void)
{
  for (int copied = 0; copied < 3; copied++) {
    g_auto (Fixture) fixture = set_up ("depth=1");
    const TaMatch *match = ta_session_get_match (fixture.session);
    g_autoptr (TaMatch) other = NULL;

    ta_session_play (fixture.session, TA_2048_DOWN);
    other = ta_match_new (&ta_2048_game, ta_match_get_rules (match),
                          ta_match_get_seed (match) + (copied != 1),
                          copied == 2 ? &ta_match_now (match)->position : NULL);
    ta_referee_check_copy (fixture.session, other);
    g_assert_cmpint (is_unaided (&fixture), ==, copied == 0);
  }
}

static void
test_an_agent_with_other_settings_is_another_player (void)
{
  g_auto (Fixture) fixture = set_up ("depth=1");

  for (guint moves = 1; moves <= 3; moves++) {
    TaCredit credit;

    ta_player_set_value (fixture.agent, "depth", moves < 3 ? 1 : 2);
    ta_session_step (fixture.session);
    spin_until (count_moves (&fixture) == moves);
    credit = ta_match_get_credit (ta_session_get_match (fixture.session));
    g_assert_cmpint (ta_credit_holder (&credit), ==,
                     moves < 3 ? TA_HOLDER_AGENT : TA_HOLDER_TOGETHER);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/a-new-game-drops-a-deep-search", test_a_new_game_drops_a_deep_search);
  g_test_add_func ("/session/undo-drops-a-deep-search", test_undo_drops_a_deep_search);
  g_test_add_func ("/session/a-slider-restarts-a-deep-search",
                   test_a_slider_restarts_a_deep_search);
  g_test_add_func ("/session/random-actions-never-play-a-stale-move",
                   test_random_actions_never_play_a_stale_move);
  g_test_add_func ("/session/every-step-is-played", test_every_step_is_played);
  g_test_add_func ("/session/a-running-agent-stops-at-the-move-limit",
                   test_a_running_agent_stops_at_the_move_limit);
  g_test_add_func ("/session/a-person-who-moves-takes-over", test_a_person_who_moves_takes_over);
  g_test_add_func ("/session/a-peek-counts-as-help-after-the-first-move",
                   test_a_peek_counts_as_help_after_the_first_move);
  g_test_add_func ("/session/a-sleeping-session-does-not-think",
                   test_a_sleeping_session_does_not_think);
  g_test_add_func ("/session/advice-is-help-however-it-is-hidden-again",
                   test_advice_is_help_however_it_is_hidden_again);
  g_test_add_func ("/session/a-copy-of-the-position-or-the-deal-is-help",
                   test_a_copy_of_the_position_or_the_deal_is_help);
  g_test_add_func ("/session/an-agent-with-other-settings-is-another-player",
                   test_an_agent_with_other_settings_is_another_player);
  g_test_add_func ("/session/advice-goes-on-to-its-depth-while-nobody-waits",
                   test_advice_goes_on_to_its_depth_while_nobody_waits);
  g_test_add_func ("/session/a-step-does-not-wait-for-a-deeper-answer",
                   test_a_step_does_not_wait_for_a_deeper_answer);
  g_test_add_func ("/session/set-up-is-outside-the-time-limit",
                   test_set_up_is_outside_the_time_limit);
  return g_test_run ();
}

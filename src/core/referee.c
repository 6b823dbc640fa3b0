#include "core/referee.h"

typedef struct {
  /* The seed and the moves played when an agent's thinking about the board was last on show. */
  guint64 shown_seed;
  gint64 shown_after;
} Referee;

static const TaHelpRules *
get_rules (TaSession *session)
{
  static const TaHelpRules none = { 0 };
  const TaHelpRules *rules = ta_match_get_game (ta_session_get_match (session))->help;

  return rules != NULL ? rules : &none;
}

/* The credit is about the first seat only. */
static gboolean
has_person_moved (const TaMatch *match)
{
  return ta_match_get_credit (match).person_moved ||
         (ta_match_count_players (match) == 2 &&
          ta_match_find_movers (match, 1, ta_match_get_length (match)).person);
}

gboolean
ta_referee_would_help (TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);
  gboolean advises = ta_match_count_players (match) == 1 || ta_session_get_coached (session);
  const TaHelpRules *rules = get_rules (session);

  return ta_match_get_credit (match).helped || (advises && ta_session_get_watched (session)) ||
         (rules->helps_move != NULL && rules->helps_move (session));
}

static void
on_changed (TaSession *session, Referee *self)
{
  const TaMatch *match = ta_session_get_match (session);
  guint subject;

  if (ta_match_get_credit (match).helped)
    return;
  if (ta_session_get_watched (session) && ta_session_get_explanation (session) != NULL &&
      ta_session_get_subject (session, &subject) && subject == ta_match_get_cursor (match))
    *self = (Referee){ ta_match_get_seed (match), subject };
  /* An opponent's thinking is no help, until the person takes its seat. */
  if (self->shown_seed == ta_match_get_seed (match) &&
      self->shown_after == ta_match_get_cursor (match) && ta_session_person_can_move (session) &&
      has_person_moved (match))
    ta_session_note_help (session);
}

static void
on_person_moving (TaSession *session)
{
  if (ta_match_has_choice (ta_session_get_match (session)) && ta_referee_would_help (session))
    ta_session_note_help (session);
}

static void
on_player_changed (TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);

  if (get_rules (session)->changing_player_helps && !ta_match_is_over (match) &&
      has_person_moved (match))
    ta_session_note_help (session);
}

void
ta_referee_watch (TaSession *session)
{
  Referee *self = g_new0 (Referee, 1);

  self->shown_after = -1;
  g_object_set_data_full (G_OBJECT (session), "ta-referee", self, g_free);
  g_signal_connect (session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect (session, "person-moving", G_CALLBACK (on_person_moving), NULL);
  g_signal_connect (session, "player-changed", G_CALLBACK (on_player_changed), NULL);
}

static char *
print_view (const TaMatch *match, guint moves_played)
{
  const TaGame *game = ta_match_get_game (match);
  TaPosition view = ta_game_view (game, &ta_match_get_step (match, moves_played)->position,
                                  ta_match_get_turn_at (match, moves_played));

  return game->print (&view);
}

static gboolean
shows_position (const TaMatch *other, const TaMatch *match)
{
  g_autofree char *position = print_view (match, ta_match_get_cursor (match));
  g_autofree char *start = print_view (other, 0);
  g_autofree char *now = print_view (other, ta_match_get_cursor (other));

  return g_str_equal (position, start) || g_str_equal (position, now);
}

void
ta_referee_check_copy (TaSession *session, const TaMatch *other)
{
  const TaMatch *match = ta_session_get_match (session);

  if (!ta_match_is_over (match) && (ta_match_get_seed (other) == ta_match_get_seed (match) ||
                                    (has_person_moved (match) && shows_position (other, match))))
    ta_session_note_help (session);
}

gboolean
ta_referee_is_unaided (const TaMatch *match)
{
  TaCredit credit = ta_match_get_credit (match);
  TaMovers second;

  if (credit.helped || credit.person_moved || ta_match_count_players (match) == 1)
    return !credit.helped && credit.person_moved && credit.agent == NULL;
  second = ta_match_find_movers (match, 1, ta_match_get_length (match));
  return second.person && second.agent == NULL;
}

#include "app/store/roster.h"

struct _TaRoster {
  GObject parent_instance;
  const TaGame *game;
  GSettings *settings;
  GPtrArray *agents;
  TaTuning *stored_players[TA_MAX_PLAYERS];
  TaTuning *stored_advisor;
  gboolean stored_coached;
};

G_DEFINE_FINAL_TYPE (TaRoster, ta_roster, G_TYPE_OBJECT)

static const char *const seat_keys[TA_MAX_PLAYERS] = { "player", "opponent" };

static void
remember_players (TaRoster *self, TaSession *session)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    self->stored_players[seat] = ta_session_get_player (session, seat);
  self->stored_advisor = ta_session_get_advisor (session);
  self->stored_coached = ta_session_get_coached (session);
}

static void
store_players (TaSession *session, TaRoster *self)
{
  TaTuning *advisor = ta_session_get_advisor (session);

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaTuning *player = ta_session_get_player (session, seat);

    if (player != self->stored_players[seat])
      g_settings_set_string (self->settings, seat_keys[seat],
                             player != NULL ? ta_tuning_get_agent (player)->id : "person");
  }
  if (advisor != self->stored_advisor)
    g_settings_set_string (self->settings, "advisor", ta_tuning_get_agent (advisor)->id);
  if (ta_session_get_coached (session) != self->stored_coached)
    g_settings_set_boolean (self->settings, "coach", !self->stored_coached);
  remember_players (self, session);
}

static TaTuning *
find_stored_agent (TaRoster *self, const char *key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);

  return ta_tuning_find (self->agents, id);
}

GPtrArray *
ta_roster_get_agents (TaRoster *self)
{
  return self->agents;
}

TaTuning *
ta_roster_find_advisor (TaRoster *self)
{
  TaTuning *advisor = find_stored_agent (self, "advisor");

  for (guint i = 0; advisor == NULL || !ta_tuning_get_agent (advisor)->advises; i++)
    advisor = g_ptr_array_index (self->agents, i);
  return advisor;
}

TaTuning *
ta_roster_find_current_agent (TaRoster *self)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaTuning *player = find_stored_agent (self, seat_keys[seat]);

    if (player != NULL && ta_agent_can_sit (ta_tuning_get_agent (player), self->game, 0))
      return player;
  }
  return ta_roster_find_advisor (self);
}

void
ta_roster_seat_players (TaRoster *self, TaSession *session)
{
  for (int seat = 0; seat < MIN (self->game->n_players, TA_MAX_PLAYERS); seat++) {
    TaTuning *player = find_stored_agent (self, seat_keys[seat]);

    if (player != NULL && ta_agent_can_sit (ta_tuning_get_agent (player), self->game, seat))
      ta_session_set_player (session, seat, player);
  }
  if (ta_session_get_player (session, 0) == NULL)
    ta_session_set_advisor (session, ta_roster_find_advisor (self));
  ta_session_set_coached (session, g_settings_get_boolean (self->settings, "coach"));
  remember_players (self, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (store_players), self, 0);
}

static void
seat_contestant (TaRoster *self, TaSession *session, const TaContestant *players, int seat)
{
  /* One agent can play itself with other settings, and then needs a second set. */
  g_autoptr (TaTuning) tuning =
      seat == 1 && players[1].agent == players[0].agent
          ? ta_tuning_new_for_agent (players[1].agent)
          : g_object_ref (ta_tuning_find (self->agents, players[seat].agent->id));

  if (!g_ptr_array_find (self->agents, tuning, NULL))
    g_ptr_array_add (self->agents, g_object_ref (tuning));
  ta_tuning_set (tuning, players[seat].settings);
  ta_session_set_player (session, seat, tuning);
}

void
ta_roster_seat_contestants (TaRoster *self, TaSession *session, const TaContestant *players)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (players[seat].agent != NULL)
      seat_contestant (self, session, players, seat);
}

void
ta_roster_seat_last_movers (TaRoster *self, TaSession *session)
{
  const TaMatch *match = ta_session_get_match (session);
  TaContestant players[TA_MAX_PLAYERS] = { 0 };
  gboolean has_moved[TA_MAX_PLAYERS] = { FALSE };

  for (guint played = 0; played < ta_match_get_length (match); played++) {
    const TaPlay *play = &ta_match_get_step (match, played + 1)->play;
    int seat = ta_match_get_turn_at (match, played);

    players[seat] = (TaContestant){ play->agent, play->settings };
    has_moved[seat] = TRUE;
  }
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (has_moved[seat] && players[seat].agent == NULL)
      ta_session_set_player (session, seat, NULL);
  ta_roster_seat_contestants (self, session, players);
}

void
ta_roster_copy_from (TaRoster *self, TaRoster *other)
{
  static const char *const keys[] = { "player", "opponent", "advisor", "coach" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GVariant) value = g_settings_get_value (other->settings, keys[i]);

    g_settings_set_value (self->settings, keys[i], value);
  }
  for (guint i = 0; i < self->agents->len; i++)
    ta_tuning_set (g_ptr_array_index (self->agents, i),
                   ta_tuning_get (g_ptr_array_index (other->agents, i)));
}

static void
ta_roster_finalize (GObject *object)
{
  g_ptr_array_unref (TA_ROSTER (object)->agents);
  g_object_unref (TA_ROSTER (object)->settings);
  G_OBJECT_CLASS (ta_roster_parent_class)->finalize (object);
}

static void
ta_roster_class_init (TaRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_roster_finalize;
}

static void
ta_roster_init (TaRoster *self)
{
  self->agents = g_ptr_array_new_with_free_func (g_object_unref);
}

TaRoster *
ta_roster_new (TaStorage *storage, const TaGame *game, GSettings *settings)
{
  TaRoster *self = g_object_new (TA_TYPE_ROSTER, NULL);

  self->game = game;
  self->settings = g_object_ref (settings);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    g_ptr_array_add (self->agents, ta_storage_open_tuning (storage, game, *agent));
  return self;
}

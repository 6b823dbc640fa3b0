#include "app/store/roster.h"

#include "app/store/player-store.h"

struct _TaRoster {
  GObject parent_instance;
  const TaGame *game;
  GSettings *settings;
  GPtrArray *agents;
  TaPlayer *stored_players[TA_MAX_PLAYERS];
  TaPlayer *stored_advisor;
  gboolean stored_coached;
};

G_DEFINE_FINAL_TYPE (TaRoster, ta_roster, G_TYPE_OBJECT)

static const char *const seat_keys[TA_MAX_PLAYERS] = { "player", "opponent" };

static void
remember_players (TaRoster *self, TaSession *session)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    g_set_object (&self->stored_players[seat], ta_session_get_player (session, seat));
  g_set_object (&self->stored_advisor, ta_session_get_advisor (session));
  self->stored_coached = ta_session_get_coached (session);
}

static void
store_players (TaSession *session, TaRoster *self)
{
  TaPlayer *advisor = ta_session_get_advisor (session);

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaPlayer *player = ta_session_get_player (session, seat);

    if (player != self->stored_players[seat])
      g_settings_set_string (self->settings, seat_keys[seat], ta_name_seated (player));
  }
  if (advisor != self->stored_advisor)
    g_settings_set_string (self->settings, "advisor", ta_name_seated (advisor));
  if (ta_session_get_coached (session) != self->stored_coached)
    g_settings_set_boolean (self->settings, "coach", !self->stored_coached);
  remember_players (self, session);
}

static TaPlayer *
find_stored_agent (TaRoster *self, const char *key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);

  return ta_find_seated (self->game, self->agents, id);
}

GPtrArray *
ta_roster_get_agents (TaRoster *self)
{
  return self->agents;
}

TaPlayer *
ta_roster_find_advisor (TaRoster *self)
{
  TaPlayer *advisor = find_stored_agent (self, "advisor");

  for (guint i = 0; advisor == NULL || !advisor->agent->advises; i++)
    advisor = g_ptr_array_index (self->agents, i);
  return advisor;
}

TaPlayer *
ta_roster_find_current_agent (TaRoster *self)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    TaPlayer *player = find_stored_agent (self, seat_keys[seat]);

    if (player != NULL && ta_agent_can_sit (player->agent, self->game, 0))
      return player;
  }
  return ta_roster_find_advisor (self);
}

/* A deleted player plays its match to the end. If it has not moved, the game's usual one sits
 * there. */
static TaPlayer *
find_seated (TaRoster *self, const TaMatch *match, int seat)
{
  g_autofree char *key = g_settings_get_string (self->settings, seat_keys[seat]);
  g_autoptr (GVariant) usual = g_settings_get_default_value (self->settings, seat_keys[seat]);
  TaPlayer *player = ta_find_seated (self->game, self->agents, key);
  TaPlayer *recovered = player == NULL ? ta_recover_seated (match, seat, key) : NULL;

  if (recovered != NULL || g_str_equal (key, "person"))
    return recovered;
  if (player == NULL)
    player = ta_player_find (self->agents, g_variant_get_string (usual, NULL));
  return player != NULL ? g_object_ref (player) : NULL;
}

void
ta_roster_seat_players (TaRoster *self, TaSession *session)
{
  for (int seat = 0; seat < MIN (self->game->n_players, TA_MAX_PLAYERS); seat++) {
    g_autoptr (TaPlayer) player = find_seated (self, ta_session_get_match (session), seat);

    if (player != NULL && ta_agent_can_sit (player->agent, self->game, seat))
      ta_session_set_player (session, seat, player);
  }
  if (ta_session_get_player (session, 0) == NULL ||
      g_settings_get_boolean (self->settings, "coach"))
    ta_session_set_advisor (session, ta_roster_find_advisor (self));
  ta_session_set_coached (session, g_settings_get_boolean (self->settings, "coach"));
  remember_players (self, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (store_players), self, 0);
}

static TaPlayer *
find_kept (TaRoster *self, const TaPlayer *model)
{
  g_autoptr (GPtrArray) players = ta_list_players (self->game, self->agents);

  for (guint i = 0; i < players->len; i++) {
    TaPlayer *player = g_ptr_array_index (players, i);

    if (g_str_equal (player->name, model->name) && ta_player_plays_like (player, model))
      return player;
  }
  return NULL;
}

/* A built-in agent takes on the settings, unless it plays the other side. A player that is not
 * listed yet joins the list. */
static void
seat_contestant (TaRoster *self, TaSession *session, const TaPlayer *model, int seat)
{
  gboolean is_built_in = !model->has_own_name && model->agent->source == NULL;
  TaPlayer *player =
      is_built_in ? ta_player_find (self->agents, model->agent->id) : find_kept (self, model);

  if (player == NULL ||
      (is_built_in && seat == 1 && player == ta_session_get_player (session, 0))) {
    player = ta_player_copy (model);
    g_ptr_array_add (self->agents, player);
  } else if (is_built_in) {
    ta_player_set_settings (player, model->settings);
  }
  ta_session_set_player (session, seat, player);
}

void
ta_roster_seat_contestants (TaRoster *self, TaSession *session, TaPlayer *const *players)
{
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (players[seat] != NULL)
      seat_contestant (self, session, players[seat], seat);
}

void
ta_roster_seat_last_movers (TaRoster *self, TaSession *session)
{
  g_auto (TaLineUp) last = { 0 };

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    if (ta_match_find_last_mover (ta_session_get_match (session), seat, &last.players[seat]))
      ta_session_set_player (session, seat, NULL);
  ta_roster_seat_contestants (self, session, last.players);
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
    ta_player_set_settings (g_ptr_array_index (self->agents, i),
                            TA_PLAYER (g_ptr_array_index (other->agents, i))->settings);
}

static void
ta_roster_finalize (GObject *object)
{
  TaRoster *self = TA_ROSTER (object);

  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    g_clear_object (&self->stored_players[seat]);
  g_clear_object (&self->stored_advisor);
  g_ptr_array_unref (self->agents);
  g_object_unref (self->settings);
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
    g_ptr_array_add (self->agents, ta_storage_open_player (storage, game, *agent));
  return self;
}

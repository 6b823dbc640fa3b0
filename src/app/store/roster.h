/* A game's agents with their settings, and who was last seated. */
#pragma once

#include "app/store/storage.h"
#include "core/session.h"
#include "lab/batch.h"

#define TA_TYPE_ROSTER (ta_roster_get_type ())
G_DECLARE_FINAL_TYPE (TaRoster, ta_roster, TA, ROSTER, GObject)

/* `settings` are the game's, from that storage. */
TaRoster *ta_roster_new (TaStorage *storage, const TaGame *game, GSettings *settings);

/* Takes on the other's settings and seats. */
void ta_roster_copy_from (TaRoster *self, TaRoster *other);

/* A TaPlayer for each of the game's agents, in their order, and then any that came with a match. */
GPtrArray *ta_roster_get_agents (TaRoster *self);
TaPlayer *ta_roster_find_advisor (TaRoster *self);
/* The one that was last seated or advising, and can take the first seat. */
TaPlayer *ta_roster_find_current_agent (TaRoster *self);

/* Seats the stored players, and from then on stores those that the session is given. */
void ta_roster_seat_players (TaRoster *self, TaSession *session);

/* Seats the agents among these TA_MAX_PLAYERS, with their settings. */
void ta_roster_seat_contestants (TaRoster *self, TaSession *session, TaPlayer *const *players);

/* Gives each seat that has moved in the session's match to whoever moved there last. */
void ta_roster_seat_last_movers (TaRoster *self, TaSession *session);

/* How scores and results name a player. An agent with its default settings is its id. With others
 * it is another player, as in "forgetful(capacity=2,blur=0.5)". The rest are "person",
 * "person-helped", and "together" for several players in one seat. */
#pragma once

#include "core/match.h"

/* `settings` may be NULL, for the defaults. */
char *ta_player_key_for_agent (const TaAgent *agent, const TaSettings *settings);

/* For the agents that made a seat's moves. NULL if a person made any, or nobody did. */
char *ta_player_key_for_movers (TaMovers movers);

/* Its name for people, and the changed settings in words, which may be "". A key with changes takes
 * the name of the person's own player that has just those. */
char *ta_player_key_name (const TaGame *game, const char *key);
char *ta_player_key_describe (const TaGame *game, const char *key);

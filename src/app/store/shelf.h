/* All that is kept of one game between runs: the match in progress, who plays it, the agents'
 * settings, what they have learned, high scores and results.
 *
 * Emits "trouble" (const char *sentence) when a file cannot be read or written. */
#pragma once

#include "app/store/seed.h"
#include "core/session.h"
#include "lab/batch.h"

#define TA_TYPE_SHELF (ta_shelf_get_type ())
G_DECLARE_FINAL_TYPE (TaShelf, ta_shelf, TA, SHELF, GObject)

/* `first_rules` are assignments for when there is no saved match, and may be NULL. */
TaShelf *ta_shelf_new (const TaGame *game, const char *first_rules);

/* Takes the match, and rewinds it. Nothing on this shelf is stored. */
TaShelf *ta_shelf_new_for_replay (TaMatch *match, const TaContestant *players);

/* Takes the match, and stores nothing either. It starts with the other shelf's agents and players,
 * but a seat that has moved in the match keeps its player. */
TaShelf *ta_shelf_new_beside (TaShelf *other, TaMatch *match);

const TaGame *ta_shelf_get_game (TaShelf *self);
GSettings *ta_shelf_get_settings (TaShelf *self);

/* A TaTuning for each of the game's agents, in their order. */
GPtrArray *ta_shelf_get_agents (TaShelf *self);

/* The one that was last seated or advising, and can take the first seat. */
TaTuning *ta_shelf_find_current_agent (TaShelf *self);

/* Resumes the saved match the first time that it is called. */
TaSession *ta_shelf_get_session (TaShelf *self);

/* Takes the match, and puts it in place of the current one, whose score is recorded. */
void ta_shelf_replace_match (TaShelf *self, TaMatch *match);

/* Gives the agents in another match what they have learned. What they learn there is not kept. */
void ta_shelf_lend_knowledge (TaShelf *self, TaMatch *match);

/* Saves at once. */
void ta_shelf_flush (TaShelf *self);

/* On a fresh seed. */
TaMatch *ta_deal_match (const TaGame *game, TaSettings *rules);

/* One game as a page plays it: its session, its roster of agents, what they have learned, and its
 * scorekeeper, all on one storage.
 *
 * Emits "stopped-counting" when a game that the person had played unaided no longer is. */
#pragma once

#include "app/store/roster.h"
#include "app/store/seed.h"

#define TA_TYPE_SHELF (ta_shelf_get_type ())
G_DECLARE_FINAL_TYPE (TaShelf, ta_shelf, TA, SHELF, GObject)

/* The game in progress. `first_rules` are assignments for when none is saved, and may be NULL. */
TaShelf *ta_shelf_new (const TaGame *game, const char *first_rules);

/* Takes the match, and rewinds it. Nothing on this shelf is stored. */
TaShelf *ta_shelf_new_for_replay (TaMatch *match, TaPlayer *const *players);

/* The same, for playing on: what its agents learn lasts from game to game, as long as the shelf. */
TaShelf *ta_shelf_new_for_task (TaMatch *match, TaPlayer *const *players);

/* Takes the match, and stores nothing either. It starts with the other shelf's agents and players,
 * but a seat that has moved in the match keeps its player. */
TaShelf *ta_shelf_new_beside (TaShelf *other, TaMatch *match);

/* Has one of those two save its match in Recent Work whenever it changes. Without a title, it is
 * named after how it starts. */
void ta_shelf_save_in_recent (TaShelf *self, const char *title);
/* Both change when the match is replaced. The title is NULL on any other shelf. */
TaSaveFile *ta_shelf_get_file (TaShelf *self);
const char *ta_shelf_get_title (TaShelf *self);

const TaGame *ta_shelf_get_game (TaShelf *self);
TaStorage *ta_shelf_get_storage (TaShelf *self);
GSettings *ta_shelf_get_settings (TaShelf *self);

/* A TaPlayer for each of the game's agents, in their order. */
GPtrArray *ta_shelf_get_agents (TaShelf *self);

/* The one that was last seated or advising, and can take the first seat. */
TaPlayer *ta_shelf_find_current_agent (TaShelf *self);

/* Resumes the saved match the first time that it is called. */
TaSession *ta_shelf_get_session (TaShelf *self);

/* Only for the game in progress: ta_scorekeeper_list_best_games (). */
GArray *ta_shelf_list_best_games (TaShelf *self);

/* Takes the match, and puts it in place of the current one, which goes to Recent Work. */
void ta_shelf_replace_match (TaShelf *self, TaMatch *match);

/* Gives the agents in another match what they have learned. What they learn there is not kept. */
void ta_shelf_lend_knowledge (TaShelf *self, TaMatch *match);

/* Puts what a learner knew into Recent Work, for when it is about to be replaced. */
void ta_shelf_keep_knowledge (TaShelf *self, const TaAgent *agent, GBytes *knowledge);
/* Gives it this in place of what it knows. A finished game gives way to a new one if need be. */
void ta_shelf_replace_knowledge (TaShelf *self, const TaAgent *agent, GBytes *knowledge);

/* Such as "2048: Seed 42". */
char *ta_name_match_start (const TaMatch *match);

/* On a fresh seed. */
TaMatch *ta_deal_match (const TaGame *game, TaSettings *rules);
